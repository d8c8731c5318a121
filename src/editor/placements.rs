//! The positions that the game chooses when a config leaves them out.

use super::Part;
use crate::config::{Constants, PadConfig, PropKind};
use crate::flight::{DeckId, Flight};
use crate::geometry::polygon::{height_along, heights_at};
use crate::geometry::{BoundingBox, Point, ROUNDING_M, Span, point};

/// Positions taken from one flight. That flight may have used an earlier config, so each method prefers the values that
/// the current config gives.
#[derive(Debug)]
pub(crate) struct Placements {
    ground: Vec<f64>,
    /// The heights of the lowest ground and the highest, in metres.
    ground_range: [f64; 2],
    start: Point,
    start_velocity: Point,
    boat_x: f64,
}

impl Placements {
    pub fn of(flight: &Flight) -> Self {
        let mut handed_over = flight.clone();
        handed_over.skip_boost();
        let (world, rocket) = (flight.world(), handed_over.rocket());
        Self {
            ground: world.ground().into(),
            ground_range: [f64::min, f64::max]
                .map(|pick| world.ground().iter().copied().reduce(pick).unwrap_or_default()),
            start: rocket.centre().map(f64::round),
            start_velocity: if world.has_boost() { rocket.velocity().map(f64::round) } else { Point::ZERO },
            boat_x: world.boat(0.0).x.round(),
        }
    }

    pub fn ground_at(&self, config: &Constants, x: f64) -> f64 {
        let heights = config.terrain.heights.as_ref().unwrap_or(&self.ground);
        match &config.terrain.points {
            Some(points) => height_along(points, x),
            None => heights[(x as usize).min(heights.len() - 1)],
        }
    }

    /// The height of the top of a pad that has no `y`, in metres.
    pub fn resting_height(&self, config: &Constants, span: Span) -> f64 {
        let heights = span.columns_within().map(|column| self.ground_at(config, column as f64 + 0.5));
        config.pad_top_over(heights.fold(self.ground_at(config, span.middle()), f64::max))
    }

    pub fn pad_top(&self, config: &Constants, pad: &PadConfig) -> f64 {
        pad.y.unwrap_or_else(|| self.resting_height(config, pad.span()))
    }

    /// The middle of a deck's top surface, and the deck's width in metres.
    pub fn deck(&self, config: &Constants, deck: DeckId) -> Option<(Point, f64)> {
        match deck {
            DeckId::Pad(index) => {
                config.pads.get(index).map(|pad| (point(pad.x, self.pad_top(config, pad)), pad.width))
            }
            DeckId::Gate(_) | DeckId::Load(_) => None,
            DeckId::Boat => config.has_boat().then(|| {
                let top = config.terrain.water_level + config.boat.deck_height;
                (point(config.boat.x.unwrap_or(self.boat_x), top), config.boat.length)
            }),
        }
    }

    /// What a load or a prop with no `y` rests on: the highest pad in its column, or else the ground.
    pub fn usual_floor(&self, config: &Constants, x: f64) -> f64 {
        self.pad_tops(config, x).fold(self.ground_at(config, x), f64::max)
    }

    /// The height of the first surface below a place.
    pub fn floor_under(&self, config: &Constants, at: Point) -> f64 {
        let rocks = config.still_rocks().flat_map(|rock| heights_at(&rock.points, at.x));
        let below = rocks.chain(self.pad_tops(config, at.x)).filter(|&height| height <= at.y + ROUNDING_M);
        below.fold(self.ground_at(config, at.x), f64::max)
    }

    fn pad_tops(&self, config: &Constants, x: f64) -> impl Iterator<Item = f64> {
        config
            .pads
            .iter()
            .filter(move |pad| pad.span().distance_to(x) == 0.0)
            .map(|pad| self.pad_top(config, pad))
    }

    /// The point that stands for a part: the top of a deck, the foot of a prop, and otherwise its middle.
    pub fn of_part(&self, config: &Constants, part: Part) -> Option<Point> {
        match part {
            Part::GroundPoint(_) | Part::RockPoint(..) => part.point(config),
            Part::Rock(_) => self.bounds(config, part).map(BoundingBox::middle),
            Part::Pad(index) => Some(self.deck(config, DeckId::Pad(index))?.0),
            Part::Boat => Some(self.deck(config, DeckId::Boat)?.0),
            Part::Current(index) => config.currents.get(index).map(|current| point(current.x, current.y)),
            Part::Gate(index) => config.gates.get(index).map(|gate| gate.centre()),
            Part::Load(index) => config.loads.get(index).map(|load| {
                point(load.x, load.y.unwrap_or_else(|| self.usual_floor(config, load.x) + load.size / 2.0))
            }),
            Part::Prop(index) => self.prop(config, index),
            Part::Water => Some(point(f64::from(config.world.width) / 2.0, config.terrain.water_level)),
            Part::Start => Some(self.start(config)),
            Part::Ground | Part::Route => None,
        }
    }

    fn prop(&self, config: &Constants, index: usize) -> Option<Point> {
        /// How high birds fly unless they are given a height, in sizes of the craft.
        const BIRD_SIZES: f64 = 3.0;
        let (prop, water) = (config.props.get(index)?, config.terrain.water_level);
        let deck = prop.on.as_ref().and_then(|name| self.deck(config, DeckId::named(name, config)?));
        let x = prop.x.unwrap_or_default() + deck.map_or(0.0, |(top, _)| top.x);
        let floor = || deck.map_or_else(|| self.usual_floor(config, x).max(water), |(top, _)| top.y);
        let y = match (prop.kind, prop.y) {
            (PropKind::Whale, _) => water,
            (PropKind::Birds, y) => y.unwrap_or_else(|| floor() + BIRD_SIZES * config.craft_size()),
            (_, Some(y)) => self.floor_under(config, point(x, y)),
            (_, None) => floor(),
        };
        Some(point(x, y))
    }

    /// The box that a part takes up, where it is drawn before it moves.
    pub fn bounds(&self, config: &Constants, part: Part) -> Option<BoundingBox> {
        let size = match part {
            Part::Rock(index) => {
                return Some(BoundingBox::of(config.rocks.get(index)?.points.iter().map(|&at| at.into())));
            }
            Part::Pad(index) => point(config.pads.get(index)?.width, 0.0),
            Part::Boat => point(config.boat.length, 0.0),
            Part::Current(index) => config.currents.get(index).map(|it| point(it.width, it.height))?,
            Part::Gate(index) => point(2.0, 2.0) * config.gates.get(index)?.radius,
            Part::Load(index) => point(1.0, 1.0) * config.loads.get(index)?.size,
            Part::Start => point(config.rocket.width, config.rocket.height),
            _ => Point::ZERO,
        };
        Some(BoundingBox::around(self.of_part(config, part)?, size * 0.5))
    }

    pub fn bounds_of_all(&self, config: &Constants, parts: &[Part]) -> Option<BoundingBox> {
        let corners: Vec<_> = parts
            .iter()
            .filter_map(|&part| self.bounds(config, part))
            .flat_map(BoundingBox::corners)
            .collect();
        (!corners.is_empty()).then(|| BoundingBox::of(corners))
    }

    /// The box that a view of the whole world should show: its ground and its sky, the start, and every stop, even if
    /// those lie outside the world.
    pub fn extent(&self, config: &Constants) -> BoundingBox {
        let ([lowest, highest], height) = (self.ground_range, config.world.height);
        // Ground that is far from the usual heights gets the world's height of sky above it, and little below.
        let is_usual = (-height..height / 2.0).contains(&lowest);
        let bottom = if is_usual { lowest.min(0.0) } else { lowest - 0.1 * height };
        let top = if is_usual { height.max(highest) } else { highest + 0.5 * height };
        let stops =
            Part::stops(config).filter_map(|part| self.bounds(config, part)).flat_map(BoundingBox::corners);
        let start = config.start.y.map(|_| self.start(config));
        BoundingBox::of(
            [point(0.0, bottom), point(config.world.width.into(), top)].into_iter().chain(stops).chain(start),
        )
    }

    /// The rocket's centre when the player gets the controls.
    pub fn start(&self, config: &Constants) -> Point {
        let deck = config.start.on.as_ref().and_then(|name| self.deck(config, DeckId::named(name, config)?));
        match deck {
            Some((top, _)) => top + point(0.0, config.rocket.height / 2.0),
            None => point(config.start.x.unwrap_or(self.start.x), config.start.y.unwrap_or(self.start.y)),
        }
    }

    pub fn start_velocity(&self, config: &Constants) -> Point {
        let start = &config.start;
        if config.has_boost() {
            self.start_velocity
        } else {
            [start.vx, start.vy].map(Option::unwrap_or_default).into()
        }
    }
}
