use super::Shortcut::{At, Chord, Letter};
use super::*;

const COMMAND: Modifiers = Modifiers { shift: false, command: true };

fn pressing(key: Key, modifiers: Modifiers, symbols: &str) -> Input {
    let mut input = Input { layout: KeyboardLayout::typing(symbols), modifiers, ..Input::default() };
    input.key_down(key);
    input
}

#[test]
fn keys_go_by_their_place_and_hints_name_what_is_there() {
    for (symbols, label) in
        [(KeyboardLayout::FRENCH, "Z"), (KeyboardLayout::RUSSIAN, "W Ц"), (KeyboardLayout::GERMAN, "W")]
    {
        let mut input = pressing(Key::W, Modifiers::default(), symbols);
        assert_eq!(input.player_input().thrust, 1.0);
        input.bindings = input.bindings.with(&[(Action::Thrust, "w")]).unwrap();
        assert_eq!(input.label(Button::Bound(Action::Thrust)), Some(label));
    }
    assert_eq!(pressing(Key::W, COMMAND, KeyboardLayout::FRENCH).label(Button::SwitchAir), Some("Q"));
}

#[test]
fn chords_go_by_their_letter_and_press_no_other_shortcut() {
    const OTHERS: Button =
        Button::Key(&[Chord(Key::W), Chord(Key::Y), Letter(Key::Y), At(Key::W), At(Key::Y)]);
    const UNDO: Button = Button::Key(&[Chord(Key::Z)]);
    for (symbols, z) in [
        (KeyboardLayout::FRENCH, Key::W),
        (KeyboardLayout::GERMAN, Key::Y),
        (KeyboardLayout::RUSSIAN, Key::Z),
    ] {
        let input = pressing(z, COMMAND, symbols);
        assert!(input.pressed(UNDO) && !input.pressed(OTHERS), "{symbols}");
        assert!(input.label(UNDO).unwrap().ends_with("+Z"));
        assert!(pressing(Key::C, COMMAND, symbols).pressed(Button::Share));
        let input = pressing(Key::V, COMMAND, symbols);
        assert!(input.pressed(Button::Paste) && !input.pressed(Button::Watch));
    }
}

#[test]
fn ctrl_as_a_flight_key_leaves_the_other_keys_working() {
    assert!(pressing(Key::R, COMMAND, "").pressed(Button::Bound(Action::Retry)));
    assert!(pressing(Key::Enter, COMMAND, "").pressed(Button::Confirm));
}

#[test]
fn a_key_that_is_held_through_a_change_of_focus_is_not_pressed_again() {
    let mut input = pressing(Key::F11, Modifiers::default(), "");
    input.next_frame(PadFrame::default());
    input.lose_focus();
    input.key_repeats(Key::F11);
    let full_screen = Button::Bound(Action::FullScreen);
    assert!(input.held(full_screen) && !input.pressed(full_screen));
}

#[test]
fn only_macos_has_a_chord_for_full_screen() {
    let is_pressed = pressing(Key::F, COMMAND, "").pressed(Button::Bound(Action::FullScreen));
    assert_eq!(is_pressed, cfg!(target_os = "macos"));
}

#[test]
fn three_presses_within_one_frame_are_three_presses_in_their_order() {
    let mut input = Input::default();
    for key in [Key::Down, Key::Down, Key::Down, Key::Enter] {
        input.key_down(key);
        input.key_up(key);
    }
    let frames = [(); 5].map(|()| {
        let pressed = input.any_key();
        input.next_frame(PadFrame::default());
        pressed
    });
    assert_eq!(frames, [Some(Key::Down), Some(Key::Down), Some(Key::Down), Some(Key::Enter), None]);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let (mut input, pad) = (
        Input::default(),
        PadFrame { throttle: 1.0, pressed: vec![PadButton::South], ..PadFrame::default() },
    );
    input.lose_focus();
    input.next_frame(pad.clone());
    assert!(!input.pressed(Button::Confirm) && input.player_input().thrust == 0.0);
    input.regain_focus();
    input.next_frame(pad);
    assert!(input.pressed(Button::Confirm) && input.player_input().thrust == 1.0);
}

#[test]
fn a_character_that_follows_a_backspace_within_a_frame_comes_after_it() {
    let mut input = Input::default();
    input.type_character('a');
    input.key_down(Key::Backspace);
    input.type_character('b');
    assert_eq!((input.typed.as_str(), input.any_key()), ("a", Some(Key::Backspace)));
    input.next_frame(PadFrame::default());
    assert_eq!((input.typed.as_str(), input.any_key()), ("b", None));
}
