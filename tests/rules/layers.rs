//! Dependencies point one way, and only the window names the graphics library.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A module may name those on earlier rows. `any` is the tests' source of random configs.
const LAYERS: [&[&str]; 12] = [
    &["physics", "format", "any"],
    &["geometry"],
    &["config", "random"],
    &["flight", "classic"],
    &["pilot", "cannon"],
    &["replay", "learning"],
    &["mission", "playability", "voyage", "school"],
    &["forecast", "code"],
    &["store"],
    &["editor", "fuzzing"],
    &["app"],
    &["cli"],
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each file but the crate's two roots: its top module, its path and its code.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |path: PathBuf| {
        let module = path.strip_prefix(&root).unwrap().iter().next()?.to_str()?.replace(".rs", "");
        let text = fs::read_to_string(&path).ok()?;
        let code: String = text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect();
        (!["lib", "main"].contains(&&*module)).then_some((module, path, code))
    };
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "rs");
    let sources: Vec<_> = files_under(&root).into_iter().filter(is_rust).filter_map(source).collect();
    assert!(sources.len() > LAYERS.len(), "the sources were not found");
    sources
}

fn layer(module: &str) -> usize {
    // The crate's root passes these two on.
    let module = match module {
        "trajectory" => "cannon",
        "collision" => "flight",
        other => other,
    };
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("give `crate::{module}` a place in LAYERS, and a `use` of its own"))
}

#[test]
fn dependencies_point_one_way() {
    for (module, path, code) in sources() {
        for rest in code.split("crate::").skip(1) {
            let named = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(named == module || layer(named) < layer(&module), "{} names {named}", path.display());
        }
    }
}

#[test]
fn only_the_window_names_macroquad() {
    for (module, path, code) in sources() {
        let names_it = code.contains("macroquad") || code.contains("miniquad");
        assert!(module == "app" || !names_it, "{} names macroquad", path.display());
    }
}
