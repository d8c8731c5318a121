//! What the camera keeps in the picture during a flight: the craft, and its target when that is near enough.

use std::ops::Range;

use super::FlightView;
use crate::app::paint::{Rect, Vec2, ease, vec2};
use crate::app::view::place;
use crate::app::view::scenery::Framing;
use crate::files::{Settings, Zoom};
use crate::flight::Phase;

/// The time after lift-off, in seconds, over which the camera widens to include the boat before the hand-over.
const FIND_BOAT_S: Range<f32> = 2.0..5.0;
/// A wreck within this many deck lengths of the target is shown together with it.
const NEAR_TARGET: f64 = 1.85;
/// The maximum zoom of a travelling camera, as a fraction of the coast's. There is more around the craft to see.
const TRAVELLING_CLOSENESS: f32 = 0.52;
/// The maximum zoom on a crowd, as a fraction of the coast's. A crowd costs more to draw the larger it appears.
const CROWD_CLOSENESS: f32 = 0.45;

/// The room that a travelling camera leaves above a craft whose flight is over, in craft spans.
const HEADROOM: f32 = 1.3;

impl FlightView {
    /// `lead_s` is how far ahead in time a travelling camera aims, to make up for its own lag.
    pub(super) fn framing(&self, settings: &Settings, size: Vec2, lead_s: f32) -> Framing {
        let (body, target) = (&self.craft.body, self.target_deck());
        let max_zoom = match settings.zoom {
            _ if self.is_wide => return self.whole_world_framing(),
            Zoom::Off => return Framing::WIDE,
            Zoom::Gentle => 0.15,
            Zoom::Close => 0.28,
        } / body.span();

        let rocket = around(body.at, Vec2::splat(0.6 * body.span()));
        let rocket = self
            .craft
            .load()
            .map_or(rocket, |(at, radius)| rocket.combine_with(around(at, Vec2::splat(2.0 * radius))));
        let reach = 0.58 * target.length as f32;
        let deck = around(
            place(target.x, target.y),
            vec2(reach, if self.craft.pose.target.is_deck() { 0.0 } else { reach }),
        );
        if let Some(crowd) = self.crowd {
            let subjects = rocket.combine_with(deck).combine_with(crowd);
            return Framing::of(subjects, CROWD_CLOSENESS * max_zoom, self.open);
        }
        if self.scenery.camera_travels() {
            let max_zoom = TRAVELLING_CLOSENESS * max_zoom;
            return match self.craft.ending {
                Some(_) => self.ending_framing(deck, max_zoom),
                None => self.look_ahead(rocket, deck, max_zoom, size, lead_s),
            };
        }
        // The camera lags, so it looks a moment ahead to keep a fast rocket in the picture.
        let leaving = place(self.craft.pose.rocket.vx, self.craft.pose.rocket.vy.max(0.0));
        let path = rocket.combine_with(rocket.offset(0.7 * leaving));
        let subjects = match self.lift_off {
            _ if self.craft.ending.is_some() => {
                let wreck = around(self.rocket_centre(), vec2(0.9, 1.2) * body.size.y);
                if self.is_near_target() { wreck.combine_with(deck) } else { wreck }
            }
            Some(pad) if self.craft.pose.phase == Phase::Boost => {
                let climb = path.combine_with(around(pad, body.size));
                let not_yet = ease(FIND_BOAT_S.end, FIND_BOAT_S.start, self.craft.pose.clock as f32);
                climb.combine_with(deck.offset(not_yet * (climb.center() - deck.center())))
            }
            _ => path.combine_with(deck),
        };
        Framing::of(subjects, max_zoom, self.open)
    }

    /// Frames the world's whole width, with room above the craft for a briefing.
    fn whole_world_framing(&self) -> Framing {
        let (body, target) = (&self.craft.body, self.target_deck());
        let width = self.scenery.world.config().world.width as f32;
        let deck = Rect::new(0.0, target.y as f32, width, 0.0);
        let subjects = around(body.at, 4.0 * body.size).combine_with(deck);
        Framing::of(subjects, f32::INFINITY, self.open)
    }

    fn ending_framing(&self, deck: Rect, max_zoom: f32) -> Framing {
        let span = self.craft.body.span();
        let wreck = around(self.rocket_centre(), 1.3 * Vec2::splat(span));
        // Room above the craft puts the ground low in the picture, and not across its middle.
        let wreck = Rect { h: wreck.h + HEADROOM * span, ..wreck };
        Framing::of(if self.is_near_target() { wreck.combine_with(deck) } else { wreck }, max_zoom, self.open)
    }

    /// The point that the camera follows. It stays at the water's surface when a wreck sinks.
    fn rocket_centre(&self) -> Vec2 {
        let at = self.craft.body.at;
        vec2(at.x, at.y.max(self.scenery.water(at.x)))
    }

    /// Whether the craft is near enough to its target for an ending to show both.
    pub fn is_near_target(&self) -> bool {
        let (deck, body) = (self.target_deck(), &self.craft.body);
        let apart = (body.at - place(deck.x, deck.y)).abs();
        f64::from(apart.x) < NEAR_TARGET * deck.length
            && (!self.scenery.camera_travels() || apart.y < 3.0 * body.size.y)
    }
}

pub(super) fn around(centre: Vec2, reach: Vec2) -> Rect {
    Rect::new(centre.x - reach.x, centre.y - reach.y, 2.0 * reach.x, 2.0 * reach.y)
}
