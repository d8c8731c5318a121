//! Moves the camera. On a coast it keeps the water line in the picture and zooms out to hold the rocket and the boat.
//! In a world that is too large for that, or has pads or rocks, it travels with the craft.

use crate::app::paint::{Rect, Vec2, catch_up, ease, mix, vec2};
use crate::app::view::frame::Camera;
use crate::app::view::water::Waters;
use crate::flight::World;

/// The time constant of each smoothing stage, in seconds.
const LAG_S: f32 = 0.2;
const STAGES: usize = 3;
/// The smoothing lags a steady motion by this many seconds, so a framing should be of where things will be by then.
pub(crate) const CAMERA_LAG_S: f32 = STAGES as f32 * LAG_S;
/// A camera that follows a craft closes in with this longer time constant, in seconds, so that it does not pump.
const CLOSING_LAG_S: f32 = 0.7;
/// It widens by at most this fraction of its view in a second, compounded.
const MAX_WIDENING: f32 = 0.9;
/// The fraction of the picture's height below the waterline, in the wide view and in a close-up. The key hints are
/// drawn there.
const WIDE_SEA: f32 = 0.095;
const CLOSE_SEA: f32 = 0.2;
/// The fraction of the picture's width and height that the subjects may fill.
const FILL: Vec2 = vec2(0.62, 0.56);
/// The approximate position of the waterline in a tall picture, as a fraction of its height from the top.
const TALL_WATERLINE: f32 = 0.69;
/// The furthest that the camera zooms out to fit the world's height, in world widths.
const MAX_VIEW: f32 = 4.0;
/// A craft that is less than this fraction of the world's width is too small to fly in the wide view.
const SMALLEST_CRAFT: f64 = 0.015;
/// The fraction of the picture's width and height in which a travelling camera keeps what the player needs to see.
pub(crate) const NEEDS_FILL: Vec2 = vec2(0.84, 0.8);
/// The lowest that the horizon of a sea goes, in heights of the picture. Its hills are out of sight by then.
const LOWEST_HORIZON: f32 = 1.25;

/// What the camera should keep in the picture.
#[derive(Clone, Debug)]
pub(crate) struct Framing {
    /// The box to keep in view, in metres. Its `y` is its lowest side.
    pub subjects: Rect,
    /// The maximum zoom, in points per metre, divided by the picture's height in points.
    pub max_zoom: f32,
    /// The part of the picture that no panel or menu covers, in fractions of its size.
    pub open: Rect,
    /// The craft that a travelling camera stays with when the subjects do not all fit.
    pub craft: Option<FollowedCraft>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FollowedCraft {
    /// The boxes that make up the subjects, in metres, from the least needed to the craft's own.
    pub needs: [Rect; 4],
    /// The minimum zoom, in points per metre, divided by the picture's height in points.
    pub min_zoom: f32,
}

impl Framing {
    /// The framing that shows the whole world.
    pub const WIDE: Self = Self::of(Rect::new(0.0, 0.0, 1.0, 1.0), 0.0, Self::ALL_OPEN);
    pub const ALL_OPEN: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

    /// A framing that favours no craft among its subjects.
    pub const fn of(subjects: Rect, max_zoom: f32, open: Rect) -> Self {
        Self { subjects, max_zoom, open, craft: None }
    }
}

/// Follows a [`Framing`] with no jump in position, speed or acceleration.
#[derive(Clone, Debug)]
pub(crate) struct CameraFollower {
    /// The least room to leave below the lowest surface, in points.
    pub min_bottom_margin: f32,
    pub travels: bool,
    /// The world's size, in metres.
    size: Vec2,
    water_level: f32,
    /// The height of the lowest surface in the world, in metres.
    floor: f32,
    has_sea: bool,
    /// The first stage chases the framing, and each of the others chases the one before.
    stages: [CameraAim; STAGES],
}

#[derive(Clone, Copy, Debug)]
struct CameraAim {
    /// The fraction of the world's width that is in view. Easing this, not the zoom, keeps the edges in bounds.
    view: f32,
    /// The world position at the centre of the picture, in metres. Only a travelling camera uses its `y`.
    middle: Vec2,
}

impl CameraFollower {
    pub fn new(world: &World) -> Self {
        let config = world.config();
        let size = vec2(config.world.width as f32, config.world.height as f32);
        let lowest_ground = world.ground().iter().copied().fold(f64::INFINITY, f64::min);
        let is_large = config.craft_size() < SMALLEST_CRAFT * f64::from(config.world.width);
        Self {
            min_bottom_margin: 0.0,
            travels: is_large
                || !world.pads().is_empty()
                || !config.rocks.is_empty()
                || !config.gates.is_empty()
                || !config.loads.is_empty(),
            size,
            water_level: config.terrain.water_level as f32,
            floor: lowest_ground.max(config.terrain.water_level) as f32,
            has_sea: Waters::of(world) == Waters::Sea,
            stages: [CameraAim { view: 1.0, middle: size / 2.0 }; STAGES],
        }
    }

    /// Moves the camera towards `framing` for `dt` seconds. An infinite `dt` cuts straight there.
    pub fn follow(&mut self, framing: Framing, size: Vec2, dt: f32) {
        let mut goal = if self.travels {
            self.travelling(&framing, size, dt)
        } else {
            self.on_the_coast(&framing, size)
        };
        let fraction = catch_up(dt, LAG_S);
        for (index, stage) in self.stages.iter_mut().enumerate() {
            // For a followed craft, the goal's view has already been through the first stage.
            let is_smoothed = index == 0 && self.travels && framing.craft.is_some();
            *stage = CameraAim {
                view: if is_smoothed { goal.view } else { mix(stage.view, goal.view, fraction) },
                middle: stage.middle.lerp(goal.middle, fraction),
            };
            goal = *stage;
        }
    }

    pub fn hold(&mut self, middle: Vec2, zoom: f32, size: Vec2) {
        (self.travels, self.stages) =
            (true, [CameraAim { view: size.x / zoom / self.size.x, middle }; STAGES]);
    }

    fn on_the_coast(&self, framing: &Framing, size: Vec2) -> CameraAim {
        let Framing { subjects, open, max_zoom, .. } = *framing;
        let top = (subjects.bottom() - self.water_level).max(1.0);
        let fits = (FILL.x * (open.w + 0.15).min(1.0) * size.x / subjects.w)
            .min(FILL.y.min(TALL_WATERLINE - open.y).max(0.05) * size.y / top);
        let view = self.view_at(fits.min(max_zoom * size.y), size);
        CameraAim { view, middle: vec2(self.within_edges(subjects.center().x, view, framing, size), 0.0) }
    }

    fn travelling(&self, framing: &Framing, size: Vec2, dt: f32) -> CameraAim {
        let Framing { subjects, open, max_zoom, craft } = *framing;
        // A tall window shows more of the world, and not a larger craft.
        let measure = size.y.min(0.75 * size.x);
        let fill = if craft.is_some() { NEEDS_FILL } else { FILL };
        let fits = (fill * open.size() * size / subjects.size().max(Vec2::ONE)).min_element();
        let min_zoom = craft.map_or(0.0, |craft| craft.min_zoom);
        let mut view = self.view_at(fits.min(max_zoom * measure).max(min_zoom * measure), size);
        let mut middle = subjects.center();
        if craft.is_some() {
            let before = self.stages[0].view;
            view = mix(before, view, catch_up(dt, if view < before { CLOSING_LAG_S } else { LAG_S }));
            view = view.min(before * (MAX_WIDENING * dt).exp());
        }
        let seen = size * view * self.size.x / size.x;
        for need in craft.iter().flat_map(|craft| craft.needs) {
            let slack = ((NEEDS_FILL * seen - need.size()) / 2.0).max(Vec2::ZERO);
            middle = middle.clamp(need.center() - slack, need.center() + slack);
        }
        let below_floor =
            (mix(WIDE_SEA, CLOSE_SEA, self.closeness(view, size))).max(self.min_bottom_margin / size.y);
        let lowest = self.floor + (0.5 - below_floor) * seen.y;
        let mut y = middle.y + (open.center().y - 0.5) * seen.y;
        if view >= self.widest(size) && craft.is_none() {
            // The widest view holds the world's height, so room above the subjects must not push them off below.
            y = y.min(subjects.y + (0.5 - CLOSE_SEA) * seen.y);
        }
        let y = if max_zoom == 0.0 { lowest } else { y.max(lowest) };
        CameraAim { view, middle: vec2(self.within_edges(middle.x, view, framing, size), y) }
    }

    fn view_at(&self, zoom: f32, size: Vec2) -> f32 {
        (size.x / zoom / self.size.x).min(self.widest(size))
    }

    /// Returns the camera's x that centres `x` in the uncovered part of the picture, clamped to the world's edges. The
    /// view may pass the right edge behind a panel, so that the panel does not hide a deck or a wreck there.
    fn within_edges(&self, x: f32, view: f32, framing: &Framing, size: Vec2) -> f32 {
        let width = self.size.x;
        let covered = |fraction: f32| if view < self.widest(size) { view * width * fraction } else { 0.0 };
        let (left, right) = (covered(framing.open.x), covered(1.0 - framing.open.right()));
        let far_edge = if right > 0.0 { width.max(framing.subjects.right()) } else { width };
        let reach = view.min(1.0) * width / 2.0;
        (x + (right - left) / 2.0).min(far_edge - reach + right).max(reach)
    }

    /// The width of the wide view, in world widths. It exceeds 1 if the window is too flat to show the world's height.
    fn widest(&self, size: Vec2) -> f32 {
        (size.x * self.size.y / (size.y * self.size.x)).clamp(1.0, MAX_VIEW)
    }

    fn closeness(&self, view: f32, size: Vec2) -> f32 {
        ease(1.0, 0.27, view / self.widest(size))
    }

    pub fn camera(&self, size: Vec2, shake: Vec2) -> Camera {
        let CameraAim { view, middle } = self.stages[STAGES - 1];
        let (closeness, zoom) = (self.closeness(view, size), size.x / (view * self.size.x));
        // A tall window shares its spare height between the sky and the sea.
        let spare = (size.y - 0.75 * size.x).max(0.0);
        let far_sea = mix(0.07, 0.115, closeness) * (size.y - spare);
        let (waterline, rise, horizon);
        if self.travels {
            waterline = size.y / 2.0 + (middle.y - self.water_level) * zoom;
            rise = ((middle.y - self.floor) / (self.size.y - self.floor).max(1.0)).clamp(0.0, 1.0);
            // The far sea is only a strip behind the real one, which it could otherwise be taken for.
            horizon = match self.has_sea {
                true => (waterline - 0.6 * far_sea).clamp(0.2 * size.y, LOWEST_HORIZON * size.y),
                false => mix(0.56, 0.8, rise) * size.y,
            };
        } else {
            waterline = size.y
                - (mix(WIDE_SEA, CLOSE_SEA, closeness) * size.y + 0.2 * spare).max(self.min_bottom_margin);
            (rise, horizon) = (0.0, waterline - far_sea);
        }
        Camera {
            size,
            zoom,
            closeness,
            slide: middle.x / self.size.x - 0.5,
            rise,
            waterline,
            horizon,
            anchor: vec2(middle.x, self.water_level),
            anchor_at: vec2(size.x / 2.0, waterline) + shake,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::Flight;

    #[test]
    fn the_wide_view_shows_the_whole_world_as_large_as_it_can_in_any_window() {
        for (size, left) in
            [(vec2(1280.0, 720.0), 0.0), (vec2(800.0, 1400.0), 0.0), (vec2(2560.0, 720.0), 640.0)]
        {
            let mut follower = CameraFollower::new(Flight::new(&Config::default(), 1).world());
            follower.follow(Framing::WIDE, size, f32::INFINITY);
            let camera = follower.camera(size, Vec2::ZERO);
            assert!((camera.at(vec2(0.0, 60.0)).x - left).abs() < 0.01);
            assert!((camera.at(vec2(1280.0, 60.0)).x - (size.x - left)).abs() < 0.01);
            assert!(camera.at(vec2(0.0, 700.0)).y > 0.0);
        }
    }
}
