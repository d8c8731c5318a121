use super::pads::PadControl::{self, *};
use super::pads::{PadFrame, PadSettings, Pads, Reading, next_frame};
use crate::files::PadButton::{self, *};
use crate::files::{Action, Settings};

fn feed(pads: &mut Pads, pad: usize, moves: &[(PadControl, f32)]) -> PadFrame {
    next_frame(
        pads,
        moves.iter().map(|&(control, value)| Reading { pad, control, value }),
        &PadSettings::default(),
    )
}

fn after(moves: &[(PadControl, f32)]) -> PadFrame {
    feed(&mut Pads::new(), 0, moves)
}

#[test]
fn the_trigger_is_an_analogue_throttle_and_south_is_a_full_one() {
    assert!((after(&[(Button(RightTrigger), 0.52)]).throttle - 0.5).abs() < 1e-6);
    assert_eq!(after(&[(Button(RightTrigger), 1.0)]).throttle, 1.0);
    assert_eq!(after(&[(Button(RightTrigger), 0.3), (Button(South), 1.0)]).throttle, 1.0);
}

#[test]
fn a_worn_pad_at_rest_does_nothing() {
    let rest = [
        (StickX, 0.12),
        (StickY, -0.1),
        (Button(RightTrigger), 0.03),
        (Button(LeftTrigger), 0.2),
        (StickX, f32::NAN),
    ];
    assert_eq!(after(&rest), PadFrame::default());
}

#[test]
fn the_stick_grows_from_the_dead_zone_to_one() {
    assert!((0.001..0.02).contains(&after(&[(StickX, 0.16)]).stick[0]));
    assert_eq!(after(&[(StickX, -1.0), (StickY, 0.1)]).stick, [-1.0, 0.0]);
    assert_eq!(after(&[(Button(Left), 1.0), (Button(Up), 1.0), (StickY, 1.0)]).stick, [-1.0, 1.0]);
}

#[test]
fn a_tap_within_a_frame_counts_once_and_a_hold_does_not_repeat() {
    for button in PadButton::ALL {
        let mut pads = Pads::new();
        assert_eq!(feed(&mut pads, 0, &[(Button(button), 1.0), (Button(button), 0.0)]).pressed, [button]);
        assert_eq!(feed(&mut pads, 0, &[(Button(button), 1.0)]).pressed, [button]);
        assert_eq!(feed(&mut pads, 0, &[(StickX, 0.2)]).pressed, []);
    }
}

#[test]
fn a_trembling_stick_presses_once_until_it_comes_back() {
    let path = [0.5, 0.65, 0.55, 0.7, 0.4, 0.9, 0.2, 0.8, -0.8].map(|lean| (StickY, lean));
    assert_eq!(after(&path).pressed, [Up, Up, Down]);
    assert_eq!(after(&[(StickX, -1.0), (StickX, 1.0)]).pressed, [Left, Right]);
}

#[test]
fn unplugging_releases_everything_and_is_told_once() {
    let mut pads = Pads::new();
    feed(&mut pads, 0, &[(Button(RightTrigger), 1.0), (Button(LeftTrigger), 1.0), (StickX, 1.0)]);
    let held = PadFrame { throttle: 1.0, stick: [1.0, 0.0], cut: true, ..PadFrame::default() };
    assert_eq!(feed(&mut pads, 0, &[]), held);
    assert_eq!(feed(&mut pads, 0, &[(Unplugged, 1.0)]), PadFrame { unplugged: true, ..PadFrame::default() });
    assert_eq!(feed(&mut pads, 0, &[]), PadFrame::default());
}

#[test]
fn a_second_pad_does_not_disturb_the_first() {
    let mut pads = Pads::new();
    feed(&mut pads, 0, &[(Button(RightTrigger), 1.0)]);
    assert!(!feed(&mut pads, 1, &[(Unplugged, 1.0)]).unplugged);
    assert_eq!(feed(&mut pads, 1, &[(Button(RightTrigger), 0.0)]).throttle, 1.0);
}

#[test]
fn the_settings_choose_the_buttons_and_shape_the_stick() {
    let mut settings = Settings { stick_dead_zone: 40, sensitivity: 50, ..Settings::default() };
    settings.buttons.bind(Action::Thrust, LeftTrigger);
    settings.buttons.bind(Action::Retry, South);
    let after = |control, value| {
        next_frame(&mut Pads::new(), [Reading { pad: 0, control, value }], &PadSettings::of(&settings))
    };
    assert_eq!(
        [LeftTrigger, RightTrigger, South].map(|button| after(Button(button), 1.0).throttle),
        [1.0, 0.0, 0.0]
    );
    assert!(after(Button(RightTrigger), 1.0).cut);
    assert_eq!(
        [0.4, -0.7, 1.0].map(|lean| (100.0 * after(StickX, lean).stick[0]).round()),
        [0.0, -25.0, 100.0]
    );
}

#[test]
fn a_pad_that_shows_up_twice_steers_once_and_steam_s_lists_are_obeyed() {
    let mut pads = Pads::new();
    let alone = feed(&mut pads, 0, &[(StickX, 0.5)]).stick;
    assert_eq!(feed(&mut pads, 1, &[(StickX, 0.5)]).stick, alone);
    let lists = [("0x054C/0x05C4,0x045e/0x02d1", ""), ("0x045e/0x02d1", ""), ("", "0x28de/0x11ff"), ("", "")];
    assert_eq!(
        lists.map(|(ignored, only)| super::pads::is_ignored([0x054c, 0x05c4], ignored, only)),
        [true, false, true, false]
    );
}
