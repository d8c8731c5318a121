//! Keeps panels off the rocket, the boat and one another. A corner panel stays put and fades. Of the panels that can
//! move, the one that is placed first has the first choice.

use super::{MARGIN, Ui};
use crate::app::paint::{Rect, Vec2, ease, gap_between, mix, vec2};

/// The minimum gap between a panel and anything else, in points.
const CLEARANCE: f32 = 2.0;
/// A panel returns to a better place only once that place has been free for this many seconds, so that it does not
/// flicker.
const RETURN_S: f32 = 0.7;
const FADE_S: f32 = 0.15;
/// A panel's place is forgotten once the panel has not been drawn for this many seconds.
const FORGET_S: f32 = 0.3;

/// A pinned panel fades out over this distance from whatever it would cover, in points.
const FADE_DISTANCE: f32 = 22.0;
/// The opacity that is left to a pinned panel which lies over the craft's path.
const OVER_THE_PATH: f32 = 0.35;

/// The panels that can move. Each is remembered from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PanelId {
    Readout,
    Target,
    Cue,
    Banner,
    Chart,
    Report,
    Notices,
    Daily,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    /// The index of the panel's place among its candidates. It is one past the last while the panel is hidden.
    index: usize,
    /// When the panel moved here, when it was last in its best free place, and when it was last drawn, on the [`Ui`]'s
    /// clock.
    arrived: f32,
    last_best: f32,
    last_drawn: f32,
}

/// Where a panel goes in this frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub area: Rect,
    opacity: f32,
}

impl Spot {
    pub fn fixed(area: Rect) -> Self {
        Self { area, opacity: 1.0 }
    }

    pub fn draw(self, ui: &mut Ui, draw: impl FnOnce(&mut Ui, Rect)) {
        ui.faded(self.opacity, |ui| draw(ui, self.area));
    }
}

impl Ui<'_> {
    /// Reserves `area`, so that nothing placed later covers it.
    pub fn keep_clear(&mut self, area: Rect) {
        self.memory.taken.push(area);
    }

    /// Reserves the `area` of something that the player must see, so that even a pinned panel gives way to it.
    pub fn keep_in_sight(&mut self, area: Rect) {
        self.memory.subjects.push(area);
        self.keep_clear(area);
    }

    /// Says which way the craft is going, so that panels can keep off it.
    pub fn set_path(&mut self, points: impl Iterator<Item = Vec2>) {
        self.memory.path.extend(points);
    }

    fn distance_to_path(&self, area: Rect) -> f32 {
        let gaps = self.memory.path.iter().map(|at| gap_between(area, Rect::new(at.x, at.y, 0.0, 0.0)));
        gaps.fold(f32::INFINITY, f32::min)
    }

    /// Draws a panel that never moves. It fades out before it would cover anything reserved, and thins over the path.
    pub fn pin(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let to_subject = self.memory.subjects.iter().map(|&subject| gap_between(area, subject));
        let clear = ease(0.0, FADE_DISTANCE, to_subject.fold(f32::INFINITY, f32::min));
        let off_the_path = mix(OVER_THE_PATH, 1.0, ease(-FADE_DISTANCE, 0.0, self.distance_to_path(area)));
        let is_free = self.distance_to_reserved(area) >= 0.0;
        self.keep_clear(area);
        self.faded(clear * off_the_path * f32::from(is_free), draw);
    }

    /// Like [`Self::place`], but passes over the places that lie on the craft's path, if any other is free.
    pub fn place_off_the_path(&mut self, panel: PanelId, places: &[Rect]) -> Option<Spot> {
        const NOWHERE: Rect = Rect::new(-1.0, -1.0, 0.0, 0.0);
        let is_off = |area: Rect| self.distance_to_path(area) >= 3.0 * CLEARANCE;
        let has_choice = places.iter().any(|&area| is_off(area) && self.is_free(area));
        let places: Vec<_> =
            places.iter().map(|&area| if is_off(area) || !has_choice { area } else { NOWHERE }).collect();
        self.place(panel, &places)
    }

    fn is_free(&self, area: Rect) -> bool {
        self.holds(area) && self.distance_to_reserved(area) >= CLEARANCE
    }

    /// The distance from `area` to the nearest reserved area, in points.
    pub fn distance_to_reserved(&self, area: Rect) -> f32 {
        self.memory.taken.iter().map(|&taken| gap_between(area, taken)).fold(f32::INFINITY, f32::min)
    }

    /// Places a panel at the first of `places` that is free and inside the window, if there is one.
    pub fn place(&mut self, panel: PanelId, places: &[Rect]) -> Option<Spot> {
        let is_free = |&area: &Rect| self.is_free(area);
        let (best, now) = (places.iter().position(is_free).unwrap_or(places.len()), self.time);
        let remembered = self.memory.placements.get(&panel).filter(|old| now - old.last_drawn < FORGET_S);
        let there = Placement { index: best, arrived: f32::MIN, last_best: now, last_drawn: now };
        let placement = match remembered {
            None => there,
            Some(&old) if old.index == best => Placement { arrived: old.arrived, ..there },
            Some(&old) if places.get(old.index).is_none_or(is_free) && now - old.last_best < RETURN_S => {
                Placement { last_drawn: now, ..old }
            }
            Some(_) => Placement { arrived: now, ..there },
        };
        self.memory.placements.insert(panel, placement);
        let area = *places.get(placement.index)?;
        self.keep_clear(area);
        Some(Spot { area, opacity: ease(-FADE_S / 2.0, FADE_S, now - placement.arrived) })
    }

    /// Places a panel at `home`, or else at the nearest free place along the sides or the middle of the window.
    pub fn place_near(&mut self, panel: PanelId, home: Rect) -> Option<Spot> {
        let last = self.size - home.size() - vec2(MARGIN, 5.0 * MARGIN);
        let across = [MARGIN, home.x, last.x / 2.0 + MARGIN / 2.0, last.x];
        let down = [MARGIN, home.y, 88.0, 104.0, 268.0, last.y];
        let mut corners: Vec<_> = across.into_iter().flat_map(|x| down.map(|y| vec2(x, y))).collect();
        // Horizontal distance counts for less, because the rocket mostly moves vertically.
        let remoteness = |at: &Vec2| ((*at - home.point()) * vec2(0.25, 1.0)).length();
        corners.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        let places: Vec<_> = corners.into_iter().map(|at| Rect { x: at.x, y: at.y, ..home }).collect();
        self.place_off_the_path(panel, &places)
    }

    /// Places a menu over a still picture, at `home` or the nearest free place. If no place is free, it goes at `home`.
    pub fn place_menu(&mut self, home: Rect) -> Spot {
        const STEP: f32 = 30.0;
        let steps = |most: i16| (-most..=most).map(|step| STEP * f32::from(step));
        let mut offsets: Vec<_> = steps(20).flat_map(|x| steps(4).map(move |y| vec2(x, y))).collect();
        offsets.sort_by(|a, b| a.length().total_cmp(&b.length()));
        let mut places = offsets.into_iter().map(|offset| self.clamped_to_window(home.offset(offset), 10.0));
        let area = places.find(|&area| self.distance_to_reserved(area) >= 4.0 * CLEARANCE).unwrap_or(home);
        self.keep_clear(area);
        Spot::fixed(area)
    }

    /// Draws something that may be hidden briefly. It fades out as it comes within `fade` points of a reserved area, or
    /// as it reaches the window's edge.
    pub fn draw_if_clear(&mut self, area: Rect, fade: f32, draw: impl FnOnce(&mut Self)) {
        let margin = area.point().min(self.size - area.point() - area.size()).min_element();
        let opacity = ease(0.0, fade, self.distance_to_reserved(area)).min(ease(-1.0, 3.0, margin));
        if opacity > 0.0 && self.opacity > 0.0 {
            self.keep_clear(area);
        }
        self.faded(opacity, draw);
    }

    /// Moves `area` as little as possible, so that it is at least `margin` inside the window.
    pub fn clamped_to_window(&self, area: Rect, margin: f32) -> Rect {
        let corner = area.point().min(self.size - area.size() - margin).max(Vec2::splat(margin));
        Rect { x: corner.x, y: corner.y, ..area }
    }

    fn holds(&self, area: Rect) -> bool {
        area.x >= 0.0 && area.y >= 0.0 && area.right() <= self.size.x && area.bottom() <= self.size.y
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::Input;
    use crate::app::paint::Canvas;
    use crate::app::ui::UiMemory;

    #[test]
    fn a_pinned_panel_fades_for_the_craft_and_its_path_and_a_moving_one_steps_off_the_path() {
        let (mut canvas, input, mut memory) = (Canvas::new(), Input::default(), UiMemory::default());
        canvas.begin(vec2(400.0, 300.0), 1.0);
        let (home, other) = (Rect::new(0.0, 0.0, 100.0, 50.0), Rect::new(200.0, 0.0, 100.0, 50.0));
        let mut opacity_with = |craft_x: f32, dot: Vec2| {
            let (mut ui, mut opacity) = (Ui::new(&mut canvas, &input, &mut memory, 0.0), 0.0);
            ui.keep_in_sight(Rect::new(craft_x, 10.0, 20.0, 20.0));
            ui.set_path([dot].into_iter());
            ui.pin(home, |ui| opacity = ui.opacity);
            opacity
        };
        let far = vec2(300.0, 200.0);
        assert_eq!([150.0, 111.0, 90.0].map(|x| opacity_with(x, far)), [1.0, 0.5, 0.0]);
        assert_eq!(opacity_with(150.0, home.center()), OVER_THE_PATH);

        let mut ui = Ui::new(&mut canvas, &input, &mut memory, 0.0);
        ui.set_path([home.center()].into_iter());
        assert_eq!(ui.place_off_the_path(PanelId::Readout, &[home, other]).unwrap().area, other);
    }

    #[test]
    fn a_panel_moves_at_once_and_comes_back_only_when_its_place_has_stayed_free() {
        let (mut canvas, input, mut memory) = (Canvas::new(), Input::default(), UiMemory::default());
        canvas.begin(vec2(400.0, 300.0), 1.0);
        let places = [Rect::new(0.0, 0.0, 100.0, 50.0), Rect::new(200.0, 0.0, 100.0, 50.0)];
        let mut place_in_frame = |frame: usize, is_blocked: bool| {
            let mut ui = Ui::new(&mut canvas, &input, &mut memory, 0.25 * frame as f32);
            if is_blocked {
                ui.keep_clear(Rect::new(90.0, 40.0, 20.0, 20.0));
            }
            ui.place(PanelId::Banner, &places).unwrap().area.x
        };
        let blocked = [false, true, false, true, false, false, false];
        let lefts: Vec<_> =
            blocked.into_iter().enumerate().map(|(frame, is)| place_in_frame(frame, is)).collect();
        assert_eq!(lefts, [0.0, 200.0, 200.0, 200.0, 200.0, 200.0, 0.0]);
    }
}
