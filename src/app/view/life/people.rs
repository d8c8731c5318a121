//! People. They wave the craft in, duck from its blast, run aboard, ride along and cheer.

use std::f32::consts::PI;

use super::{Prop, blast, facing_the_craft, nearness};
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::footing::floor_under;
use crate::app::view::frame::{Fate, Frame, Landscape, SEATS};
use crate::app::view::random::scatter;
use crate::config::{PropConfig, PropKind};

/// A person's height, and the distance between two in a row, in units.
pub(super) const HEIGHT: f32 = 5.5;
const PITCH: f32 = 3.6;
const USUAL_COUNT: u32 = 2;
/// How long the run to or from the craft takes, and how long each waits for the one before, in seconds. They hurry,
/// since the player need not wait for them.
const RUN_S: f32 = 0.7;
const STAGGER_S: f32 = 0.1;
/// People wave between these distances from the craft, in its spans.
const WAVING: [f32; 2] = [22.0, 16.0];
const ORANGE: Color = Color::hex(0xff7a30);
const DARK: Color = Color::hex(0x1b2238);

/// What a person is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doing {
    Standing,
    Waving,
    Ducking,
    Running,
    Riding,
    Cheering,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Person {
    /// Where the feet are, in metres.
    pub foot: Vec2,
    pub doing: Doing,
}

fn count(config: &PropConfig) -> usize {
    config.count.unwrap_or(USUAL_COUNT) as usize
}

/// The width of a row of people, in units.
pub(super) fn row_width(config: &PropConfig) -> f32 {
    PITCH * count(config) as f32
}

/// Where each of a prop's people is, and what they are doing.
pub(super) fn people<'a>(frame: &'a Frame, prop: &'a Prop) -> impl Iterator<Item = Person> {
    (0..count(&prop.config)).map(move |index| {
        let progress = &frame.progress;
        let in_row = |middle: Vec2| {
            let at = middle
                + Vec2::X * prop.unit * PITCH * (index as f32 - (count(&prop.config) - 1) as f32 / 2.0);
            // A row follows a slope or a rolling deck, but nobody drops off a ledge.
            let floor = floor_under(frame.world, at + Vec2::Y * PITCH * prop.unit, frame.clock).height;
            if (floor - at.y).abs() < PITCH * prop.unit { vec2(at.x, floor) } else { at }
        };
        let ride = prop
            .ride
            .as_ref()
            .filter(|ride| progress.craft.is_some() && progress.stops_made >= ride.stops[0]);
        let Some(ride) = ride else { return onlooker(frame, prop, in_row(prop.home.place(frame))) };

        let has_arrived = progress.stops_made >= ride.stops[1];
        let (stop, ashore) =
            if has_arrived { (ride.stops[1], ride.destination) } else { (ride.stops[0], prop.home) };
        let stop_deck = stop.checked_sub(1).map(|index| frame.world.route()[index]);
        let since = progress
            .last_touchdown
            .filter(|&(deck, _)| progress.stops_made == stop && Some(deck) == stop_deck);
        let run =
            since.map_or(1.0, |(_, since)| ((since - STAGGER_S * index as f32) / RUN_S).clamp(0.0, 1.0));
        let (ashore, seat) =
            (in_row(ashore.place(frame)), progress.seats[index % SEATS] - Vec2::Y * 2.0 * prop.unit);
        match if has_arrived { 1.0 - run } else { run } {
            0.0 => onlooker(frame, prop, ashore),
            1.0 => Person { foot: seat, doing: Doing::Riding },
            aboard => {
                let foot =
                    vec2(mix(ashore.x, seat.x, aboard), mix(ashore.y, seat.y, ease(0.55, 1.0, aboard)));
                Person { foot, doing: Doing::Running }
            }
        }
    })
}

fn onlooker(frame: &Frame, prop: &Prop, foot: Vec2) -> Person {
    let is_expecting = prop.deck.is_none_or(|deck| frame.progress.is_target(deck));
    let doing = match frame.progress.fate {
        Fate::Landed => Doing::Cheering,
        Fate::Lost if nearness(frame, foot, WAVING) > 0.5 => Doing::Ducking,
        Fate::Flying if blast(frame, foot) > 0.4 => Doing::Ducking,
        Fate::Flying if is_expecting && nearness(frame, foot, WAVING) > 0.5 => Doing::Waving,
        Fate::Lost | Fate::Flying => Doing::Standing,
    };
    Person { foot, doing }
}

/// Draws those of a prop's people who are not with the craft. `number` varies their timing.
pub(super) fn draw_on_foot(canvas: &mut Canvas, frame: &Frame, prop: &Prop, number: usize) {
    let on_foot = people(frame, prop).enumerate().filter(|(_, person)| !person.is_with_the_craft());
    on_foot.for_each(|(index, person)| person.draw(canvas, frame, prop, scatter(number, index)));
}

pub(super) fn draw_passengers(canvas: &mut Canvas, frame: &Frame, props: &[Prop]) {
    let is_carried = |prop: &&Prop| prop.config.kind == PropKind::People && prop.ride.is_some();
    for prop in props.iter().filter(is_carried).filter(|_| frame.progress.fate != Fate::Lost) {
        let aboard = people(frame, prop).enumerate().filter(|(_, person)| person.is_with_the_craft());
        aboard.for_each(|(index, person)| person.draw(canvas, frame, prop, scatter(0, index)));
    }
}

impl Person {
    fn is_with_the_craft(&self) -> bool {
        matches!(self.doing, Doing::Running | Doing::Riding)
    }

    /// `habit`, from 0 to 1, keeps people from moving in step.
    fn draw(&self, canvas: &mut Canvas, frame: &Frame, prop: &Prop, habit: f32) {
        let beat = |rate: f32| (rate * frame.time + 2.0 * PI * habit).sin();
        // An arm's angle is 0 hanging down and PI straight up. The other figures are in units.
        let ([near_arm, far_arm], crouch, stride, jump) = match self.doing {
            Doing::Standing => ([0.25, 0.25], 0.0, 0.0, 0.0),
            Doing::Waving => ([2.45 + 0.45 * beat(9.0), 0.3], 0.0, 0.0, 0.0),
            Doing::Ducking => ([2.9, 2.9], 1.3, 0.5, 0.0),
            Doing::Running => ([0.9 * beat(22.0), 0.9 * beat(22.0)], 0.2, 1.1 * beat(22.0), 0.0),
            Doing::Riding => ([1.9, 2.3 + 0.3 * beat(7.0)], 0.7, 0.4, 0.0),
            Doing::Cheering => ([2.5 + 0.25 * beat(11.0); 2], 0.0, 0.2, 1.5 * beat(5.5).abs()),
        };
        let facing = facing_the_craft(frame, self.foot);
        let lean = if self.doing == Doing::Ducking { -0.4 * facing } else { 0.0 };
        let body = prop.axes(frame, self.foot + Vec2::Y * jump * prop.unit, facing, lean);
        if !frame.camera.sees(body.at(0.0, 0.0), HEIGHT * body.unit()) {
            return;
        }
        let light = frame.palette.white().mix(frame.palette.lit, 0.8) + frame.light.on(self.foot).fade(0.3);
        let is_suited = frame.palette.landscape != Landscape::Coast;
        // White would be lost against a bright sky.
        let is_white = is_suited && frame.palette.darkness > 0.5;
        let (suit, trim) =
            if is_white { (light, ORANGE * light) } else { (ORANGE.shade(0.9) * light, light) };
        let (hip, shoulder) = (2.1 - crouch, 3.7 - crouch);
        for (side, arm, tone) in [(-1.0, far_arm, 0.72), (1.0, near_arm, 0.95)] {
            let leg = if is_suited { suit.shade(tone) } else { DARK.mix(light, 0.25 * tone) };
            body.bar(canvas, [0.35 * side, hip], [side * (0.45 + stride), 0.0], 0.75, leg);
            let hand = vec2(0.6 * side, shoulder) + 1.9 * vec2(side * arm.sin(), -arm.cos());
            body.bar(canvas, [0.6 * side, shoulder], hand.into(), 0.6, suit.shade(tone));
        }
        if is_suited {
            body.block(canvas, [-1.35, -0.5], [hip + 0.3, shoulder + 0.4], suit.shade(0.7), suit.shade(0.55));
        }
        body.block(canvas, [-0.8, 0.8], [hip - 0.2, shoulder + 0.3], suit, suit.shade(0.8));
        body.bar(canvas, [-0.8, hip + 0.8], [0.8, hip + 0.8], 0.4, trim);
        let head = shoulder + 1.05;
        canvas.disc(body.at(0.0, head), (if is_suited { 0.95 } else { 0.78 }) * body.unit(), light);
        let face = if is_suited {
            Color::hex(0xc88a28)
        } else {
            Color::hex(0xe8b088).mix(Color::hex(0x6c4028), habit)
        };
        canvas.oval(body.at(0.25, head - 0.1), vec2(0.6, 0.5) * body.unit(), |way| {
            (face * light).shade(1.0 - 0.3 * way.y)
        });
    }
}
