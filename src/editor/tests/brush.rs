//! Digging and filling.

use proptest::prelude::*;

use super::{CAVE, MINE, NEW, layout_of, load, open};
use crate::common::any::seeded;
use crate::config::Constants;
use crate::editor::{Brush, Edit, Part};
use crate::geometry::{Point, distance, point, polygon};

fn brush(stroke: &[[f64; 2]], radius: f64, fills: bool) -> Edit {
    Edit::Brush(Brush { stroke: stroke.iter().map(|&at| at.into()).collect(), radius, fills })
}

fn is_solid(config: &Constants, at: Point) -> bool {
    at.y < polygon::height_along(config.terrain.points.as_ref().unwrap(), at.x)
        || config.still_rocks().any(|rock| polygon::contains(&rock.points, at))
}

#[test]
fn a_tunnel_through_a_hill_is_one_short_rock_over_lower_ground() {
    let mut document = open(NEW);
    let config =
        load(document.make(brush(&[[500.0, 100.0], [680.0, 120.0], [830.0, 110.0]], 35.0, false)).text())
            .unwrap();
    assert!(
        !is_solid(&config, point(680.0, 120.0))
            && is_solid(&config, point(680.0, 180.0))
            && is_solid(&config, point(680.0, 70.0))
    );
    let [roof] = &config.rocks[..] else { panic!("{:?}", config.rocks) };
    assert!(
        roof.points.len() <= 12 && roof.points.as_flattened().iter().all(|metres| metres.fract() == 0.0),
        "{roof:?}"
    );
    assert!(
        document.text().starts_with(&NEW[..NEW.find("[470, 40]").unwrap()])
            && document.text().contains(&NEW[NEW.find("[boat]").unwrap()..])
    );
}

#[test]
fn filling_a_tunnel_makes_it_ground_again() {
    let stroke = [[620.0, 110.0], [720.0, 110.0]];
    let mut document = open(NEW);
    assert_eq!(load(document.make(brush(&stroke, 20.0, false)).text()).unwrap().rocks.len(), 1);
    assert_eq!(load(document.make(brush(&stroke, 24.0, true)).text()).unwrap().rocks.len(), 0);
}

#[test]
fn a_stroke_that_touches_nothing_changes_nothing_and_a_door_is_left_alone() {
    for text in [NEW, ""] {
        assert_eq!(open(text).make(brush(&[[300.0, 330.0]], 10.0, false)).text(), text);
    }
    let movers = |config: &Constants| {
        Vec::from_iter(config.rocks.iter().filter(|rock| rock.motion.is_some()).cloned())
    };
    let before = load(MINE).unwrap();
    let through = movers(&before).iter().map(|rock| rock.points[0]).collect::<Vec<_>>();
    assert_eq!(movers(open(MINE).make(brush(&through, 15.0, false)).shown()), movers(&before));
}

#[test]
fn what_stood_on_the_ground_stays_on_the_roof_of_a_tunnel_under_it() {
    let mut document = open(NEW);
    document.make(Edit::AddLoad(point(125.0, 200.0))).make(brush(
        &[[20.0, 60.0], [200.0, 60.0]],
        20.0,
        false,
    ));
    let (config, layout) = (load(document.text()).unwrap(), layout_of(document.shown()).unwrap());
    assert_eq!(
        [Part::Pad(0), Part::Load(0)].map(|part| layout.bounds(&config, part).unwrap().bottom),
        [110.0; 2]
    );
}

/// Away from the edges of what was there and of the stroke, a place is solid just if it should be.
fn check(file: &str, strokes: &[(Vec<[f64; 2]>, f64, bool)]) {
    let mut document = open(file);
    let layout = layout_of(document.shown()).unwrap();
    for (stroke, radius, fills) in strokes {
        let before = Constants::clone(document.shown());
        document.try_edit(&brush(stroke, *radius, *fills), &layout).unwrap();
        let after = document.shown();
        assert!(after.rocks.iter().all(|rock| polygon::crossing(&rock.points).is_none()));
        assert_eq!(Constants::read_unchecked("a test", document.text()).unwrap(), **after);
        for at in (1..40).flat_map(|x| (1..20).map(move |y| point(15.0 * f64::from(x), 15.0 * f64::from(y))))
        {
            let legs = stroke.windows(2).map(|leg| [leg[0].into(), leg[1].into()]);
            let off =
                legs.map(|leg| distance(at, polygon::nearest_on_side(leg, at))).fold(f64::INFINITY, f64::min);
            // A crumb may be left out, so only places with their own kind all round them are judged.
            let around = || {
                (-2..=2).flat_map(|x| (-2..=2).map(move |y| at + point(x.into(), y.into()) * (0.2 * radius)))
            };
            let was = is_solid(&before, at);
            if off < 0.6 * radius {
                assert_eq!(is_solid(after, at), *fills, "{at:?}");
            } else if off > 1.7 * radius && around().all(|near| is_solid(&before, near) == was) {
                assert_eq!(is_solid(after, at), was, "{at:?}");
            }
        }
    }
}

fn check_any(cases: u32) {
    let place = (0..600u32, 0..300u32).prop_map(|(x, y)| [f64::from(x), f64::from(y)]);
    let strokes = prop::collection::vec((prop::collection::vec(place, 2..6), 6.0..50.0, any::<bool>()), 1..6);
    proptest!(seeded(cases), |(file in prop::sample::select(vec![NEW, CAVE]), strokes in strokes)| check(file, &strokes));
}

#[test]
fn any_strokes_change_what_they_cover_and_nothing_else() {
    check_any(60);
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_more_strokes() {
    check_any(2000);
}
