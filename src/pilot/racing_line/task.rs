//! The things that a flight must do, one after another, and where the craft must be to do each.

use super::path::TargetArea;
use crate::flight::{DeckId, Flight, World};
use crate::geometry::{BoundingBox, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TaskKind {
    Pass { gate: usize },
    Hook { load: usize },
    SetDown { load: usize },
    Land,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub action: TaskKind,
    pub target: DeckId,
    /// The entry of the route that this task is for. It is `None` for a detour.
    pub stop: Option<usize>,
}

impl Task {
    /// A visit to a gate or a deck that the route does not ask for.
    pub fn detour(target: DeckId) -> Self {
        let action = if let DeckId::Gate(gate) = target { TaskKind::Pass { gate } } else { TaskKind::Land };
        Self { action, target, stop: None }
    }

    /// What is left of a flight's route. With no route, that is a landing on `deck`.
    pub fn all_left(flight: &Flight, deck: DeckId) -> Vec<Self> {
        let (world, any_deck) = (flight.world(), [deck]);
        let route = if world.route().is_empty() { &any_deck } else { world.route() };
        let (mut tasks, mut carried) = (Vec::new(), flight.load().map(|load| load.index));
        for (stop, &target) in route.iter().enumerate().skip(flight.stops().len()) {
            let task = |action| Self { action, target, stop: Some(stop) };
            let is_for_it = |load: &mut usize| world.deck_name(target) == world.config().loads[*load].to;
            if let DeckId::Load(load) = target {
                carried = Some(load);
                tasks.push(task(TaskKind::Hook { load }));
            } else if let Some(load) = carried.take_if(is_for_it) {
                tasks.push(task(TaskKind::SetDown { load }));
                tasks.extend((stop + 1 == route.len()).then(|| task(TaskKind::Land)));
            } else {
                tasks.push(Self { stop: Some(stop), ..Self::detour(target) });
            }
        }
        tasks
    }

    pub fn is_done(&self, flight: &Flight) -> bool {
        match (self.action, self.stop) {
            (TaskKind::SetDown { load }, _) => flight.action().is_delivered(load),
            (_, Some(stop)) => flight.stops().len() > stop,
            (TaskKind::Pass { gate }, None) => flight.action().passed.contains(gate),
            (_, None) => flight.rocket().standing == Some(self.target),
        }
    }

    /// Whether the craft must all but stop for this task.
    pub fn is_on_a_deck(&self) -> bool {
        matches!(self.action, TaskKind::Land | TaskKind::SetDown { .. })
    }

    /// Where the craft's centre should go for this task at a given time.
    pub fn goal(&self, world: &World, time: f64) -> TargetArea {
        let (config, target) = (world.config(), world.deck(self.target, time));
        let (at, spec) = (point(target.x, target.y), &config.rocket);
        let size = spec.width.midpoint(spec.height);
        let over_deck = |height: f64| TargetArea {
            best: at + point(0.0, height + 0.4 * size),
            anywhere_in: BoundingBox {
                span: target.deck().inset((spec.width / 2.0).min(target.length / 2.0)),
                bottom: at.y + spec.height / 2.0,
                top: at.y + height + 2.0 * size,
            },
        };
        match self.action {
            TaskKind::Pass { .. } => {
                TargetArea { best: at, anywhere_in: BoundingBox::of([at]).grown(0.3 * target.length) }
            }
            TaskKind::Hook { load } => {
                let line = config.loads[load].line;
                TargetArea {
                    best: at + point(0.0, 0.7 * line),
                    anywhere_in: BoundingBox::of([at]).grown(0.7 * line),
                }
            }
            TaskKind::SetDown { load } => over_deck(config.loads[load].line + config.loads[load].size / 2.0),
            TaskKind::Land => over_deck(spec.height / 2.0),
        }
    }
}
