//! Whether the pads, the route, the stars and the start fit the world.

use super::Misfit;
use crate::config::{BOAT_NAME, Constants, PadConfig, nearest};
use crate::geometry::polygon;

pub(super) fn check(config: &Constants) -> Result<(), Misfit> {
    if !config.has_boat() && config.pads.is_empty() {
        let problem =
            "with no boat there is nothing to land on; add a pad, such as pads = [{ x = 400, width = 60 }]";
        return Err(Misfit::of(&["boat.present"], problem.into()));
    }
    let ground = if config.pads.is_empty() { None } else { config.given_ground() };
    for (index, pad) in config.pads.iter().enumerate() {
        check_pad(config, pad, ground.as_deref())
            .map_err(|problem| Misfit { item: Some(index), ..Misfit::of(&["pads"], problem) })?;
    }
    for (index, name) in config.landing.route.iter().enumerate() {
        check_deck(config, name).map_err(|problem| Misfit {
            item: Some(index),
            ..Misfit::of(&["landing.route"], format!("stop {}: {problem}", index + 1))
        })?;
    }
    let stars: [(&'static [&str], _); 2] = [
        (&["mission.second_star"], &config.mission.second_star),
        (&["mission.third_star"], &config.mission.third_star),
    ];
    for (key, star) in stars {
        if let Some(name) = star.as_ref().and_then(|star| star.deck.as_ref()) {
            check_deck(config, name).map_err(|problem| Misfit::of(key, problem))?;
        }
    }
    check_start(config)
}

fn check_pad(config: &Constants, pad: &PadConfig, ground: Option<&[f64]>) -> Result<(), String> {
    let (span, width, name) = (pad.span(), f64::from(config.world.width), &pad.name);
    if span.left < 0.0 || span.right > width {
        return Err(format!(
            "\"{name}\" reaches from x = {} to {} m, outside the world; it must lie within 0 to {width} m",
            span.left, span.right
        ));
    }
    let highest = ground.map(|ground| ground[span.columns_within()].iter().copied().fold(f64::MIN, f64::max));
    let water = config.terrain.water_level;
    if let Some(y) = pad.y {
        // Rounded up, so that the height in the message is one that would do.
        if let Some(least) =
            highest.filter(|&top| top > y.max(water)).map(|top| libm::ceil(top * 100.0) / 100.0)
        {
            return Err(format!(
                "\"{name}\" is buried: y is {y} m and the ground there reaches {least} m; raise y, or leave it out"
            ));
        }
        if y < water {
            return Err(format!(
                "\"{name}\" is buried: y is {y} m, below terrain.water_level ({water} m); raise y, or leave it out"
            ));
        }
    }
    let top = pad.y.or(highest.map(|highest| config.pad_top_over(highest)));
    let rock =
        top.and_then(|y| config.rocks.iter().position(|rock| polygon::covers(&rock.points, [pad.x, y])));
    match rock {
        Some(rock) => {
            Err(format!("\"{name}\" is buried in rock {}; move it, or give it a y on top", rock + 1))
        }
        None => Ok(()),
    }
}

fn check_deck(config: &Constants, name: &str) -> Result<(), String> {
    let pads = config.pads.iter().map(|pad| pad.name.as_str());
    let decks: Vec<_> = config.has_boat().then_some(BOAT_NAME).into_iter().chain(pads).collect();
    if decks.contains(&name) {
        return Ok(());
    }
    if name == BOAT_NAME {
        return Err("there is no boat, since boat.present is false; name a pad".into());
    }
    const MOST_LISTED: usize = 8;
    let advice = match nearest(name, decks.iter().copied()) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None if decks.len() > MOST_LISTED => format!("the decks are {}…", decks[..MOST_LISTED].join(", ")),
        None => format!("the decks are {}", decks.join(", ")),
    };
    Err(format!("no pad is named \"{name}\"; {advice}"))
}

fn check_start(config: &Constants) -> Result<(), Misfit> {
    let Some(name) = &config.start.on else { return Ok(()) };
    check_deck(config, name).map_err(|problem| Misfit::of(&["start.on"], problem))?;
    if config.start.is_in_mid_air() {
        return Err(Misfit::of(
            &[
                "start.on",
                "start.x",
                "start.y",
                "start.vx",
                "start.vy",
                "start.tilt",
                "start.spread",
                "start.speed_spread",
            ],
            "start.on stands the rocket on a deck, and takes no other start key; keep one or the other"
                .into(),
        ));
    }
    if config.landing.route.is_empty() && config.pads.len() + usize::from(config.has_boat()) < 2 {
        return Err(Misfit::of(
            &["start.on"],
            "coming back to this deck is only a stop, so the world needs another deck; add a pad, or a landing.route"
                .into(),
        ));
    }
    Ok(())
}
