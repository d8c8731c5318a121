//! Flying what is being edited, and the trail that the flight leaves on the map.

use super::Editor;
use super::commands::EditorCommand;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Key};
use crate::app::paint::{Rect, vec2};
use crate::app::screens::{FlightPlan, Flying, Goto, Screen};
use crate::app::ui::{Hint, MARGIN, Ui, centred};
use crate::editor::{PracticeStart, Review};
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND};
use crate::geometry::Point;

const TICKS_BETWEEN_POINTS: u32 = TICKS_PER_SECOND / 10;

/// The path of the last test flight, and how it ended.
#[derive(Default)]
pub(super) struct Trail {
    pub points: Vec<Point>,
    pub outcome: Option<Outcome>,
    tick: u32,
}

impl Trail {
    fn follow(&mut self, flight: &Flight) {
        if flight.tick() < self.tick {
            *self = Self::default();
        }
        let outcome = flight.verdict().map(|verdict| verdict.outcome);
        if self.points.is_empty()
            || flight.tick() >= self.tick + TICKS_BETWEEN_POINTS
            || outcome != self.outcome
        {
            self.points.push(flight.rocket().centre());
            (self.tick, self.outcome) = (flight.tick(), outcome);
        }
    }
}

/// The key that returns to the editor. It is F, which started the flight, unless the player has bound F to an action.
fn way_back(input: &Input) -> Button {
    if input.bound_to(Key::F).is_none() { EditorCommand::Fly.button() } else { Button::Back }
}

impl Editor {
    /// Starts a test flight, from the mission's own start or from part of the way through it.
    pub(super) fn fly(&mut self, from: Option<PracticeStart>, context: &mut Context) -> Option<Goto> {
        let config = match from {
            Some(start) => start.config(self.config(), self.placements()?),
            None => Review::config_of(self.config()),
        };
        let config =
            config.inspect_err(|reason| context.notices.warn(format!("It cannot fly yet. {reason}"))).ok()?;
        let seed = Some(Review::seed_of(&config));
        let plan = FlightPlan::of_config(config, seed);
        self.trail = Trail::default();
        self.test_flight = Some(Box::new(Flying::new(plan, context)));
        Some(Goto::Cut)
    }

    /// Passes the frame on to the test flight, and keeps its trail.
    pub(super) fn update_test_flight(
        &mut self,
        input: &Input,
        context: &mut Context,
        dt: f32,
    ) -> Option<Goto> {
        let flying = self.test_flight.as_mut()?;
        self.trail.follow(flying.flight());
        let goto =
            if input.pressed(way_back(input)) { Some(Goto::Back) } else { flying.update(input, context, dt) };
        let Some(Goto::Back) = goto else { return goto };
        self.test_flight = None;
        Some(Goto::Cut)
    }

    pub(in crate::app) fn test_flight(&self) -> Option<&Flying> {
        self.test_flight.as_deref()
    }
}

/// Draws the key that leads back to the editor, wherever the flight screen leaves room for it.
pub(super) fn draw_way_back(ui: &mut Ui) {
    let buttons = [way_back(ui.input)];
    let hint = Hint(&buttons, "back to the editor");
    let (size, window) = (ui.prompt_size(&hint), ui.size);
    let low = window.y - 74.0;
    let places =
        [MARGIN + size.x / 2.0, window.x - MARGIN - size.x / 2.0].map(|x| centred(vec2(x, low), size));
    let is_free = |area: &Rect| ui.distance_to_reserved(*area) > 6.0;
    if let Some(area) = places.into_iter().find(is_free).filter(|_| ui.input.label(buttons[0]).is_some()) {
        ui.keep_clear(area);
        ui.prompt(hint, area.center());
    }
}
