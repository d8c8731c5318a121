//! Draws the viewer: the flight, the keys as they were pressed, and the time bar.

use super::{FOOTER, SPEEDS, TIME_BAR, Viewer};
use crate::app::input::Button;
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::screens::hud::{self, Banner};
use crate::app::ui::{Block, Figure, Hint, Stack, Ui, centred, flight_name, flown_by, headline, stopwatch};
use crate::files::Action;
use crate::flight::Controls;

/// The number of samples along the time bar that show when the engine burned.
const BURN_MARKS: usize = 240;

impl Viewer {
    pub(super) fn draw_picture(&self, ui: &mut Ui) {
        let replay = self.playback.replay();
        hud::draw_view(ui, &self.view, self.crash.as_ref());
        ui.keep_clear(Rect::new(0.0, ui.size.y - FOOTER, ui.size.x, FOOTER));
        hud::draw_instruments(ui, &self.view);
        let (name, who) = match self.crash {
            Some(_) => ("The save", "flown by the autopilot".into()),
            None => (flight_name(replay), flown_by(replay)),
        };
        let keys = self.keys(ui);
        hud::draw_heading(ui, name, &[&format!("replay, {who}")], Some(keys));
        if self.clock < self.playback.duration() {
            self.map.draw(ui, &self.view);
            hud::draw_readout(ui, &self.view);
            hud::draw_target_marker(ui, &self.view);
            hud::draw_deck_labels(ui, &self.view);
        } else {
            let (words, color) = headline(&replay.verdict);
            let words = Figure::of_replay(replay).map_or(words.into(), |figure| format!("{words}: {figure}"));
            Banner::new().pill(ui, &words, TextStyle::TITLE.sized(26.0).color(color)).draw(ui);
        }
        hud::draw_speeches(ui, &self.view);
        self.crash.iter().for_each(|crash| crash.draw_name(ui, &self.view));
        self.draw_time_bar(ui);

        let is_stopped = self.paused || self.clock >= self.playback.duration();
        let play = Hint(&[Button::Alternate], if is_stopped { "play" } else { "pause" });
        let scrub =
            [Hint(&[Button::Left, Button::Right], "scrub"), Hint(&[Button::Up, Button::Down], "speed")];
        let race = self.can_race.then_some(Hint(
            if ui.input.label(Button::Race).is_some() { &[Button::Race] } else { &[Button::Confirm] },
            "race",
        ));
        let delete = self.kept.as_ref().map(|_| Hint(&[Button::Remove], "delete"));
        let first = [Some(play), race, Some(Hint(&[Button::Share], "share")), delete].into_iter().flatten();
        ui.hints(&first.chain(scrub).chain([Hint::BACK]).collect::<Vec<_>>());
        self.deletion.iter().for_each(|deletion| deletion.draw(ui));
    }

    /// A block that shows the recorded controls as presses of the player's own keys, and its width.
    fn keys(&self, ui: &Ui) -> (f32, Block<'static>) {
        const GAP: f32 = 5.0;
        let flying = self.clock < self.playback.duration();
        let controls = if flying { self.playback.controls(self.clock) } else { Controls::NONE };
        // An idling engine has a tiny throttle with no key held, so thrust needs a threshold too.
        let keys = [
            (Action::Left, controls.steer() < -0.05),
            (Action::Thrust, controls.throttle() > 0.01),
            (Action::Right, controls.steer() > 0.05),
        ];
        let caps = keys.map(|(action, held)| {
            let label = ui.input.label(Button::Bound(action)).unwrap_or_default().to_owned();
            Block::new(ui.cap_width(&label), move |ui, cell| {
                _ = ui.cap(&label, vec2(cell.x, cell.y + 20.5), held)
            })
        });
        let row = Stack::row().gap(GAP).with_all(caps);
        let width = row.length();
        let block = Block::new(43.0, move |ui, area| {
            let area = Rect { x: area.right() - width, w: width, ..area };
            row.draw(ui, area);
            ui.gauge(Rect { y: area.y + 38.5, h: 4.0, ..area }, controls.throttle() as f32, Color::FLAME);
        });
        (width, block)
    }

    fn draw_time_bar(&self, ui: &mut Ui) {
        let (end, handover) = (self.playback.duration(), self.playback.handover());
        let bar = centred(vec2(ui.size.x / 2.0, ui.size.y - 49.0), vec2((ui.size.x - 220.0).min(760.0), 5.0));
        let x = |clock: f64| bar.x + bar.w * (clock / end.max(1e-9)) as f32;
        let played = (self.clock / end.max(1e-9)) as f32;
        ui.gauge(bar, played, Color::DIM);
        ui.grid(BURN_MARKS, 2, |mark, row| {
            let clock = end * mark as f64 / (BURN_MARKS - 1) as f64;
            let throttle = self.playback.controls(clock).throttle() as f32;
            (vec2(x(clock), bar.y + row as f32 * bar.h), Color::FLAME.fade(throttle.sqrt()))
        });
        ui.line(vec2(x(handover), bar.y - 4.0), vec2(x(handover), bar.bottom() + 4.0), 1.5, Color::SAFE);
        ui.knob(TIME_BAR, bar, played);

        let style = TextStyle::STRONG.sized(14.0).shadowed();
        let time = match self.clock {
            clock if clock < handover => "boost".into(),
            clock if clock >= end => stopwatch(self.playback.replay().verdict.time),
            clock => stopwatch(clock - handover),
        };
        ui.text(&time, vec2(bar.x - 16.0, bar.center().y), style.right());
        let speed = if self.paused { "paused" } else { SPEEDS[self.speed].1 };
        ui.text(speed, vec2(bar.right() + 16.0, bar.center().y), style);
    }
}
