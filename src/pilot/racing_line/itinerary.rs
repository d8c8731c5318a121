//! Finds a path for each task, and adds the detours that the route does not name: to a door's switch, or for fuel.

use std::rc::Rc;

use super::choices::{Choices, Pickups};
use super::handling::Handling;
use super::path::{self, Path};
use super::room::{LegState, Room, Survey};
use super::task::{Task, TaskKind};
use crate::budget::Budget;
use crate::config::Motion;
use crate::flight::{DeckId, Flight, Layers, Mover, Placement, When, World};
use crate::geometry::{BoundingBox, Point, Span, between, distance, point};

/// The most switches that may lie one behind another's door.
const MAX_NESTED_DOORS: u32 = 3;
/// The most places along a path at which doors are looked for.
const MAX_DOOR_CHECKS: f64 = 2000.0;
/// The most rooms that are kept for later legs.
const KEPT_ROOMS: usize = 8;
/// The moments at which a target that moves is looked for, in seconds after the craft could first be there.
const WAITS_S: [f64; 5] = [0.0, 2.0, 4.5, 7.5, 11.0];
/// A straight line to a deck is plain sailing if it has this fraction of its length clear on every side.
const CONE_FRACTION: f64 = 0.06;
/// The number of places along such a line that are checked, beyond one for each length of the craft.
const MAX_CONE_CHECKS: usize = 60;

/// The way to one task from the one before.
#[derive(Clone)]
pub(super) struct LegPath {
    pub task: Task,
    pub path: Path,
    /// The room on the way. It is `None` for a straight line through open air.
    pub room: Option<Rc<Room>>,
    pub handling: Handling,
    /// How far below the craft a load hangs, in metres, or 0.
    pub hang: f64,
    /// Whether the path is free. If none was found, the leg runs straight through whatever is in the way.
    pub is_open: bool,
}

/// How far the planning has got.
#[derive(Clone)]
struct Progress {
    at: Point,
    /// A guess at the time, in seconds from lift-off.
    time: f64,
    /// The world, in which whatever has been set off is moving.
    world: World,
    state: LegState,
    mass: f64,
    legs: Vec<LegPath>,
}

struct Planner<'a> {
    flight: &'a Flight,
    choices: Choices,
    area: BoundingBox,
    survey: Option<Survey<'a>>,
    /// The rooms that were last made, each with the state that it is for.
    rooms: Vec<(LegState, Rc<Room>)>,
    /// Each switch whose door has been found in the way, with the task that it is in the way of.
    needed: Vec<(Task, Task)>,
    budget: &'a Budget<'a>,
}

/// Plans the rest of a flight. Where no path is found, the leg is a straight line.
pub(super) fn plan(flight: &Flight, choices: Choices, budget: &Budget) -> Vec<LegPath> {
    let (world, config, rocket) = (flight.world(), flight.config(), flight.rocket());
    let tasks = with_pickups(flight, Task::all_left(flight, choices.deck), choices.pickups);
    let is_reached = |&target: &DeckId| {
        let mut movers = world.all_movers().iter().zip(world.mover_starts());
        movers.any(|(mover, start)| mover.trigger == Some(target) && start.is_finite())
    };
    let carried = flight.load().map(|load| &config.loads[load.index]);
    let start = Progress {
        at: rocket.centre(),
        time: flight.clock(),
        world: world.clone(),
        state: LegState {
            reached: triggers(world).filter(is_reached).collect(),
            outruns: false,
            hang: carried.map(|load| load.line),
        },
        mass: rocket.mass(config) + carried.map_or(0.0, |load| load.mass),
        legs: Vec::new(),
    };
    let area = area_of(flight, &tasks);
    let mut planner =
        Planner { flight, choices, area, survey: None, rooms: Vec::new(), needed: Vec::new(), budget };
    let first = planner.plan(&start, &tasks);

    // A switch is first visited just before its door. It may lie handier earlier in the flight.
    let mut reordered = tasks.clone();
    for (switch, task) in std::mem::take(&mut planner.needed) {
        if let Some(before) =
            reordered.iter().position(|&other| other == task).filter(|_| !reordered.contains(&switch))
        {
            reordered.insert(cheapest_place(flight, &reordered[..=before], switch), switch);
        }
    }
    let is_changed =
        reordered.len() > tasks.len() && reordered.iter().ne(first.legs.iter().map(|leg| &leg.task));
    let second = is_changed.then(|| planner.plan(&start, &reordered));
    second.filter(|second| second.cost() < first.cost()).unwrap_or(first).legs
}

impl Planner<'_> {
    fn plan(&mut self, start: &Progress, tasks: &[Task]) -> Progress {
        let mut progress = start.clone();
        tasks.iter().for_each(|&task| self.reach(&mut progress, task, MAX_NESTED_DOORS));
        progress
    }

    /// Adds the legs that lead to a task, by way of any switches that open or shorten the way.
    fn reach(&mut self, progress: &mut Progress, task: Task, nested_doors: u32) {
        let leg = self.leg(progress, task);
        let switches = if nested_doors > 0 { self.switches_for(progress, &leg) } else { Vec::new() };
        self.needed.extend(switches.iter().map(|&switch| (Task::detour(switch), task)));
        let by_switches = (!switches.is_empty()).then(|| {
            let mut detour = progress.clone();
            for switch in switches {
                if !detour.state.reached.contains(&switch) {
                    self.reach(&mut detour, Task::detour(switch), nested_doors - 1);
                }
            }
            self.reach(&mut detour, task, 0);
            detour
        });
        progress.fly(leg);
        if let Some(detour) = by_switches.filter(|detour| detour.cost() < progress.cost()) {
            *progress = detour;
        }
    }

    /// The unused switches off the route whose doors are in the way of a leg, nearest first.
    fn switches_for(&mut self, progress: &Progress, leg: &LegPath) -> Vec<DeckId> {
        let world = self.flight.world();
        let can_visit = |target: &DeckId| match target {
            _ if progress.state.reached.contains(target) || *target == leg.task.target => false,
            DeckId::Gate(_) => !world.route().contains(target),
            DeckId::Load(_) => false,
            DeckId::Boat | DeckId::Pad(_) => !world.route().is_empty(),
        };
        let mut opened = Progress { legs: Vec::new(), ..progress.clone() };
        for switch in triggers(world).filter(can_visit) {
            opened.state.reached.push(switch);
            opened.world.trigger(switch, f64::MIN);
        }
        if opened.state == progress.state {
            return Vec::new();
        }
        let way = self.leg_in(&opened, leg.task, true).unwrap_or_else(|| leg.clone()).path;
        let way = way.spaced(world.config().rocket.width / 2.0, MAX_DOOR_CHECKS);
        let half = point(world.config().rocket.width, world.config().rocket.height) * 0.5;
        let is_in_the_way = |mover: &&Mover| {
            let holds_the_target = !leg.is_open && mover.pad.map(DeckId::Pad) == Some(leg.task.target);
            holds_the_target
                || way.iter().any(|&at| mover.meets(Placement::HOME, BoundingBox::around(at, half)))
        };
        self.budget.spend((way.len() * world.all_movers().len()) as u64);
        let doors = world.all_movers().iter().filter(|mover| mover.trigger.as_ref().is_some_and(can_visit));
        let mut switches: Vec<_> = doors.filter(is_in_the_way).filter_map(|mover| mover.trigger).collect();
        let away =
            |target: &DeckId| distance(progress.at, Task::detour(*target).goal(world, progress.time).best);
        switches.sort_by(|a, b| away(a).total_cmp(&away(b)));
        switches
    }

    /// The way to a task. If there is none, it is a straight line that is not open.
    fn leg(&mut self, progress: &Progress, task: Task) -> LegPath {
        let straight = progress.straight_to(task);
        let world = self.flight.world();
        let is_plain = world.all_movers().is_empty() && world.config().currents.is_empty();
        if is_plain
            && task.action == TaskKind::Land
            && is_in_plain_view(world, progress.at, straight.path.points[1])
        {
            return LegPath { is_open: true, ..straight };
        }
        let is_still_moving = |(mover, start): (&Mover, &f64)| {
            let away = distance(progress.at, between(mover.home.corners()[0], mover.home.corners()[2], 0.5));
            let arrival = progress.time + travel_s(away, &straight.handling) / 2.0;
            matches!(mover.motion, Motion::Once { time, .. } if start.is_finite() && arrival < start + time)
        };
        let judged =
            || progress.world.all_movers().iter().zip(progress.world.mover_starts()).any(is_still_moving);
        let outruns = self.choices.outruns.unwrap_or_else(judged);
        let found = self.leg_in(progress, task, outruns);
        found
            .or_else(|| (!outruns && world.has_doors()).then(|| self.leg_in(progress, task, true))?)
            .unwrap_or(straight)
    }

    fn leg_in(&mut self, progress: &Progress, task: Task, outruns: bool) -> Option<LegPath> {
        let straight = progress.straight_to(task);
        let room = self.room(&LegState { outruns, ..progress.state.clone() }, straight.handling);
        let arrival = progress.time + travel_s(straight.path.cost, &straight.handling);
        let goals = WAITS_S.map(|wait| task.goal(&progress.world, arrival + wait));
        // A lift is best met at the top of its travel, where it cannot come up under the craft.
        let free = goals.into_iter().filter(|goal| room.clearance(goal.best) > 0.0);
        let goal =
            free.reduce(|best, next| if next.best.y > best.best.y + room.grid.cell { next } else { best });
        let path = path::find(&room, progress.at, goal.unwrap_or(goals[0]), self.budget)?;
        Some(LegPath { path, room: Some(room), is_open: true, ..straight })
    }

    fn room(&mut self, state: &LegState, handling: Handling) -> Rc<Room> {
        if let Some((_, room)) = self.rooms.iter().find(|(known, _)| known == state) {
            return room.clone();
        }
        let survey = || {
            Survey::new(
                self.flight.world(),
                self.area,
                self.choices.detail.into(),
                self.choices.is_bold,
                &handling,
                self.budget,
            )
        };
        let room = Rc::new(self.survey.get_or_insert_with(survey).room(state, self.budget));
        self.rooms.insert(0, (state.clone(), room.clone()));
        self.rooms.truncate(KEPT_ROOMS);
        room
    }
}

impl Progress {
    /// The number of legs that are blocked, and the cost of all the paths.
    fn cost(&self) -> (usize, f64) {
        (self.legs.iter().filter(|leg| !leg.is_open).count(), self.legs.iter().map(|leg| leg.path.cost).sum())
    }

    fn straight_to(&self, task: Task) -> LegPath {
        let end = task.goal(&self.world, self.time).best;
        let path = Path { points: vec![self.at, end], cost: distance(self.at, end) };
        LegPath {
            task,
            path,
            room: None,
            is_open: false,
            hang: self.state.hang.unwrap_or(0.0),
            handling: Handling::of(self.world.config(), self.mass),
        }
    }

    fn fly(&mut self, leg: LegPath) {
        let (config, target) = (self.world.config().clone(), leg.task.target);
        self.time += travel_s(leg.path.cost, &leg.handling);
        self.at = leg.path.points[leg.path.points.len() - 1];
        match leg.task.action {
            TaskKind::Pass { .. } => {}
            TaskKind::Hook { load } => {
                (self.mass, self.state.hang) =
                    (self.mass + config.loads[load].mass, Some(config.loads[load].line));
            }
            TaskKind::SetDown { load } => {
                (self.mass, self.state.hang) = (self.mass - config.loads[load].mass, None)
            }
            TaskKind::Land => {
                let cargo =
                    self.world.pad(target).filter(|_| leg.task.stop.is_some()).map_or(0.0, |pad| pad.cargo);
                self.mass = (self.mass + cargo).max(config.rocket.dry_mass);
            }
        }
        let sets_off = !matches!(leg.task.action, TaskKind::SetDown { .. });
        if sets_off && triggers(&self.world).any(|trigger| trigger == target) {
            self.state.reached.push(target);
            self.world.trigger(target, self.time);
        }
        self.legs.push(leg);
    }
}

/// A rough time for a leg of this many metres, in seconds.
fn travel_s(length: f64, handling: &Handling) -> f64 {
    2.0 * (length / handling.side).sqrt().min(60.0)
}

fn triggers(world: &World) -> impl Iterator<Item = DeckId> {
    world.all_movers().iter().filter_map(|mover| mover.trigger)
}

/// Whether the craft can head straight from `from` to `over_deck`, with more room to stray the farther away it is.
pub(super) fn is_in_plain_view(world: &World, from: Point, over_deck: Point) -> bool {
    let (spec, length) = (&world.config().rocket, distance(from, over_deck));
    let obstacles = world.obstacles(When::Ever).still().without(Layers::WATER | Layers::EDGES);
    let checks = ((length / spec.width.min(spec.height)) as usize + 1).min(MAX_CONE_CHECKS);
    let is_clear = |check: usize| {
        let [near, far] =
            [check, check + 1].map(|check| between(over_deck, from, check as f64 / checks as f64));
        let half = (far - near).map(f64::abs) * 0.5 + point(spec.width, spec.height) * 0.5;
        let spare = CONE_FRACTION * distance(near, over_deck);
        !obstacles.overlaps(BoundingBox::around(between(near, far, 0.5), half).grown(spare))
    };
    from.y >= over_deck.y - 0.2 * spec.height && (0..checks).all(is_clear)
}

/// Puts each pickup into the list of tasks where it adds the least distance.
fn with_pickups(flight: &Flight, mut tasks: Vec<Task>, pickups: Pickups) -> Vec<Task> {
    let (world, config) = (flight.world(), flight.config());
    let gates = (0..config.gates.len()).filter(|&gate| {
        let is_wanted =
            pickups == Pickups::AllGates || (pickups == Pickups::Fuel && config.gates[gate].fuel > 0.0);
        is_wanted && !flight.action().passed.contains(gate)
    });
    let can_stop = pickups == Pickups::Fuel && !world.route().is_empty();
    let pads = (0..config.pads.len()).filter(|&pad| can_stop && config.pads[pad].fuel > 0.0);
    for target in gates.map(DeckId::Gate).chain(pads.map(DeckId::Pad)) {
        if world.route().contains(&target) || world.start_deck() == Some(target) {
            continue;
        }
        let index = cheapest_place(flight, &tasks, Task::detour(target));
        tasks.insert(index, Task::detour(target));
    }
    tasks
}

/// The index at which a detour adds the least distance to a list of tasks.
fn cheapest_place(flight: &Flight, tasks: &[Task], detour: Task) -> usize {
    let place = |task: &Task| task.goal(flight.world(), flight.clock()).best;
    let added = |index: usize| {
        let from = if index == 0 { flight.rocket().centre() } else { place(&tasks[index - 1]) };
        let to = place(&tasks[index]);
        (distance(from, place(&detour)) + distance(place(&detour), to) - distance(from, to), index)
    };
    (0..tasks.len()).map(added).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, index)| index)
}

/// The part of the world that a flight with these tasks could need.
fn area_of(flight: &Flight, tasks: &[Task]) -> BoundingBox {
    let (world, config) = (flight.world(), flight.config());
    let targets = tasks.iter().copied().chain(triggers(world).map(Task::detour));
    let goals = targets.flat_map(|task| {
        let (best, track) = (task.goal(world, flight.clock()).best, world.deck_range(task.target).track);
        let reach = track.within(Span::around(best.x, 60.0 * world.deck_range(task.target).speed));
        [point(reach.left, best.y), point(reach.right, best.y)]
    });
    let used = BoundingBox::of(goals.chain([flight.rocket().centre()]));
    let corners = config.rocks.iter().flat_map(|rock| &rock.points).map(|&[x, _]| Span::around(x, 0.0));
    let spare = 2.0 * (config.rocket.width + config.rocket.height);
    let span = corners.fold(used.span, Span::union).inset(-spare).within(world.span());
    let hang = config.loads.iter().map(|load| load.line).fold(0.0, f64::max);
    let lowest = world.ground()[world.columns(span)].iter().copied().fold(used.bottom, f64::min);
    let top = world.obstacles(When::Ever).top(span).max(used.top - spare / 2.0) + spare + hang;
    BoundingBox { span, bottom: lowest.max(config.terrain.water_level).min(used.bottom), top }
}
