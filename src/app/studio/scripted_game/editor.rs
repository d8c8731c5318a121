//! Lets a script use the editor with the mouse. A place is in the world, in metres, and a point is on the screen.

use std::f64::consts::TAU;

use anyhow::{Context, Result};

use super::ScriptedGame;
use crate::app::paint::Vec2;
use crate::app::screens::Editor;
use crate::editor::Origin;
use crate::geometry::polygon::Corner;

/// How long to wait for the editor's survey to start and finish, in seconds.
const SURVEY_S: f32 = 0.5;

/// A roof over the valley of a new mission.
pub(super) const ROOF: [[f64; 2]; 11] = [
    [250.0, 168.0],
    [300.0, 205.0],
    [380.0, 222.0],
    [470.0, 208.0],
    [560.0, 190.0],
    [596.0, 150.0],
    [580.0, 100.0],
    [520.0, 118.0],
    [440.0, 132.0],
    [360.0, 122.0],
    [290.0, 138.0],
];

impl ScriptedGame {
    pub fn edit(&mut self, origin: Origin) -> Result<&mut Self> {
        let editor = Editor::new(origin, &mut self.game.context.disk, &self.game.context.folders);
        self.game.screens.push(Box::new(editor));
        self.settle()
    }

    pub fn settle(&mut self) -> Result<&mut Self> {
        self.wait(SURVEY_S.max(4.0 * self.frame_s))
    }

    pub fn editor(&self) -> Result<&Editor> {
        self.screen::<Editor>()
            .filter(|editor| editor.test_flight().is_none())
            .context("the editor is not on the screen")
    }

    pub fn point_of(&self, place: impl Corner) -> Result<Vec2> {
        Ok(self.editor()?.point_of(place.into(), self.game.context.size))
    }

    /// Runs one frame with the mouse at `at`. It draws first, because drawing records the hotspots.
    pub fn mouse(&mut self, at: Vec2, is_down: bool) -> Result<&mut Self> {
        self.draw();
        let mouse = &mut self.game.input.mouse;
        (mouse.at, mouse.moved, mouse.clicked, mouse.is_down) =
            (at, true, is_down && !mouse.is_down, is_down);
        self.frame().map(|()| self)
    }

    /// Drags the mouse through `places`, pressing at the first and releasing at the last.
    pub fn stroke(&mut self, places: &[impl Corner]) -> Result<&mut Self> {
        for &place in places {
            self.mouse(self.point_of(place)?, true)?;
        }
        self.mouse(self.game.input.mouse.at, false)
    }

    /// Moves the time slider this fraction of the way along.
    pub fn slide_time(&mut self, fraction: f32) -> Result<&mut Self> {
        let bar = self.editor()?.time_slider(self.game.context.size);
        let at = Vec2::new(bar.x + fraction * bar.w, bar.center().y);
        self.mouse(at, true)?.mouse(at, false)?.settle()
    }

    /// Builds a course in a new mission: a tunnel through the hill, a door and its switch, three gates and a load.
    pub fn build_a_course(&mut self) -> Result<&mut Self> {
        self.tap("D")?.stroke(&[[500.0, 100.0], [600.0, 108.0], [690.0, 130.0], [830.0, 112.0]])?;
        self.tap("Key4")?.stroke(&[[856.0, 60.0]])?.tap("T")?;
        for gate in [[270.0, 150.0], [360.0, 110.0], [720.0, 128.0]] {
            self.stroke(&[gate])?;
        }
        self.tap("L")?.stroke(&[[430.0, 60.0]])?.tap("O")?.stroke(&[[650.0, 76.0], [652.0, 162.0]])?;
        self.stroke(&[[540.0, 104.0]])?.settle()
    }

    /// Adds a roof to a new mission, puts a pad under it, and moves the start onto the first pad.
    pub fn draw_a_cave(&mut self) -> Result<&mut Self> {
        self.tap("Key3")?.stroke(&ROOF)?.tap("Key4")?.stroke(&[[420.0, 40.0]])?;
        self.tap("Key8")?.stroke(&[[95.0, 111.0]])?.tap("Key1")?.settle()
    }
}

/// The config of a world with the most rocks and points that are allowed.
pub(crate) fn world_at_the_limits() -> String {
    world_of_rocks(200)
}

/// That world with a little room left, since digging through a rock makes two.
pub(crate) fn world_to_dig() -> String {
    world_of_rocks(185)
}

fn world_of_rocks(count: u32) -> String {
    let rock = |number: u32| {
        let middle = [100.0 + 150.0 * f64::from(number % 20), 300.0 + 130.0 * f64::from(number / 20)];
        let corner = |corner: u32| {
            let (angle, radius) =
                (TAU * f64::from(corner) / 50.0, 38.0 + f64::from((corner * 7 + number) % 9));
            format!("[{:.1}, {:.1}]", middle[0] + radius * angle.cos(), middle[1] + radius * angle.sin())
        };
        format!("\n[[rocks]]\npoints = [{}]\n", (0..50).map(corner).collect::<Vec<_>>().join(", "))
    };
    "world = { width = 3100, height = 1700 }\nstart = { x = 1600, y = 170 }\n".to_owned()
        + &(0..count).map(rock).collect::<String>()
}
