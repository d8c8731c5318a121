//! Cargo as crates: how many there are at each stop of the route, and how one looks.

use std::ops::Range;

use super::{BAYS, Design};
use crate::app::paint::{Canvas, Color, Vec2, vec2};
use crate::app::view::frame::{Frame, RouteProgress};
use crate::app::view::place;
use crate::config::PropConfig;
use crate::flight::{DeckId, World};

pub(crate) const PAINTS: [Color; BAYS] =
    [Color::hex(0x25b5a8), Color::hex(0x2f9fc4), Color::hex(0x3cc4b0), Color::hex(0x25a5a8)];
const EDGE: Color = Color::hex(0x12283c);

/// How many crates a craft carries when it arrives at a stop of the route, and when it leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CargoTransfer {
    pub deck: DeckId,
    pub before: usize,
    pub after: usize,
}

impl CargoTransfer {
    /// The indices of the crates that are loaded or unloaded.
    pub fn crates(&self) -> Range<usize> {
        self.before.min(self.after)..self.before.max(self.after)
    }
}

/// Returns the transfer at each stop of the route. Loads are scaled so that the heaviest fills every bay, and any load
/// shows at least one crate.
pub(crate) fn transfers(world: &World) -> impl Iterator<Item = CargoTransfer> {
    let loads = || {
        world.route().iter().scan(0.0, |load: &mut f64, &deck| {
            // Where people come aboard, they are the cargo.
            let boards =
                |prop: &PropConfig| prop.to.is_some() && prop.on.as_deref() == Some(world.deck_name(deck));
            let pad =
                world.pad(deck).filter(|pad| pad.cargo < 0.0 || !world.config().props.iter().any(boards));
            *load = (*load + pad.map_or(0.0, |pad| pad.cargo)).max(0.0);
            Some((deck, *load))
        })
    };
    let heaviest = loads().map(|(_, load)| load).fold(f64::MIN_POSITIVE, f64::max);
    loads().scan(0, move |crates, (deck, load)| {
        let after = ((load / heaviest * BAYS as f64).ceil() as usize).min(BAYS);
        Some(CargoTransfer { deck, before: std::mem::replace(crates, after), after })
    })
}

/// How many crates are aboard after `stops_made` stops.
pub(crate) fn aboard(world: &World, stops_made: usize) -> usize {
    transfers(world).take(stops_made).last().map_or(0, |transfer| transfer.after)
}

/// Returns the indices of the crates on a pad: those that the craft will pick up next, or else those that it left
/// there.
pub(crate) fn on_pad(world: &World, pad: DeckId, progress: &RouteProgress) -> Range<usize> {
    let mut crates = 0..0;
    for (stop, transfer) in transfers(world).enumerate().filter(|(_, transfer)| transfer.deck == pad) {
        let is_swinging = progress.is_loading && stop + 1 == progress.stops_made;
        if is_swinging {
            return 0..0;
        } else if stop >= progress.stops_made && transfer.after > transfer.before {
            return transfer.crates();
        } else if stop < progress.stops_made && transfer.after < transfer.before {
            crates = transfer.crates();
        }
    }
    crates
}

/// Half a crate's width and height, in metres.
pub(crate) fn crate_reach(world: &World) -> Vec2 {
    let config = world.config();
    let [across, up] = Design::of(config.look.craft.unwrap_or_default()).crate_reach;
    vec2(across as f32, up as f32) / 100.0 * place(config.rocket.width, config.rocket.height)
}

pub(crate) struct Crate {
    /// The index of the crate's bay, which also picks its colour.
    pub number: usize,
    /// The crate's centre, in metres.
    pub at: Vec2,
    /// The tilt, in radians. A positive tilt leans right.
    pub tilt: f32,
}

impl Crate {
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (reach, turn) = (crate_reach(frame.world), Vec2::from_angle(-self.tilt));
        let at = |across: f32, up: f32| frame.camera.at(self.at + turn.rotate(vec2(across, up) * reach));
        let light = frame.palette.white().mix(frame.palette.lit, 0.7) + frame.light.on(self.at).fade(0.3);
        let mut panel = |across: [f32; 2], up: f32, paint: Color| {
            let corners =
                [(across[0], -up, 0.72), (across[1], -up, 0.82), (across[1], up, 1.1), (across[0], up, 1.0)];
            canvas.shaded(4, |index| {
                let (across, up, tone) = corners[index];
                (at(across, up), (paint * light).shade(tone))
            });
        };
        let paint = PAINTS[self.number % BAYS];
        panel([-1.0, 1.0], 1.0, EDGE);
        panel([-0.88, 0.88], 0.88, paint);
        panel([-0.1, 0.1], 0.7, paint.shade(0.75));
        for left in [-0.6, 0.43] {
            panel([left, left + 0.17], 0.94, Color::ATTENTION);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::Flight;

    #[test]
    fn crates_wait_on_a_pad_ride_the_craft_and_stay_where_they_are_left() {
        let pads =
            "pads=[{x=600,width=40,cargo=100},{x=700,width=40,cargo=1900},{x=800,width=40,cargo=-1000}]";
        let route = r#"landing.route=["pad-1","pad-2","pad-3","boat"]"#;
        let flight = Flight::new(&Config::default().with([pads, route].map(String::from)).unwrap(), 1);
        let world = flight.world();
        assert_eq!([0, 1, 2, 3, 4].map(|stops| aboard(world, stops)), [0, 1, 4, 2, 2]);
        let on_pads = |stops_made| {
            let progress = RouteProgress { stops_made, ..RouteProgress::default() };
            [0, 1, 2].map(|pad| on_pad(world, DeckId::Pad(pad), &progress).len())
        };
        assert_eq!([0, 1, 2, 3].map(on_pads), [[1, 3, 0], [0, 3, 0], [0, 0, 0], [0, 0, 2]]);
    }
}
