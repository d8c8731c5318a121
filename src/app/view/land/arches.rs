//! Legs for the rocks that touch nothing, so that they look like arches and not like islands in the air. The legs stand
//! far back, so they are as faint as the hills, and have no edge or pattern that could be taken for rock.

use super::solids::LandShapes;
use crate::app::paint::{Canvas, Rect, Vec2, bounds, mix, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::place;
use crate::app::view::random::scatter;
use crate::config::Config;

/// A world with more still rocks than this is a field of rubble, and gets no legs.
const MAX_ROCKS: usize = 24;
/// A rock gets legs only if it is at least this fraction as wide as it is high above the ground.
const MIN_SPAN: f32 = 0.3;
/// The number of corners down each side of a leg.
const CORNERS: usize = 7;
const MAX_THICKNESS_M: f32 = 80.0;
const OPACITY: f32 = 0.42;

/// The left and right side of each leg, from the top down.
#[derive(Default)]
pub(super) struct Arches(Vec<[[Vec2; 2]; CORNERS]>);

impl Arches {
    pub fn new(config: &Config, solids: &LandShapes) -> Self {
        let outline = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| place(x, y)).collect::<Vec<_>>();
        let rocks: Vec<_> = config.still_rocks().map(|rock| outline(&rock.points)).collect();
        if rocks.len() > MAX_ROCKS {
            return Self::default();
        }
        let area = |rock: &Vec<Vec2>| {
            bounds(rock.iter().fold([Vec2::MAX, Vec2::MIN], |[low, high], &at| [low.min(at), high.max(at)]))
        };
        let areas: Vec<_> = rocks.iter().map(area).collect();
        let world_width = config.world.width as f32;
        let is_free = |rock: &[Vec2], area: &Rect| {
            rock.iter().all(|at| at.y > solids.ground_at(at.x) + 1.0 && (1.0..world_width).contains(&at.x))
                && areas.iter().filter(|other| other.overlaps(area)).count() == 1
                && area.w > MIN_SPAN * (area.y - solids.ground_at(area.center().x))
        };
        let free = rocks.iter().zip(&areas).filter(|(rock, area)| is_free(rock, area));
        Self(free.flat_map(|(rock, &area)| [-1.0, 1.0].map(|side| leg(rock, area, side, solids))).collect())
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let color = frame.palette.hills.mix(frame.palette.rock[1], 0.5).fade(OPACITY);
        for leg in &self.0 {
            canvas.strip(CORNERS, |row| leg[row].map(|corner| (frame.camera.at(corner), color)));
        }
    }
}

/// One leg, which begins inside the rock and spreads outward to the ground. `side` is -1 for the left and 1 for the
/// right.
fn leg(rock: &[Vec2], area: Rect, side: f32, solids: &LandShapes) -> [[Vec2; 2]; CORNERS] {
    let tip =
        rock.iter().copied().fold(area.center(), |tip, at| if side * at.x > side * tip.x { at } else { tip });
    let thickness = (0.3 * area.w).min(0.5 * (area.bottom() - solids.ground_at(tip.x))).min(MAX_THICKNESS_M);
    let reach = [-thickness, 0.0, thickness].map(|out| solids.ground_at(tip.x + side * out));
    let foot = reach.into_iter().fold(tip.y, f32::min);
    std::array::from_fn(|row| {
        let down = row as f32 / (CORNERS - 1) as f32;
        let stray = |salt| 0.14 * down.ceil() * (scatter(row + tip.x as usize, salt) - 0.5);
        let inner = mix(-1.0, -0.2, (2.0 * down).min(1.0).sqrt()) - 0.25 * down * down + stray(1);
        let outer = 0.75 * down.powf(1.3) + stray(2);
        [inner, outer].map(|out| vec2(tip.x + side * out * thickness, mix(tip.y, foot, down)))
    })
}
