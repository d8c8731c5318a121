//! The brush, which digs through the ground and the rocks, or adds to them. Whatever shape that leaves is turned back into
//! ground, and rocks for what hangs over it. Things that move are left alone.

mod ground;
mod region;

use std::collections::HashMap;
use std::f64::consts::TAU;

use super::ground::trace_outline;
use super::numbers::tenths;
use super::{Part, Placements, tidy};
use crate::config::{Constants, RockConfig};
use crate::geometry::{BoundingBox, Point, point, polygon};
use ground::Stretch;
use region::{PolygonSet, PolygonWithHoles};

/// The number of corners that stand for the brush's circle.
const CORNERS: u32 = 10;
/// How far a tunnel's walls may stray from the stroke, as a fraction of the brush's radius.
const TOLERANCE: f64 = 0.12;
/// A piece that is smaller than this fraction of the square of the brush's radius is a crumb, and is left out.
const CRUMB: f64 = 0.12;
const TOO_FINE: &str = "That would leave a shape that is too thin. Try a slightly different stroke.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Brush {
    pub stroke: Vec<Point>,
    /// Half of the width of what it digs or fills, in metres.
    pub radius: f64,
    pub fills: bool,
}

impl Brush {
    pub(super) fn apply(&self, config: &mut Constants, placements: &Placements) -> Result<(), String> {
        let (before, swept) = (config.clone(), self.swept(config));
        if swept.is_empty() {
            return Ok(());
        }
        let (area, brush) = (
            BoundingBox::of(swept.iter().flat_map(PolygonWithHoles::outline).copied()),
            PolygonSet::of_pieces(&swept),
        );
        let is_touched = |&index: &usize| {
            let (rock, corners) = (&config.rocks[index], corners(&config.rocks[index]));
            rock.motion.is_none()
                && BoundingBox::of(corners.iter().copied()).meets(area)
                && !PolygonSet::of(&corners).within(&brush).is_empty()
        };
        let (plain, special): (Vec<_>, Vec<_>) = (0..config.rocks.len())
            .filter(is_touched)
            .partition(|&index| config.rocks[index].material.is_none());

        let mut reshaped = vec![(self.reshape_land(config, &plain, &brush, area)?, plain)];
        for index in special.into_iter().filter(|_| !self.fills) {
            let rock = corners(&config.rocks[index]);
            reshaped.push((self.outlines(PolygonSet::of(&rock).minus(&brush), &known(&rock))?, vec![index]));
        }
        for (outlines, old) in reshaped {
            replace_rocks(config, &old, outlines);
        }
        config.rocks.retain(|rock| !rock.points.is_empty());
        keep_standing(config, &before, placements);
        Ok(())
    }

    /// The distance to which new corners are rounded, in metres.
    fn step(&self) -> f64 {
        if self.radius >= 8.0 { 1.0 } else { 0.1 }
    }

    /// What the stroke covers within the world, with few corners.
    fn swept(&self, config: &Constants) -> Vec<PolygonWithHoles> {
        let (path, mut swept) =
            (polygon::simplify(&self.stroke, TOLERANCE * self.radius), PolygonSet::default());
        for &at in &path {
            let corner = |number| libm::sincos(TAU * (f64::from(number) + 0.5) / f64::from(CORNERS));
            swept.add(&Vec::from_iter(
                (0..CORNERS).map(corner).map(|(sin, cos)| at + point(sin, cos) * self.radius),
            ));
        }
        for leg in path.windows(2) {
            let Some(way) = (leg[1] - leg[0]).direction() else { continue };
            let aside = way.turned_right() * self.radius;
            swept.add(&[leg[0] - aside, leg[0] + aside, leg[1] + aside, leg[1] - aside]);
        }
        let world = BoundingBox { span: config.span(), ..BoundingBox::of(path).grown(2.0 * self.radius) };
        let tidied = |mut ring: Vec<Point>| {
            ring.push(ring[0]);
            polygon::simplify(&ring, TOLERANCE * self.radius)
                .into_iter()
                .map(|at| rounded(at, self.step()))
                .collect()
        };
        let pieces: Vec<_> =
            swept.union(&PolygonSet::default()).into_iter().map(|piece| piece.map_rings(tidied)).collect();
        PolygonSet::of_pieces(&pieces).within(&PolygonSet::of(&world.corners()))
    }

    /// Digs or fills the ground together with these rocks. Changes the ground, and returns the outlines of the rocks.
    fn reshape_land(
        &self,
        config: &mut Constants,
        rocks: &[usize],
        brush: &PolygonSet,
        area: BoundingBox,
    ) -> Result<Vec<Vec<Point>>, String> {
        let (mut solid, mut old) = (PolygonSet::default(), Vec::new());
        for outline in rocks.iter().map(|&index| corners(&config.rocks[index])) {
            solid.add(&outline);
            old.extend(outline);
        }
        let points = config
            .terrain
            .points
            .as_ref()
            .map_or_else(|| trace_outline(config), |points| points.iter().map(|&at| at.into()).collect());
        let stretch =
            Stretch::under(points, BoundingBox::of(old.iter().copied().chain(area.corners())), config.span());
        let touches_ground = !PolygonSet::of(&stretch.outline()).within(brush).is_empty();
        if touches_ground {
            solid.add(&stretch.outline());
            old.extend(stretch.points());
        }
        let (mut pieces, known) =
            (if self.fills { solid.union(brush) } else { solid.minus(brush) }, known(&old));
        if touches_ground {
            let (line, overhangs) = stretch.split(&pieces, self.crumb()).ok_or(TOO_FINE)?;
            let line = line.into_iter().map(|at| restored(at, &known, self.step())).collect();
            (config.terrain.points, config.terrain.heights) = (Some(stretch.replaced_by(line)), None);
            pieces = overhangs;
        }
        self.outlines(pieces, &known)
    }

    fn crumb(&self) -> f64 {
        CRUMB * self.radius * self.radius
    }

    /// Turns pieces into outlines that the rules accept, with new corners as round as that allows.
    fn outlines(&self, pieces: Vec<PolygonWithHoles>, known: &Corners) -> Result<Vec<Vec<Point>>, String> {
        let outlines = pieces.into_iter().flat_map(|piece| piece.into_outlines(self.crumb()));
        let tidied = |outline: Vec<Point>| {
            let with_step = |step| {
                let mut corners: Vec<_> = outline.iter().map(|&at| restored(at, known, step)).collect();
                corners.dedup();
                corners.pop_if(|last| *last == restored(outline[0], known, step));
                corners
            };
            let is_valid = |corners: &Vec<Point>| {
                corners.len() >= 3
                    && polygon::signed_area(corners) > 0.0
                    && polygon::crossing(corners).is_none()
            };
            [self.step(), 0.1, 0.001].into_iter().map(with_step).find(is_valid).ok_or_else(|| TOO_FINE.into())
        };
        outlines.filter(|outline| polygon::signed_area(outline) >= self.crumb()).map(tidied).collect()
    }
}

/// The corners that were there before a stroke, which must keep their exact values.
type Corners = HashMap<[i32; 2], Point>;

fn known(corners: &[Point]) -> Corners {
    corners.iter().map(|&at| (region::key(at), at)).collect()
}

fn restored(at: Point, known: &Corners, step: f64) -> Point {
    known.get(&region::key(at)).copied().unwrap_or_else(|| rounded(at, step))
}

fn rounded(at: Point, step: f64) -> Point {
    at.map(|metres| tidy((metres / step).round() * step))
}

fn corners(rock: &RockConfig) -> Vec<Point> {
    rock.points.iter().map(|&at| at.into()).collect()
}

/// Gives each of the `old` rocks the outline that has most of its corners, in the order that it had them, so that its
/// text changes little. A rock that gets none is left with no points, and the other outlines become new rocks.
fn replace_rocks(config: &mut Constants, old: &[usize], mut outlines: Vec<Vec<Point>>) {
    let material = old.first().and_then(|&index| config.rocks[index].material);
    for &index in old {
        let before = corners(&config.rocks[index]);
        let own = known(&before);
        let shared =
            |outline: &[Point]| outline.iter().filter(|&&at| own.contains_key(&region::key(at))).count();
        let heir = (0..outlines.len())
            .max_by_key(|&heir| shared(&outlines[heir]))
            .filter(|&heir| shared(&outlines[heir]) > 0);
        let mut outline = heir.map(|heir| outlines.remove(heir)).unwrap_or_default();
        if polygon::signed_area(&before) < 0.0 {
            outline.reverse();
        }
        let first = before.iter().find_map(|corner| outline.iter().position(|at| at == corner));
        outline.rotate_left(first.unwrap_or(0));
        config.rocks[index].points = outline.into_iter().map(Point::into).collect();
    }
    let rock = |outline: Vec<Point>| RockConfig {
        points: outline.into_iter().map(Point::into).collect(),
        motion: None,
        material,
    };
    config.rocks.extend(outlines.into_iter().map(rock));
}

/// Whatever has no height rests on the ground, so it would drop into a tunnel that has been dug under it. This gives it
/// the height of the roof that it now stands on.
fn keep_standing(config: &mut Constants, before: &Constants, placements: &Placements) {
    if config.terrain.points == before.terrain.points {
        return;
    }
    for part in
        Part::items(before).filter(|part| matches!(part, Part::Pad(_) | Part::Load(_) | Part::Prop(_)))
    {
        let Some(area) = placements.bounds(before, part) else { continue };
        let has_dropped = placements.bounds(config, part).is_some_and(|now| now.bottom < area.bottom - 1.0);
        let Some(roof) = super::decks::rock_top(config, area.span, area.bottom, 3.0).filter(|_| has_dropped)
        else {
            continue;
        };
        match part {
            Part::Pad(index) => config.pads[index].y = Some(roof.max(0.0)),
            Part::Load(index) => {
                config.loads[index].y = Some(tenths(roof + config.loads[index].size / 2.0).max(0.0))
            }
            Part::Prop(index) if config.props[index].on.is_none() => {
                config.props[index].y = Some((roof + 1.0).max(0.0))
            }
            _ => {}
        }
    }
}
