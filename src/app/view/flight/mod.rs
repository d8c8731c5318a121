//! Shows a flight: the scenery, and the craft that the camera follows.

mod framing;
mod look_ahead;
mod thumbnail;

use super::craft::CraftView;
use super::frame::Camera;
use super::land::Lamp;
use super::place;
use super::scenery::{CAMERA_LAG_S, Framing, Scenery};
use crate::app::paint::{Canvas, Color, Rect, Vec2, bounds, catch_up, ease, vec2};
use crate::files::Settings;
use crate::flight::{Approach, Boat, DeckId, Event, Load, Phase, Pose, Verdict, World};
use crate::replay::Playback;

/// The fraction of the tank below which the warning sounds.
const LOW_FUEL: f64 = 0.15;
/// The time constant with which the gauge follows a refuelling, in seconds.
const REFUEL_LAG_S: f32 = 0.25;
/// The time constant with which a lost piece of the hull fades from the gauge, in seconds.
const HULL_LAG_S: f32 = 0.7;
/// The approach begins this many craft spans from the deck.
const APPROACH_SIZES: f32 = 2.2;
/// The time step, in seconds, at which skipped time is simulated so that it leaves its smoke.
const SKIP_STEP_S: f64 = 0.05;

#[derive(Clone)]
pub(crate) struct FlightView {
    pub scenery: Scenery,
    pub craft: CraftView,
    /// The part of the picture that no panel or menu covers, in fractions of its size.
    pub open: Rect,
    /// The craft's position on the launch pad, if the flight starts there.
    pub(super) lift_off: Option<Vec2>,
    /// The fuel that the gauge shows, in kg. It takes a moment to rise at a stop.
    pub shown_fuel: f64,
    /// The fuel that fills the gauge, in kg. On a voyage that is more than the craft starts a leg with.
    pub tank: f64,
    /// The hull as it was a moment ago, in m/s. The gauge shows what lies between this and the true hull as just lost.
    pub shown_hull: f64,
    /// A box around the other craft that the camera should keep in the picture, in metres.
    pub(super) crowd: Option<Rect>,
    /// Whether the camera shows the whole world, and not the craft.
    pub is_wide: bool,
    /// A path around the rocks to the target, in metres. It is empty if none is known.
    pub detour: Vec<Vec2>,
    /// Whether the camera has been aimed yet. The first aim is a cut, and later ones are smoothed.
    is_aimed: bool,
}

impl FlightView {
    pub fn new(world: &World, pose: Pose) -> Self {
        let mut scenery = Scenery::new(world);
        (scenery.clock, scenery.boat) = (pose.clock, pose.boat);
        scenery.world.set_mover_starts(&pose.mover_starts);
        let craft = CraftView::new(world, pose);
        let lift_off = (pose.phase == Phase::Boost).then_some(craft.body.at);
        Self {
            scenery,
            craft,
            open: Framing::ALL_OPEN,
            lift_off,
            shown_fuel: pose.rocket.fuel,
            tank: world.config().rocket.fuel,
            shown_hull: pose.action.shown_hull(),
            crowd: None,
            is_wide: false,
            detour: Vec::new(),
            is_aimed: false,
        }
    }

    /// Cuts to another craft in the same scenery.
    pub(super) fn restart(&mut self, pose: Pose) {
        (self.craft, self.is_aimed) = (CraftView::new(&self.scenery.world, pose), false);
        (self.scenery.deck_lights, self.scenery.lamp) = (Color::SAFE, None);
    }

    /// Creates a view of a replay at `clock`, including the smoke that the craft had left by then.
    pub fn of_playback(playback: &Playback, clock: f64, settings: &Settings, size: Vec2) -> Self {
        let mut view = Self::new(playback.world(), playback.pose(0.0));
        view.update(view.craft.pose, None, settings, size, 0.0);
        view.skip_to(clock, |clock| playback.pose(clock), settings, size);
        view
    }

    /// Starts the effects for what has happened since the last frame.
    pub fn react(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.craft.react(event, &mut self.scenery));
    }

    /// Advances by `dt` seconds to `pose`. Once there is a `verdict`, the ending plays by itself.
    pub fn update(&mut self, pose: Pose, verdict: Option<Verdict>, settings: &Settings, size: Vec2, dt: f32) {
        self.scenery.world.set_mover_starts(&pose.mover_starts);
        // The sea and the boat keep moving after the flight's own clock has stopped.
        if verdict.is_some() && self.craft.ending.is_some() {
            let clock = self.scenery.clock + f64::from(dt);
            self.scenery.update(clock, self.scenery.world.boat(clock), settings, dt);
        } else {
            self.scenery.update(pose.clock, pose.boat, settings, dt);
        }
        self.craft.update(&mut self.scenery, pose, verdict, dt);
        let (velocity, is_lit) = (place(pose.rocket.vx, pose.rocket.vy), self.craft.ending.is_none());
        let lamp = self.craft.body.point(0.14, 0.44);
        self.scenery.lamp = Some(Lamp::advance(self.scenery.lamp, lamp, velocity, is_lit, dt));
        let gap = pose.rocket.fuel - self.shown_fuel;
        self.shown_fuel += if gap > 0.5 { gap * f64::from(catch_up(dt, REFUEL_LAG_S)) } else { gap };
        self.shown_hull = (self.shown_hull
            - (self.shown_hull - pose.action.shown_hull()) * f64::from(catch_up(dt, HULL_LAG_S)))
        .max(pose.action.shown_hull());
        self.scenery.rush = if is_lit && dt > 0.0 { velocity } else { Vec2::ZERO };
        let (dt, lead_s) = if self.is_aimed { (dt, CAMERA_LAG_S) } else { (f32::INFINITY, 0.0) };
        self.scenery.aim_camera(self.framing(settings, size, lead_s), size, dt);
        self.is_aimed = true;
    }

    /// Moves a travelling camera for `dt` seconds while the flight stands still, out to the whole world or back in.
    pub fn look_over_the_world(&mut self, is_wide: bool, settings: &Settings, size: Vec2, dt: f32) {
        if self.scenery.camera_travels() {
            self.is_wide = is_wide;
            self.scenery.aim_camera(self.framing(settings, size, 0.0), size, dt);
        }
    }

    /// Fast-forwards silently from the current pose to `clock`, taking each pose from `pose_at`.
    pub fn skip_to(
        &mut self,
        clock: f64,
        mut pose_at: impl FnMut(f64) -> Pose,
        settings: &Settings,
        size: Vec2,
    ) {
        // Only the last 20 seconds are simulated, since older smoke has faded.
        let mut now = self.craft.pose.clock.max(clock - 20.0).min(clock);
        while now < clock {
            now = (now + SKIP_STEP_S).min(clock);
            self.update(pose_at(now), None, settings, size, SKIP_STEP_S as f32);
        }
        self.craft.catch_up(&self.scenery.world);
        self.scenery.sounds.clear();
    }

    /// Measures the rocket, as it is shown, against the target. While a load is being set down, it measures the load.
    pub fn approach(&self) -> Approach {
        match self.load_to_set_down() {
            Some((load, radius)) => Approach::of_load(&load, radius, &self.target_deck()),
            None => Approach::of(&self.craft.pose.scene(&self.scenery.world)),
        }
    }

    /// The load on the line and its radius in metres, if the next thing to do is to set it down.
    pub fn load_to_set_down(&self) -> Option<(Load, f64)> {
        let (pose, world) = (&self.craft.pose, &self.scenery.world);
        let load = pose.action.delivery_deck(world, pose.target).and(pose.action.load)?;
        Some((load, world.config().loads[load.index].size / 2.0))
    }

    /// The bounding box in the picture of the load that the craft carries.
    pub fn load_area(&self, size: Vec2) -> Option<Rect> {
        let (at, radius) = self.craft.load()?;
        Some(bounds([at - radius, at + radius].map(|corner| self.camera(size).at(corner))))
    }

    /// The deck to land on, as it is shown now.
    pub fn target_deck(&self) -> Boat {
        match self.craft.pose.target {
            DeckId::Boat => self.scenery.boat,
            pad => self.scenery.world.deck(pad, self.scenery.clock),
        }
    }

    /// Rises from 0 far from the target to 1 on the approach, where the landing limits begin to matter.
    pub fn approach_fraction(&self) -> f32 {
        if !self.craft.pose.target.is_deck() {
            return 0.0;
        }
        ease(APPROACH_SIZES + 0.5, APPROACH_SIZES, self.distance_to_deck() / self.craft.body.span())
    }

    /// The distance from the craft's feet to the nearest place on the target where both feet would fit, in metres.
    pub fn distance_to_deck(&self) -> f32 {
        let approach = self.approach();
        place((-approach.foot_room).max(0.0), approach.height).length()
    }

    pub fn camera(&self, size: Vec2) -> Camera {
        self.scenery.steady_camera(size)
    }

    pub fn is_being_flown(&self) -> bool {
        self.craft.pose.phase == Phase::Landing && self.craft.ending.is_none()
    }

    pub fn is_low_on_fuel(&self) -> bool {
        self.craft.pose.rocket.fuel <= LOW_FUEL * self.tank
    }

    /// The `others` are drawn behind the followed craft.
    pub fn draw(&self, canvas: &mut Canvas, others: &[CraftView]) {
        self.scenery.draw(canvas, |canvas, frame| {
            others.iter().chain([&self.craft]).for_each(|craft| craft.draw(canvas, frame));
        });
    }

    /// The rocket's bounding box in the picture, without any part of a wreck that is under water.
    pub fn rocket_area(&self, size: Vec2) -> Rect {
        let camera = self.camera(size);
        let surface = vec2(f32::MIN, self.scenery.water(self.craft.body.at.x));
        let floor = if self.craft.ending.is_some() { surface } else { Vec2::MIN };
        bounds(self.craft.body.corners().map(|corner| camera.at(corner.max(floor))))
    }

    /// The target's bounding box in the picture, or `None` if the flight ended too far away for the camera to show it.
    pub fn target_area(&self, size: Vec2) -> Option<Rect> {
        (self.craft.ending.is_none() || self.is_near_target())
            .then(|| self.deck_area(self.craft.pose.target, size))
    }

    pub fn deck_area(&self, deck: DeckId, size: Vec2) -> Rect {
        if deck == DeckId::Boat {
            return self.scenery.boat_area(size);
        }
        let (camera, pad) = (self.camera(size), self.scenery.world.deck(deck, self.scenery.clock));
        let span = pad.deck();
        bounds(
            [place(span.left, pad.y + 1.0), place(span.right, pad.y - 1.0)].map(|corner| camera.at(corner)),
        )
    }
}
