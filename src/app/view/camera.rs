//! What part of the world is in the picture.

use crate::app::paint::{Rect, Vec2, catch_up, ease, mix, vec2};
use crate::config::Constants;

/// The lag of each of the smoothing stages, s.
const LAG_S: f32 = 0.2;
/// The sea below the water line in the wide view, as a share of the picture's height; it holds the key hints.
const WIDE_SEA: f32 = 0.095;
const CLOSE_SEA: f32 = 0.2;
/// The share of the picture's width and height that the subjects may fill.
const FILL: Vec2 = vec2(0.62, 0.56);

/// About how far down a tall picture the water line is, as a share of its height.
const TALL_WATERLINE: f32 = 0.69;
/// The most world widths that the picture takes in to make room for the world's height.
const MOST_VIEW: f32 = 4.0;

/// Turns metres into points for one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// The picture, in points.
    pub size: Vec2,
    /// Points in a metre.
    pub zoom: f32,
    /// 0 in the wide view, 1 in a close-up.
    pub closeness: f32,
    /// How far it has moved from the middle of the world, in world widths. Far things slide by this.
    pub slide: f32,
    /// Where the still water's surface is, and the horizon, in points from the top.
    pub waterline: f32,
    pub horizon: f32,
    /// A place in the world, and where it is in the picture.
    anchor: Vec2,
    anchor_at: Vec2,
}

impl Camera {
    pub fn at(&self, place: Vec2) -> Vec2 {
        self.anchor_at + (place - self.anchor) * vec2(self.zoom, -self.zoom)
    }

    /// The place in the world under a point of the picture.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.anchor + (at - self.anchor_at) / vec2(self.zoom, -self.zoom)
    }

    pub fn sees(&self, at: Vec2, radius: f32) -> bool {
        (at - self.size / 2.0).abs().cmple(self.size / 2.0 + radius).all()
    }

    /// The size of far things: 1 at 1280×720.
    pub fn backdrop_scale(&self) -> f32 {
        (self.size.x * self.size.y / (1280.0 * 720.0)).sqrt()
    }
}

/// What the camera should keep in the picture.
#[derive(Clone, Debug)]
pub(crate) struct Framing {
    /// In metres; `y` is its lowest side. The water line is always in the picture too.
    pub subjects: Rect,
    /// The most points that a metre may take, for each point of the picture's height.
    pub closest: f32,
    /// The part of the picture that no panel or menu covers, in shares of its size.
    pub open: Rect,
}

impl Framing {
    /// The whole world.
    pub const WIDE: Self =
        Self { subjects: Rect::new(0.0, 0.0, 1.0, 1.0), closest: 0.0, open: Self::ALL_OPEN };
    pub const ALL_OPEN: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
}

/// Follows a [`Framing`] with no jump in position, speed or acceleration.
#[derive(Clone, Debug)]
pub(crate) struct CameraFollower {
    /// The least room under the water line, in points.
    pub least_sea: f32,
    width: f32,
    height: f32,
    water_level: f32,
    /// The first stage chases the framing, and each of the others chases the one before.
    stages: [Aim; 3],
}

#[derive(Clone, Copy, Debug)]
struct Aim {
    /// The share of the world's width that is in view. Easing this, not the zoom, keeps the edges in bounds.
    view: f32,
    /// m.
    middle: f32,
}

impl CameraFollower {
    pub fn new(config: &Constants) -> Self {
        let width = config.world.width as f32;
        let wide = Aim { view: 1.0, middle: width / 2.0 };
        Self {
            least_sea: 0.0,
            width,
            height: config.world.height as f32,
            water_level: config.terrain.water_level as f32,
            stages: [wide; 3],
        }
    }

    /// `dt` may be infinite, to be there at once.
    pub fn follow(&mut self, framing: Framing, size: Vec2, dt: f32) {
        let subjects = framing.subjects;
        let top = (subjects.bottom() - self.water_level).max(1.0);
        let fits = (FILL.x * (framing.open.w + 0.15).min(1.0) * size.x / subjects.w)
            .min(FILL.y.min(TALL_WATERLINE - framing.open.y).max(0.05) * size.y / top);
        let zoom = fits.min(framing.closest * size.y);
        let view = (size.x / zoom / self.width).min(self.widest(size));

        // Behind a panel the picture may run past the right edge, so that a boat or a wreck there is not hidden.
        let half = view * self.width / 2.0;
        let covered = |share: f32| if view < 1.0 { 2.0 * half * share } else { 0.0 };
        let (left, right) = (covered(framing.open.x), covered(1.0 - framing.open.right()));
        let far_edge = if right > 0.0 { self.width.max(subjects.right()) } else { self.width };
        let reach = half.min(self.width / 2.0);
        let middle = (subjects.center().x + (right - left) / 2.0).min(far_edge - reach + right).max(reach);
        let mut goal = Aim { view, middle };
        for view in &mut self.stages {
            let share = catch_up(dt, LAG_S);
            *view =
                Aim { view: mix(view.view, goal.view, share), middle: mix(view.middle, goal.middle, share) };
            goal = *view;
        }
    }

    /// The wide view, in world widths. It is more than 1 where the window is too flat to show the world's height.
    fn widest(&self, size: Vec2) -> f32 {
        (size.x * self.height / (size.y * self.width)).clamp(1.0, MOST_VIEW)
    }

    pub fn camera(&self, size: Vec2, shake: Vec2) -> Camera {
        let Aim { view, middle } = self.stages[2];
        let closeness = ease(1.0, 0.27, view / self.widest(size));
        // A tall window shares its spare height between the sky and the sea.
        let spare = (size.y - 0.75 * size.x).max(0.0);
        let waterline =
            size.y - (mix(WIDE_SEA, CLOSE_SEA, closeness) * size.y + 0.2 * spare).max(self.least_sea);
        Camera {
            size,
            zoom: size.x / (view * self.width),
            closeness,
            slide: middle / self.width - 0.5,
            waterline,
            horizon: waterline - mix(0.07, 0.115, closeness) * (size.y - spare),
            anchor: vec2(middle, self.water_level),
            anchor_at: vec2(size.x / 2.0, waterline) + shake,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn the_wide_view_shows_the_whole_world_as_large_as_it_can_in_any_window() {
        for (size, left) in
            [(vec2(1280.0, 720.0), 0.0), (vec2(800.0, 1400.0), 0.0), (vec2(2560.0, 720.0), 640.0)]
        {
            let mut follower = CameraFollower::new(&Config::default());
            follower.follow(Framing::WIDE, size, f32::INFINITY);
            let camera = follower.camera(size, Vec2::ZERO);
            assert!((camera.at(vec2(0.0, 60.0)).x - left).abs() < 0.01);
            assert!((camera.at(vec2(1280.0, 60.0)).x - (size.x - left)).abs() < 0.01);
            assert!(camera.at(vec2(0.0, 700.0)).y > 0.0);
        }
    }
}
