//! What a travelling camera shows while the craft flies: the room that it needs to stop in, the ground, and its target.

use super::FlightView;
use super::framing::around;
use crate::app::paint::{Rect, Vec2, ease, mix, vec2};
use crate::app::view::place;
use crate::app::view::scenery::{FollowedCraft, Framing, NEEDS_FILL};
use crate::config::Steering;
use crate::flight::{Direction, When};
use crate::geometry::{BoundingBox, point};

/// How large the craft's span appears, in points of a picture 720 high. It is `CRUISING_SPAN` with nothing to make
/// room for. It shrinks to `ROOMY_SPAN` for what is nice to see, and to `SMALLEST_SPAN` for what must be seen.
const CRUISING_SPAN: f32 = 58.0;
const ROOMY_SPAN: f32 = 37.0;
const SMALLEST_SPAN: f32 = 28.0;
/// The time that a player takes to see a danger and turn the craft, in seconds.
const REACTION_S: f32 = 1.4;
/// The farthest that the camera looks along the craft's path, in seconds of flight.
const LONGEST_LOOK_S: f32 = 8.0;
/// The room that is kept round the craft, in its spans. It keeps the craft out from under the corner panels.
const ELBOW_ROOM: Vec2 = vec2(2.6, 0.8);
/// At an edge of the world the camera cannot move aside, so it keeps this much room above and below instead.
const ELBOW_ROOM_AT_AN_EDGE: f32 = 3.2;
/// The camera closes in for a landing between these distances from the deck, in spans of the craft.
const CLOSING_IN: [f32; 2] = [6.0, 2.0];

impl FlightView {
    /// Frames the `craft` as it will be in `lead_s` seconds. `target` holds the deck, gate or load that is next.
    pub(super) fn look_ahead(
        &self,
        craft: Rect,
        target: Rect,
        max_zoom: f32,
        size: Vec2,
        lead_s: f32,
    ) -> Framing {
        let (body, pose) = (&self.craft.body, &self.craft.pose);
        let (span, velocity) = (body.span(), place(pose.rocket.vx, pose.rocket.vy));
        let zoom_for = |points: f32| points / 720.0 / span;
        // This is how far from the craft something can be, and still fit in a roomy picture with it.
        let reach = NEEDS_FILL * size / (zoom_for(ROOMY_SPAN) * size.y.min(0.75 * size.x))
            - (ELBOW_ROOM + 2.0) * span;

        let lead = self.as_far_as_is_clear(body.at, velocity * lead_s);
        let at = body.at + lead;
        let to_an_edge = at.x.min(self.scenery.world.config().world.width as f32 - at.x) / span;
        let room = ELBOW_ROOM.with_y(mix(ELBOW_ROOM.y, ELBOW_ROOM_AT_AN_EDGE, ease(7.0, 4.0, to_an_edge)));
        let craft = around(craft.center() + lead, craft.size() / 2.0 + room * span);
        let run = self.stopping_run(velocity);
        let clear = self.as_far_as_is_clear(at, run);
        let is_blocked = clear != run;
        // The sky above the target needs no looking into, so a climb past it does not push the ground out of the picture.
        let highest = velocity.y.max(target.center().y - at.y).max(0.0);
        let ahead = if is_blocked { clear } else { vec2(run.x, run.y.min(highest)) };
        let ahead = around(at + ahead, Vec2::splat(span));
        let ground = around(at - vec2(0.0, self.depth_to_show(at, reach)), Vec2::splat(0.5 * span));

        // A target that comes into range is drawn into the picture gradually.
        let away = target.center() - at;
        let pull = ease(1.4, 0.95, (away.abs() / reach.max(Vec2::ONE)).max_element());
        let target = around(at + pull * away, pull * (target.size() / 2.0 + 0.5 * span));

        let needs = if is_blocked { [target, ground, ahead, craft] } else { [target, ahead, ground, craft] };
        // Closing in helps with a landing. A gate or a load is passed at speed, with more to see beyond it.
        let is_landing = pose.target.is_deck() && pose.action.load.is_none();
        let closeness =
            f32::from(is_landing) * ease(CLOSING_IN[0], CLOSING_IN[1], self.distance_to_deck() / span);
        let cruising = zoom_for(CRUISING_SPAN);
        Framing {
            subjects: needs.into_iter().fold(craft, Rect::combine_with),
            max_zoom: mix(cruising, max_zoom.max(cruising), closeness),
            open: self.open,
            craft: Some(FollowedCraft { needs, min_zoom: zoom_for(SMALLEST_SPAN) }),
        }
    }

    /// How far the craft would go before a player could stop it, in metres along each axis.
    fn stopping_run(&self, velocity: Vec2) -> Vec2 {
        let config = self.scenery.world.config();
        let (rocket, mass) = (&config.rocket, self.craft.pose.rocket.mass(config));
        let (thrust, gravity) = ((rocket.thrust / mass) as f32, config.world.gravity as f32);
        let sideways = match rocket.steering {
            Steering::Thrusters => (rocket.side_thrust / mass) as f32,
            Steering::Tilt => 0.7 * thrust,
        };
        let braking = vec2(sideways, if velocity.y > 0.0 { gravity } else { thrust - gravity });
        let seconds = REACTION_S + velocity.abs() / (2.0 * braking.max(Vec2::splat(0.01)));
        velocity * seconds.min(Vec2::splat(LONGEST_LOOK_S))
    }

    /// Shortens a move so that it ends at the first thing in its way.
    fn as_far_as_is_clear(&self, from: Vec2, run: Vec2) -> Vec2 {
        let (way, length) = (run.normalize_or_zero(), run.length());
        let clear = self.scenery.clearance(from, way, length);
        if clear < length { way * clear } else { run }
    }

    /// How far below `at` the picture should reach, in metres. That is to the surface right under it if that is within
    /// `reach`, and in any case to something real that is not far to one side.
    fn depth_to_show(&self, at: Vec2, reach: Vec2) -> f32 {
        let (obstacles, span) =
            (self.scenery.world.obstacles(When::At(self.scenery.clock)), self.craft.body.span());
        let drop = |half_width: f32| {
            let area = BoundingBox::around(point(at.x.into(), at.y.into()), point(half_width.into(), 0.0));
            obstacles.cast(area, Direction::Down, f64::from(3.0 * reach.y.max(span))) as f32
        };
        drop(span).min((drop(0.25 * reach.x.max(span)) + 1.5 * span).max(0.8 * reach.y)).max(0.0)
    }
}
