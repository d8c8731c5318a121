use super::*;
use crate::files::{Action, Bindings, PadButton, Quality, Settings, TextSize, Zoom};

const SAMPLE_1: &str = include_str!("../../../tests/samples/settings-1.toml");
const SAMPLE_2: &str = include_str!("../../../tests/samples/settings-2.toml");
const SAMPLE_3: &str = include_str!("../../../tests/samples/settings-3.toml");

#[test]
fn each_sample_opens_however_it_was_saved() {
    let mut expected = Settings {
        volume: 35,
        full_screen: true,
        zoom: Zoom::Gentle,
        reduced_motion: true,
        text_size: TextSize::Large,
        quality: Quality::Low,
        show_path: false,
        show_burn_cue: false,
        cue_sound: false,
        ..Settings::default()
    };
    expected.keys = expected.keys.with(&[(Action::Retry, "Backspace")]).unwrap();
    let second = Settings { music_volume: 20, unlock_all: true, ..expected.clone() };
    let mut third = Settings {
        game_speed: 70,
        strong_hull: true,
        self_levelling: true,
        hold_height: true,
        stick_dead_zone: 25,
        sensitivity: 150,
        ..second.clone()
    };
    third.buttons.bind(Action::Thrust, PadButton::LeftBumper);
    for (sample, expected) in [(SAMPLE_1, expected), (SAMPLE_2, second), (SAMPLE_3, third)] {
        let retyped = format!(
            "\u{feff}{}",
            sample.replace('\n', "\r\n").replace("35", "35.0").replace("low", "Low").replace("west", "West")
        );
        for file in [sample, &retyped] {
            let (_home, folders) = home_with(Folders::settings_file, file);
            assert_eq!(Settings::load(&folders), (expected.clone(), vec![]));
        }
    }
}

#[test]
fn an_older_file_that_has_a_use_for_h_keeps_it() {
    let (_home, folders) = home_with(Folders::settings_file, SAMPLE_2.replace("\"N\"", "\"H\""));
    let (settings, notices) = Settings::load(&folders);
    assert_eq!([settings.keys.of(Action::NewFlight), settings.keys.of(Action::HoldHeight)], [["H"], ["J"]]);
    assert!(notices.is_empty());
}

#[test]
fn two_copies_keep_each_others_changes() {
    let (_home, folders) = home();
    let (before, notices) = Settings::load(&folders);
    assert_eq!((&before, notices), (&Settings::default(), vec![]));
    let mut first = Settings { volume: 10, ..before.clone() };
    first.keys = first.keys.with(&[(Action::Cut, "X")]).unwrap();
    assert!(first.save(&before, &folders).is_empty());
    assert!(Settings { zoom: Zoom::Off, ..before.clone() }.save(&before, &folders).is_empty());
    assert_eq!(Settings::load(&folders).0, Settings { zoom: Zoom::Off, ..first });
}

#[test]
fn a_bad_value_costs_only_itself_and_outlasts_a_save() {
    let good = Settings {
        zoom: Zoom::Off,
        keys: Bindings::default().with(&[(Action::Cut, "X")]).unwrap(),
        ..Settings::default()
    };
    for (setting, binding, cause) in [
        ("volume = 101", "", "volume = 101: it must be a whole number from 0 to 100"),
        ("music_volume = -1", "", "0 to 100"),
        ("game_speed = 10", "", "50 to 100"),
        ("buttons.thrust = 'up'", "", "south"),
        ("volme = 3", "", "volme"),
        ("quality = 'best'", "", "medium"),
        ("show_path = 'no'", "", "show_path"),
        ("version = 'two'", "", "version"),
        ("quality = low", "", "line 2, `quality = low`"),
        ("volume = 50%", "", "line 2"),
        ("zoom = 'gentle'", "", "line 2"),
        ("", "left = ['x']", "both Left and Cut"),
        ("", "thrust = ['R']", "Retry is left with no key"),
        ("", "left = 'J'", "keys.left"),
        ("", "jump = ['J']", "jump"),
        ("", "left = ['J'", "line 7"),
    ] {
        let typed = format!(
            "zoom = 'off'\r\n{setting}\r\n[keys]\r\ncut = [\r\n'X', 'Down', 'S',\r\n]\r\n{binding}\r\n"
        );
        let (_home, folders) = home_with(Folders::settings_file, typed);
        let (settings, notices) = Settings::load(&folders);
        assert_eq!(settings, good, "{setting}{binding}");
        assert_one_notice(&notices, cause);

        let changed = Settings { cue_sound: false, ..settings.clone() };
        assert_eq!((changed.save(&settings, &folders), Settings::load(&folders).0), (vec![], changed));
        let saved = text(folders.settings_file());
        assert!(saved.contains(&format!("{setting}{binding}")), "the bad line is kept, so it can be mended");
    }
}

#[test]
fn a_file_with_no_setting_in_it_is_set_aside_under_its_own_name_with_the_cause() {
    let (home, folders) = home();
    let dotted = "a.b.c.d = 1\n".repeat(80_000);
    let cases = [("\nvolume = = 3", "line 2"), ("\0\0\0", "line 1"), (&dotted, "keys")];
    for (number, (damaged, cause)) in (1..).zip(cases) {
        fs::write(folders.settings_file(), damaged).unwrap();
        let (settings, notices) = Settings::load(&folders);
        assert_eq!(settings, Settings::default());
        assert_one_notice(&notices, cause);
        assert!(text(home.path().join(format!("settings.toml.damaged-{number}"))) == damaged);
    }
}

#[test]
fn a_newer_file_is_left_as_it_is() {
    let newer = "version = 4\nvolume = { music = 3 }";
    let (_home, folders) = home_with(Folders::settings_file, newer);
    let (settings, notices) = Settings::load(&folders);
    assert_one_notice(&notices, "newer");
    assert_one_notice(&Settings { volume: 1, ..settings.clone() }.save(&settings, &folders), "newer");
    assert_eq!(text(folders.settings_file()), newer);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (home, folders) = home();
    let real = home.path().join("dotfile.toml");
    fs::write(&real, "").unwrap();
    std::os::unix::fs::symlink(&real, folders.settings_file()).unwrap();
    Settings { volume: 1, ..Settings::default() }.save(&Settings::default(), &folders);
    assert!(text(real).contains("volume = 1\n"));
}

#[test]
fn keys_that_were_chosen_by_their_symbols_move_to_their_places_once() {
    let french = |name: &str| {
        let swaps = [("A", "Q"), ("Q", "A"), ("W", "Z"), ("Z", "W")];
        swaps.iter().find(|(symbol, _)| *symbol == name).map_or(name, |(_, place)| place).to_owned()
    };
    let mut settings = Settings::default();
    settings.move_keys_to_places(french);
    assert_eq!(settings, Settings::default());

    settings.keys = settings.keys.with(&[(Action::Retry, "Z")]).unwrap();
    for _ in 0..2 {
        settings.move_keys_to_places(french);
        assert_eq!(settings.keys.of(Action::Retry), ["W", "R"]);
        assert_eq!(settings.keys.of(Action::Thrust), ["Up", "Space"]);
        assert_eq!(settings.keys.of(Action::Left), ["Left", "A"]);
    }
}
