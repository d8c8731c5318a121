use super::*;
use crate::config::{DEFAULTS, Layer, keys::KEYS};

#[test]
fn the_manual_lists_every_key_with_its_true_default_and_range() {
    let (_, manual) = include_str!("../../../docs/making/tuning.md").split_once("## Keys").unwrap();
    let defaults = Layer::parse("", DEFAULTS).unwrap().settings;
    for key in KEYS {
        let default = defaults.iter().find(|setting| setting.key.name == key.name);
        let default = default.map_or("none".into(), |setting| brief(&setting.value));
        let range = match &key.kind {
            Kind::Number(range) | Kind::Whole(range) => format!("{range} |"),
            Kind::Choice(words) => format!("{} |", words.join(", ")),
            Kind::Text { most } => format!("{most} characters |"),
            Kind::Flag => "true, false |".into(),
            _ => String::new(),
        };
        let row = format!("| `{}` | {default} | {range}", key.name);
        assert!(manual.contains(&row), "docs/making/tuning.md needs a row that begins: {row}");
    }
    assert_eq!(manual.lines().filter(|line| line.starts_with("| `")).count(), KEYS.len());
}

#[test]
fn the_default_file_explains_every_key_with_its_true_range() {
    for key in KEYS {
        let Some((section, name)) = key.name.split_once('.') else { continue };
        let (_, section) = DEFAULTS.split_once(&format!("\n[{section}]\n")).expect(key.name);
        let lines: Vec<_> = section.lines().take_while(|line| !line.starts_with('[')).collect();
        let assignment = format!("{name} = ");
        let place = lines
            .iter()
            .position(|line| line.trim_start_matches("# ").starts_with(&assignment))
            .expect(key.name);
        let comment = lines[place - 1];
        match &key.kind {
            Kind::Number(range) | Kind::Whole(range) => {
                assert!(comment.ends_with(&format!(". {range}")), "{}: {comment}", key.name);
            }
            Kind::Choice(words) => {
                let comments = lines[..place].rsplit(|line| line.contains(" = ")).next().unwrap().concat();
                assert!(words.iter().all(|word| comments.contains(word)), "{}", key.name);
            }
            _ => assert!(comment.starts_with('#')),
        }
    }
}
