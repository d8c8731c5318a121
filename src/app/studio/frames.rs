//! Pictures from all along the best flight of each mission, to judge its look by.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use macroquad::window::next_frame;

use super::pictures::encode;
use super::scenes::steps::best_flight;
use super::screenshot::{Size, screenshot};
use super::scripted_game::ScriptedGame;
use crate::app::paint::{Canvas, Color, Gpu, TextStyle, Vec2, vec2};
use crate::app::platform::window;
use crate::app::view::FlightView;
use crate::files::share_code;
use crate::flight::{Layers, When};
use crate::geometry::{BoundingBox, point};
use crate::modes::mission::Mission;
use crate::random::{Random, Stream};

/// The number of marks in a picture of the quiz, and the radius of each in points.
const MARKS: usize = 10;
const MARK_RADIUS: f32 = 7.0;
/// The most places that are tried for the marks of one picture.
const MAX_TRIES: usize = 400;

pub(crate) struct FramesRequest {
    pub folder: PathBuf,
    pub size: Size,
    /// The ids of the missions to draw. With none, all of them are drawn.
    pub missions: Vec<String>,
    /// The number of pictures of each flight.
    pub count: u16,
    /// Whether to mark points in each picture, and write in `answers.csv` which of them are solid.
    pub is_quiz: bool,
}

struct Mark {
    at: Vec2,
    is_solid: bool,
}

pub(crate) fn frames(request: FramesRequest) -> Result<()> {
    window::open(async move {
        let FramesRequest { folder, size, missions, count, is_quiz } = request;
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let (gpu, mut answers) = (Gpu::new()?, String::from("picture,mark,answer\n"));
        let mut random = Random::new(1, Stream::Scenery);
        for mission in
            Mission::campaign().filter(|mission| missions.is_empty() || missions.contains(&mission.id))
        {
            let best = share_code::best_flight(&mission).context("the mission has no best flight")?;
            let mut game = ScriptedGame::new(size.pixels())?;
            best_flight(&mut game, &mission.id)?;
            for number in 1..=count {
                let time = best.verdict.time * (f64::from(number) - 0.5) / f64::from(count);
                game.until(|flight| flight.time() >= time)?.draw();
                let name = format!("{}-{number:02}.png", mission.id);
                if is_quiz {
                    for (number, mark) in
                        (1..).zip(pick_marks(game.flying()?.view(), game.canvas.size, &mut random))
                    {
                        draw_mark(&mut game.canvas, mark.at, number);
                        answers +=
                            &format!("{name},{number},{}\n", if mark.is_solid { "solid" } else { "open" });
                    }
                }
                write(&folder.join(name), &encode(&screenshot(&mut game.canvas, &gpu), size)?)?;
                next_frame().await;
            }
        }
        if is_quiz { write(&folder.join("answers.csv"), answers.as_bytes()) } else { Ok(()) }
    })
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

/// Picks random points that are clearly in rock or ground, or clearly in the air. It tries for as many of each, and
/// keeps away from the panels at the top and the bottom, the craft, the decks and the water.
fn pick_marks(view: &FlightView, size: Vec2, random: &mut Random) -> Vec<Mark> {
    let (camera, obstacles) = (view.camera(size), view.scenery.world.obstacles(When::At(view.scenery.clock)));
    let meets = |layers: Layers, at: Vec2| {
        let place = camera.place(at).as_dvec2();
        obstacles.only(layers).overlaps(BoundingBox::of([point(place.x, place.y)]).grown(0.01))
    };
    let mut marks: Vec<Mark> = Vec::new();
    for tries in 0..MAX_TRIES {
        let at = size * vec2(random.between(0.04, 0.94) as f32, random.between(0.2, 0.92) as f32);
        let around =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * MARK_RADIUS);
        let solid = around.map(|at| meets(Layers::GROUND | Layers::ROCKS, at));
        let is_clear = solid.iter().all(|&is| is == solid[0])
            && !around.iter().any(|&at| meets(Layers::WATER | Layers::BOAT | Layers::PADS, at))
            && at.distance(view.rocket_area(size).center()) > 12.0 * MARK_RADIUS
            && !(at / size).cmpgt(vec2(0.8, 0.7)).all()
            && marks.iter().all(|mark| mark.at.distance(at) > 8.0 * MARK_RADIUS);
        let is_wanted = tries > MAX_TRIES / 2
            || marks.iter().filter(|mark| mark.is_solid == solid[0]).count() < MARKS / 2;
        if is_clear && is_wanted && marks.len() < MARKS {
            marks.push(Mark { at, is_solid: solid[0] });
        }
    }
    // The order of picking would give the last answers away.
    marks.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
    marks
}

fn draw_mark(canvas: &mut Canvas, at: Vec2, number: usize) {
    let color = Color::hex(0xff30ff);
    canvas.ring(at, Vec2::splat(MARK_RADIUS), 5.0, Color::PANEL);
    canvas.ring(at, Vec2::splat(MARK_RADIUS), 2.5, color);
    canvas.text(
        &number.to_string(),
        at + vec2(1.6 * MARK_RADIUS, 0.0),
        TextStyle::HEADING.color(color).shadowed(),
    );
}
