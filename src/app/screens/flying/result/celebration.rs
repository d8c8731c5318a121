//! The animation after a landing: the score or the time counts up, the stars appear one by one, and then the ace.

use std::f32::consts::{PI, TAU};

use super::star_text::{self, StarText};
use crate::app::audio::Sound;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::parts::Prize;
use crate::app::ui::{Block, Figure, Stack, Ui, star_corner};
use crate::config::RankedBy;
use crate::flight::Flight;
use crate::modes::mission::Goals;

/// How long the score takes to count up, and the time between its ticking sounds, in seconds.
const COUNT_S: f32 = 0.6;
const TICK_S: f32 = 0.06;
/// The time from one star to the next, and how long each star takes to settle, in seconds.
const STAR_S: f32 = 0.42;
const SETTLE_S: f32 = 0.55;
/// The radii of the three stars, in points. The middle one is larger.
const RADII: [f32; 3] = [31.0, 38.0, 31.0];
const STARS_HEIGHT: f32 = 96.0;
const CAPTION: TextStyle = TextStyle::SMALL.sized(13.5).centred();
const SPARKS: usize = 10;

pub(crate) struct Celebration {
    figure: Option<Figure>,
    /// The stars, or `None` if a pilot flew, since only the player earns stars.
    stars: Option<[StarText; 3]>,
    /// What goes into the records. Only those stars light up.
    prize: Prize,
    is_ace: bool,
    age: f32,
}

impl Celebration {
    /// `goals` is `None` unless the player flew the flight.
    pub fn new(
        flight: &Flight,
        ranked_by: RankedBy,
        goals: Option<&Goals>,
        prize: Prize,
        is_ace: bool,
    ) -> Self {
        Self {
            figure: flight.verdict().and_then(|verdict| Figure::of(&verdict, ranked_by)),
            stars: goals.map(|goals| star_text::stars(flight, goals)),
            prize,
            is_ace,
            age: 0.0,
        }
    }

    /// When each earned star appears, in seconds. A missed star leaves no pause.
    fn arrivals(&self) -> [Option<f32>; 3] {
        let mut turn = 0;
        [0, 1, 2].map(|number| {
            let is_earned = self.stars.as_ref().is_some_and(|stars| stars[number].earned);
            turn += usize::from(is_earned);
            is_earned.then(|| arrival(turn - 1))
        })
    }

    fn lights(&self, star: usize) -> bool {
        self.prize >= if star == 0 { Prize::FirstStar } else { Prize::Everything }
    }

    /// When the words under the score appear, in seconds.
    fn closing(&self) -> f32 {
        arrival(self.arrivals().iter().flatten().count() + usize::from(self.is_ace))
    }

    pub fn closing_opacity(&self) -> f32 {
        ease(self.closing() - 0.1, self.closing() + 0.1, self.age)
    }

    pub fn update(&mut self, is_triumph: bool, dt: f32, sounds: &mut Vec<Sound>) {
        let before = self.age;
        self.age += dt;
        let passes = |time: f32| before < time && time <= self.age;
        if self.age < COUNT_S && (before / TICK_S).floor() < (self.age / TICK_S).floor() {
            sounds.push(Sound::ScoreTick);
        }
        let arriving = (0..3).filter(|&star| self.lights(star) && self.arrivals()[star].is_some_and(passes));
        sounds.extend(arriving.map(|_| Sound::Star));
        let fanfare = if self.is_ace { Some(arrival(3)) } else { is_triumph.then(|| self.closing()) };
        sounds.extend(fanfare.filter(|&time| passes(time)).map(|_| Sound::NewBest));
    }

    /// The stars and the score, for a column that is `width` wide. `reduced_motion` turns off sparks and swelling.
    pub fn block(&self, ui: &Ui, width: f32, reduced_motion: bool) -> Block<'_> {
        let fraction = f64::from(self.age / COUNT_S).min(1.0);
        let counted = self.figure.map(|figure| figure.times(fraction).to_string()).unwrap_or_default();
        let score = Block::line(52.0, counted, TextStyle::TITLE.sized(42.0).centred());
        let Some(stars) = &self.stars else { return score };
        let cell_width = width / 3.0 - 8.0;
        let lines = stars.iter().map(|star| ui.wrap(&star.words, cell_width, CAPTION).len()).max();
        let height = STARS_HEIGHT + lines.unwrap_or(1) as f32 * CAPTION.line_height();
        let cells = (0..).zip(stars).map(|(number, star)| {
            Block::growing(move |ui, cell| {
                let since = self.arrivals()[number].map(|time| self.age - time).filter(|&since| since > 0.0);
                let at = vec2(cell.center().x, cell.y + 88.0 - RADII[number]);
                self.draw_star(ui, at, number, since, reduced_motion);
                let style = CAPTION.color(if since.is_some() { Color::TEXT } else { Color::DIM });
                let top = vec2(at.x, cell.y + STARS_HEIGHT + style.line_height() / 2.0);
                ui.paragraph(&star.words, top, cell_width, style);
            })
        });
        let row = Stack::row().with_all(cells);
        Stack::column()
            .with(Block::new(height, |ui, area| row.draw(ui, area)))
            .with(Block::space(8.0))
            .with_all(
                self.is_ace
                    .then(|| Block::new(40.0, move |ui, area| self.draw_ace(ui, area, reduced_motion))),
            )
            .with(score)
            .into_block()
    }

    /// Draws a star that appeared `since` seconds ago, or an empty one for `None`. A star that was earned but
    /// does not count gets a tick and stays unlit.
    fn draw_star(&self, ui: &mut Ui, at: Vec2, number: usize, since: Option<f32>, reduced_motion: bool) {
        let radius = RADII[number];
        let Some(since) = since.filter(|_| self.lights(number)) else {
            ui.star(at, radius, false);
            return since.into_iter().for_each(|_| ui.mark(at, true));
        };
        let flash = ease(SETTLE_S, 0.0, since);
        ui.blur(at, Vec2::splat(2.1 * radius), Color::ATTENTION.fade(0.3 + 0.4 * flash));
        if !reduced_motion {
            draw_sparks(ui, at, radius, since, Color::ATTENTION);
        }
        let swell = if reduced_motion { 0.0 } else { 0.55 * ease(0.22, 0.0, since) };
        draw_facets(ui, at, radius * (1.0 + swell), Color::ATTENTION.mix(Color::WHITE, 0.8 * flash * flash));
    }

    fn draw_ace(&self, ui: &mut Ui, area: Rect, reduced_motion: bool) {
        let (since, at) = (self.age - arrival(3), area.center());
        ui.faded(ease(0.0, 0.12, since), |ui| {
            ui.blur(at, vec2(120.0, 34.0), Color::SAFE.fade(0.25 + 0.4 * ease(SETTLE_S, 0.0, since)));
            if !reduced_motion {
                draw_sparks(ui, at, 40.0, since, Color::SAFE);
            }
            let spread = if reduced_motion { 1.0 } else { ease(0.0, 0.3, since) };
            for side in [-1.0, 1.0] {
                for (down, length) in [(-7.0, 62.0), (0.0, 46.0), (7.0, 30.0)] {
                    let root = at + vec2(52.0 * side, down);
                    ui.line(root, root + vec2(side * (1.0 + length * spread), 0.0), 3.0, Color::SAFE);
                }
            }
            ui.ace(at - vec2(28.0, 0.0), 12.0, true);
            let style = TextStyle { tracking: 0.12, ..TextStyle::HEADING.color(Color::SAFE).centred() };
            ui.text("ACE", at + vec2(17.0, 0.0), style);
        });
    }
}

/// When a star appears, in seconds, if `turn` stars come before it.
fn arrival(turn: usize) -> f32 {
    COUNT_S + 0.15 + STAR_S * turn as f32
}

/// Draws a star whose points each have a lit side and a shaded side.
fn draw_facets(ui: &mut Ui, at: Vec2, radius: f32, color: Color) {
    let corner = |index: usize| at + star_corner(index) * radius;
    ui.star(at, radius, true);
    for index in 0..10 {
        let shade =
            if index % 2 == 0 { color.mix(Color::hex(0xe08a1e), 0.55) } else { color.mix(Color::WHITE, 0.2) };
        ui.polygon(&[at, corner(index), corner(index + 1)], shade);
    }
}

fn draw_sparks(ui: &mut Ui, at: Vec2, radius: f32, since: f32, color: Color) {
    let fraction = since / SETTLE_S;
    if !(0.0..1.0).contains(&fraction) {
        return;
    }
    let reach = radius * (0.9 + 1.1 * fraction.sqrt());
    for index in 0..SPARKS {
        let way = Vec2::from_angle(TAU * (index as f32 + 0.5) / SPARKS as f32 - PI / 2.0);
        let tail = 2.0 + 12.0 * (1.0 - fraction);
        ui.line(at + way * (reach - tail), at + way * reach, 2.0, color.fade(1.0 - fraction));
    }
}
