//! Guesses which name was meant by one that does not exist.

/// The shortest start of a word that counts as an abbreviation of it, in letters.
const MIN_PREFIX: usize = 4;
/// A name may have one typing mistake for each run of this many letters.
const LETTERS_PER_TYPO: usize = 4;

/// Each name, and what people type for it. A `section.word` also matches its bare word.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("world.gravity", &["world.g", "rocket.gravity", "physics.gravity"]),
    ("world.time_limit", &["world.timeout", "world.max_time", "mission.time_limit"]),
    ("terrain.water_level", &["sea.level", "sea.sea_level", "terrain.sea_level", "world.sea_level"]),
    ("sea.wave_height", &["sea.waves", "sea.height", "sea.swell", "sea.amplitude"]),
    ("sea.wave_period", &["sea.period"]),
    ("wind.speed", &["wind.strength", "wind.velocity", "world.wind", "world.wind_speed"]),
    ("boat.length", &["boat.width", "boat.size", "boat.deck_length", "boat.deck_width"]),
    ("boat.deck_height", &["boat.height", "boat.freeboard"]),
    ("boat.speed", &["boat.velocity", "boat.vx"]),
    ("boat.x", &["boat.position"]),
    ("rocket.dry_mass", &["rocket.mass", "rocket.weight", "rocket.empty_mass"]),
    ("rocket.exhaust_speed", &["rocket.isp", "rocket.specific_impulse", "rocket.exhaust_velocity"]),
    ("rocket.fuel", &["rocket.propellant", "rocket.tank", "start.fuel"]),
    ("rocket.thrust", &["rocket.max_thrust", "rocket.power"]),
    ("rocket.height", &["rocket.length"]),
    ("rocket.drag", &["world.drag", "wind.drag", "rocket.air_resistance", "rocket.friction"]),
    ("landing.max_descent", &["landing.descent", "landing.max_speed", "landing.speed"]),
    ("landing.max_drift", &["landing.drift"]),
    ("landing.max_tilt", &["landing.tilt", "landing.max_angle", "landing.angle"]),
    ("start.y", &["start.height", "start.altitude", "rocket.y"]),
    ("start.x", &["rocket.x"]),
    ("start.tilt", &["start.angle"]),
    ("mission.name", &["mission.title"]),
    ("mission.briefing", &["mission.description"]),
    // Sections.
    ("world", &["physics", "planet"]),
    ("terrain", &["ground", "land"]),
    ("sea", &["ocean", "water", "waves"]),
    ("boat", &["ship", "barge"]),
    ("rocket", &["lander", "engine"]),
    // A star's conditions.
    ("max_descent", &["descent", "speed"]),
    ("max_drift", &["drift"]),
    ("max_offset", &["offset", "distance"]),
    ("max_time", &["time"]),
    ("min_fuel_left", &["fuel", "fuel_left"]),
    ("within_par", &["par"]),
    ("deck", &["pad", "on"]),
    // An outside pilot's answer.
    ("throttle", &["thrust", "power", "burn", "engine"]),
    ("steer", &["turn", "tilt", "rotate", "direction"]),
];

/// The candidate that `typed` most likely means: a synonym, a misspelling or an abbreviation of it, or, for a
/// `section.word`, the same word in another section. `None` if there is no clear favourite.
pub(crate) fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.trim().to_lowercase();
    let (section, word) = split(&typed);
    let candidates: Vec<_> = candidates.into_iter().collect();
    // A bare `width` is more likely one of the widths than a synonym of `boat.length`.
    let is_real_word = candidates.iter().any(|candidate| split(candidate).1 == typed);
    let is_synonym = |candidate: &str| {
        let may_be_bare = !is_real_word || split(candidate).1 == typed;
        let synonyms = SYNONYMS.iter().filter(|(name, _)| *name == candidate).flat_map(|(_, all)| *all);
        synonyms.copied().any(|synonym| synonym == typed || (may_be_bare && split(synonym).1 == typed))
    };
    // A rank is whether the section is wrong, and then how far off the word is. Lower is better.
    let rank = |candidate: &str| {
        if is_synonym(candidate) {
            return Some((false, 0));
        }
        let candidate = candidate.to_lowercase();
        let (its_section, its_word) = split(&candidate);
        let is_elsewhere = typos(section, its_section).is_none();
        let abbreviated = (!is_elsewhere && is_abbreviation(word, its_word)).then_some(usize::MAX);
        typos(word, its_word).map(|typos| typos + 1).or(abbreviated).map(|rank| (is_elsewhere, rank))
    };
    let mut ranked: Vec<_> = candidates.iter().filter_map(|&name| Some((rank(name)?, name))).collect();
    ranked.sort_unstable();
    match ranked[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => ranked.first().map(|&(_, name)| name),
    }
}

/// Advice on an unknown key of a `noun`, such as a pad: the key that was probably meant, or else all of its keys.
pub(super) fn key_advice(typed: &str, noun: &str, keys: &[&str]) -> String {
    match nearest(typed, keys.iter().copied()) {
        Some(meant) => format!("did you mean {meant}?"),
        None => format!("a {noun} takes {}", keys.join(", ")),
    }
}

fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or(("", name))
}

/// How many letters are wrong, missing, extra or swapped, if that is few enough to be an accident.
fn typos(typed: &str, name: &str) -> Option<usize> {
    let allowed = typed.chars().count().max(name.chars().count()) / LETTERS_PER_TYPO;
    Some(strsim::osa_distance(typed, name)).filter(|&typos| typos <= allowed)
}

fn is_abbreviation(a: &str, b: &str) -> bool {
    a.len().min(b.len()) >= MIN_PREFIX && (a.starts_with(b) || b.starts_with(a))
}

#[cfg(test)]
mod tests {
    use super::super::keys::KEYS;
    use super::*;

    fn key(typed: &str) -> Option<&'static str> {
        nearest(typed, KEYS.iter().map(|key| key.name))
    }

    #[test]
    fn synonyms_slips_and_wrong_sections_find_their_key() {
        for (typed, meant) in [
            ("rocket.mass", "rocket.dry_mass"),
            ("mass", "rocket.dry_mass"),
            ("rocket.Isp", "rocket.exhaust_speed"),
            ("boat.width", "boat.length"),
            ("rocket.feul", "rocket.fuel"),
            ("wrld.height", "world.height"),
            ("world.grav", "world.gravity"),
            ("cannon.gravty", "cannon.gravity"),
            ("sea.wave-height", "sea.wave_height"),
            ("world.fuel", "rocket.fuel"),
        ] {
            assert_eq!(key(typed), Some(meant), "{typed}");
        }
    }

    #[test]
    fn nothing_is_better_than_nonsense() {
        for typed in ["rocket.colour", "rocket.speed", "boat.mass", "start.z", "width", "banana", ""] {
            assert_eq!(key(typed), None, "{typed}");
        }
        assert_eq!(nearest("canyon", ["crosswind", "cliffs", "titan"]), None);
    }

    #[test]
    fn every_synonym_of_a_key_leads_to_it() {
        for (name, synonyms) in SYNONYMS.iter().filter(|(name, _)| name.contains('.')) {
            assert!(synonyms.iter().all(|synonym| key(synonym) == Some(name)), "{name}");
        }
    }
}
