//! Reads gamepads through the gilrs library.

use gilrs::ev::filter::{Jitter, axis_dpad_to_button};
use gilrs::{Axis, Button, Event, EventType, Filter, Gilrs, GilrsBuilder};

use super::pads::{PadControl, Reading, is_ignored};
use crate::files::PadButton;

pub(super) struct Driver {
    gilrs: Option<Gilrs>,
    /// The devices that Steam has asked games to ignore, and those that it has asked them to use alone.
    steam_lists: [String; 2],
}

impl Driver {
    pub(super) fn open() -> Self {
        let builder = GilrsBuilder::new().with_force_feedback(false);
        let names = ["SDL_GAMECONTROLLER_IGNORE_DEVICES", "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"];
        Self {
            gilrs: builder.with_default_filters(false).set_update_state(false).build().ok(),
            steam_lists: names.map(|name| std::env::var(name).unwrap_or_default()),
        }
    }

    pub(super) fn readings(&mut self) -> impl Iterator<Item = Reading> {
        let [ignored, only] = &self.steam_lists;
        let events = std::iter::from_fn(|| {
            let gilrs = self.gilrs.as_mut()?;
            let event = next_event(gilrs)?;
            let pad = gilrs.gamepad(event.id);
            let is_wanted = pad
                .vendor_id()
                .zip(pad.product_id())
                .is_none_or(|ids| !is_ignored(ids.into(), ignored, only));
            Some(is_wanted.then_some(event))
        });
        events.flatten().filter_map(reading)
    }
}

/// Reads an event through gilrs's default filters, except for its dead zone. That filter would add to the game's own
/// dead zone, and on Windows it drops a button's first press.
fn next_event(gilrs: &mut Gilrs) -> Option<Event> {
    let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs).filter_ev(&Jitter::new(), gilrs)?;
    gilrs.update(&event);
    Some(event)
}

fn reading(event: Event) -> Option<Reading> {
    let (control, value) = match event.event {
        // gilrs sends this for digital buttons too, after each press and release.
        EventType::ButtonChanged(button, value, _) => (control(button)?, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => (PadControl::StickX, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => (PadControl::StickY, value),
        EventType::Disconnected => (PadControl::Unplugged, 1.0),
        _ => return None,
    };
    Some(Reading { pad: event.id.into(), control, value })
}

fn control(button: Button) -> Option<PadControl> {
    Some(PadControl::Button(match button {
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    }))
}
