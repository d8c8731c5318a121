//! Keeps the route in a state that the rules accept, whatever is put on it or taken off it.

use super::{Part, Placements, names};
use crate::config::Constants;
use crate::geometry::{Point, distance, polygon};

/// A new stop goes last, unless that makes this many times the detour that an earlier place on the route would.
const LAST_PLACE_BIAS: f64 = 1.3;

fn is_deck(name: &str, config: &Constants) -> bool {
    Part::named(name, config).is_some_and(Part::is_deck)
}

/// The deck that a flight ends on: the route's last, or else the newest deck that the flight does not start on.
pub(super) fn finish(config: &Constants) -> Option<String> {
    let on_route = config.landing.route.last().map(String::as_str).filter(|last| is_deck(last, config));
    let other = || names::of_decks(config).filter(|&deck| Some(deck) != config.start.on.as_deref()).last();
    on_route.or_else(other).or(names::of_decks(config).next()).map(String::from)
}

/// The start, and then the place of each stop. A world with no route has its finish as its one stop.
pub(crate) fn line(config: &Constants, placements: &Placements) -> Vec<Point> {
    let finish = finish(config).filter(|_| config.landing.route.is_empty());
    let stops = config.landing.route.iter().chain(&finish);
    let places = stops.filter_map(|name| placements.of_part(config, Part::named(name, config)?));
    [placements.start(config)].into_iter().chain(places).collect()
}

/// How far along a [`line`] the nearest point to `at` is. Each leg counts as 1.
pub(super) fn progress(line: &[Point], at: Point) -> f64 {
    let legs = line.windows(2).map(|leg| [leg[0], leg[1]]).enumerate();
    let miss = |leg| distance(at, polygon::nearest_on_side(leg, at));
    let nearest = legs.min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)));
    nearest.map_or(0.0, |(index, leg)| index as f64 + at.fraction_along(leg).clamp(0.0, 0.999))
}

/// Puts a gate or a load on the route, where it makes the least detour.
pub(super) fn join(config: &mut Constants, placements: &Placements, part: Part) {
    let Some((name, at)) = part.name(config).map(String::from).zip(placements.of_part(config, part)) else {
        return;
    };
    if config.landing.route.is_empty() {
        config.landing.route.extend(finish(config));
    }
    let line = line(config, placements);
    let detours = line.windows(2).enumerate().map(|(index, leg)| {
        let detour = distance(leg[0], at) + distance(at, leg[1]) - distance(leg[0], leg[1]);
        (index, if index + 2 == line.len() { detour } else { LAST_PLACE_BIAS * detour + config.rocket.width })
    });
    if let Some((index, _)) = detours.min_by(|a, b| a.1.total_cmp(&b.1)) {
        config.landing.route.insert(index, name);
    }
}

/// Makes a part the next stop. A gate or a load goes before the last landing, and leaves any place that it had.
pub(super) fn append(config: &mut Constants, part: Part) {
    let Some(name) = part.name(config).map(String::from) else { return };
    let route = &mut config.landing.route;
    if part.is_deck() {
        route.push(name);
    } else {
        route.retain(|stop| *stop != name);
        route.insert(route.len().saturating_sub(1), name);
    }
}

/// Sends a load to another deck, which takes the old deck's place on the route.
pub(super) fn redirect(config: &mut Constants, load: usize, deck: &str) {
    let (load, route) = (&mut config.loads[load], &mut config.landing.route);
    let later = route.iter_mut().skip_while(|stop| **stop != load.name);
    let mut later: Vec<_> = later.collect();
    if !later.iter().any(|stop| *stop == deck) {
        later.iter_mut().filter(|stop| ***stop == load.to).take(1).for_each(|stop| **stop = deck.into());
    }
    load.to = deck.into();
    let route = &mut config.landing.route;
    route.extend((!route.iter().any(|stop| stop == deck)).then(|| deck.into()));
}

/// Makes the route end on a deck, and sees that each load is hooked once and set down before the next is hooked.
/// It changes nothing in a route that the rules already accept.
pub(super) fn repair(config: &mut Constants) {
    let Some(finish) = finish(config) else { return };
    let mut route = std::mem::take(&mut config.landing.route);
    route.retain(|stop| Part::named(stop, config).is_some());
    for load in &config.loads {
        let mut count = 0;
        route.retain(|stop| {
            count += usize::from(*stop == load.name);
            *stop != load.name || count == 1
        });
        route.extend((count == 0).then(|| load.name.clone()));
    }
    for index in 0..config.loads.len() {
        let load = &config.loads[index];
        let from = 1 + route.iter().position(|stop| *stop == load.name).unwrap_or_default();
        let is_no_load = |stop: &&String| !matches!(Part::named(stop, config), Some(Part::Load(_)));
        let carried = &route[from..from + route[from..].iter().take_while(is_no_load).count()];
        if carried.contains(&load.to) {
            continue;
        }
        if let Some(deck) = carried.iter().find(|stop| is_deck(stop, config)) {
            config.loads[index].to = deck.clone();
        } else {
            let deck = if is_deck(&load.to, config) { load.to.clone() } else { finish.clone() };
            route.insert(from + carried.len(), deck.clone());
            config.loads[index].to = deck;
        }
    }
    if route.last().is_some_and(|last| !is_deck(last, config)) {
        route.push(finish);
    }
    config.landing.route = route;
}
