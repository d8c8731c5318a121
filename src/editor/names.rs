//! The names of pads, gates and loads. The route, the start, the stars, the motions and the props all refer to them, so
//! those are updated when one is renamed or removed.

use super::Part;
use crate::config::{BOAT_NAME, Constants, Motion, StarConfig};

/// The names of the pads, and then the boat's.
pub(super) fn of_decks(config: &Constants) -> impl Iterator<Item = &str> {
    Part::stops(config).filter(|part| part.is_deck()).filter_map(|part| part.name(config))
}

/// The first name of the form `stem-N` that is free, counting from `first`.
pub(super) fn unused(config: &Constants, stem: &str, first: usize) -> String {
    let mut names = (first..usize::MAX).map(|number| format!("{stem}-{number}"));
    names.find(|name| Part::named(name, config).is_none()).unwrap_or_default()
}

fn stars(config: &mut Constants) -> [&mut Option<StarConfig>; 2] {
    [&mut config.mission.second_star, &mut config.mission.third_star]
}

/// The `after` of each rock and pad that moves once.
pub(super) fn triggers(config: &mut Constants) -> impl Iterator<Item = &mut Option<String>> {
    let rocks = config.rocks.iter_mut().map(|rock| &mut rock.motion);
    rocks.chain(config.pads.iter_mut().map(|pad| &mut pad.motion)).filter_map(|motion| match motion {
        Some(Motion::Once { after, .. }) => Some(after),
        _ => None,
    })
}

pub(super) fn rename(config: &mut Constants, old: &str, name: &str) -> Result<(), String> {
    if name != old && (name == BOAT_NAME || Part::named(name, config).is_some()) {
        return Err(format!("The name \"{name}\" is taken. Choose another."));
    }
    let rename = |named: &mut String| {
        if named == old {
            *named = name.into();
        }
    };
    config.pads.iter_mut().map(|pad| &mut pad.name).for_each(rename);
    config.gates.iter_mut().map(|gate| &mut gate.name).for_each(rename);
    config.loads.iter_mut().flat_map(|load| [&mut load.name, &mut load.to]).for_each(rename);
    config.landing.route.iter_mut().chain(&mut config.start.on).for_each(rename);
    config.props.iter_mut().flat_map(|prop| prop.on.iter_mut().chain(&mut prop.to)).for_each(rename);
    triggers(config).flatten().for_each(rename);
    stars(config).into_iter().flatten().flat_map(|star| &mut star.deck).for_each(rename);
    Ok(())
}

/// Takes out every mention of something that has been removed. A deck takes its props with it.
pub(super) fn forget(config: &mut Constants, name: &str) {
    let clear = |named: &mut Option<String>| drop(named.take_if(|named| named == name));
    for slot in stars(config) {
        slot.iter_mut().for_each(|star| clear(&mut star.deck));
        slot.take_if(|star| *star == StarConfig::default());
    }
    config.props.retain(|prop| prop.on.as_deref() != Some(name));
    config.props.iter_mut().for_each(|prop| clear(&mut prop.to));
    triggers(config).for_each(clear);
    clear(&mut config.start.on);
    config.landing.route.retain(|stop| stop != name);
}
