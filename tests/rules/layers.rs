//! Dependencies point one way, between layers and between files, and only the window names the graphics library.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources::{Module, Sources};

/// The layers, from the bottom up. A module may use the modules on earlier rows. `common` holds the tests' helpers.
const LAYERS: [&[&str]; 12] = [
    &["physics", "budget", "command_words", "file_format", "common"],
    &["geometry"],
    &["config", "random"],
    &["flight"],
    &["pilot"],
    &["replay"],
    &["modes"],
    &["coach"],
    &["files"],
    &["editor", "fuzzing"],
    &["app"],
    &["cli"],
];

fn layer(module: &str) -> usize {
    // The crate's root re-exports these modules from the layers that define them.
    let module = match module {
        "trajectory" | "classic" => "modes",
        "learning" => "pilot",
        "collision" => "flight",
        other => other,
    };
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("give `crate::{module}` a place in LAYERS, and a `use` of its own"))
}

/// Lists the top module, the path and the code of every file except the crate's root.
fn files(sources: &Sources) -> impl Iterator<Item = (&str, String, &str)> {
    sources.iter().filter_map(|(module, code)| Some((module.first()?.as_str(), module.join("/"), code)))
}

#[test]
fn dependencies_point_one_way() {
    for (top, path, code) in files(&Sources::of_the_crate()) {
        for rest in code.split("crate::").skip(1) {
            let named = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(named == top || layer(named) < layer(top), "{path} names {named}");
        }
    }
}

#[test]
fn only_the_window_names_macroquad() {
    for (top, path, code) in files(&Sources::of_the_crate()) {
        let names_it = code.contains("macroquad") || code.contains("miniquad");
        assert!(top == "app" || !names_it, "{path} names macroquad");
    }
}

/// Describes the imports between sibling modules that are part of a cycle. A folder counts as one sibling, together
/// with everything in it. A folder's `mod.rs` is not a sibling of the folder's files, and tests may import anything.
fn circles(sources: &Sources) -> Vec<String> {
    let mut imports: BTreeMap<(Module, Module), BTreeSet<String>> = BTreeMap::new();
    for (user, _) in sources.iter().filter(|(module, _)| !module.iter().any(|name| name == "tests")) {
        for (owner, item) in sources.named_by(user) {
            let shared = user.iter().zip(&owner).take_while(|(one, other)| one == other).count();
            if let (Some(from), Some(to)) = (user.get(..=shared), owner.get(..=shared)) {
                let why =
                    if user == from { item } else { format!("{item} in {}", user[shared + 1..].join("/")) };
                imports.entry((from.into(), to.into())).or_default().insert(why);
            }
        }
    }
    let leads = |start: &Module, end: &Module| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(module) = open.pop() {
            let unseen = imports.keys().filter(|(from, to)| from == module && seen.insert(to));
            open.extend(unseen.map(|(_, to)| to));
        }
        seen.contains(end)
    };
    let circular = imports.iter().filter(|((from, to), _)| leads(to, from));
    let describe = |((from, to), items): (&(Module, Module), &BTreeSet<String>)| {
        let examples = Vec::from_iter(items.iter().take(5).map(String::as_str));
        format!("{} -> {}: {}", from.join("/"), to.join("/"), examples.join(", "))
    };
    circular.map(describe).collect()
}

#[test]
fn sibling_files_do_not_import_each_other_in_a_circle() {
    let circles = circles(&Sources::of_the_crate());
    assert!(circles.is_empty(), "these imports form circles:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_folders_and_re_exports() {
    let with_sea = |sea| {
        Sources::new([
            ("lib.rs", ""),
            ("world/mod.rs", "pub use boat::{Boat as Ship, deck::Deck};\npub struct World;"),
            ("world/boat/mod.rs", "pub struct Boat;"),
            ("world/boat/deck.rs", "fn roll() { crate::world::sea::slope() }"),
            ("world/sea.rs", sea),
        ])
    };
    assert_eq!(circles(&with_sea("use super::World;")), [""; 0]);
    assert_eq!(
        circles(&with_sea("use super::{Ship, World};")),
        ["world/boat -> world/sea: slope in deck", "world/sea -> world/boat: Ship"]
    );
}
