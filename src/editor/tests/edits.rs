//! What single edits do, to the config and to its text.

use super::{CAVE, MINE, NEW, layout_of, load, open, set};
use crate::config::{Config, Constants, MAX_ROCKS, ValueForm};
use crate::editor::{Edit, Handle, Owner, Part, PresetKind, Review, rock_from_stroke};
use crate::flight::{Flight, Outcome};
use crate::geometry::{Point, point};
use crate::pilot::{Autopilot, fly};

fn drag(part: Part, to: [f64; 2]) -> Edit {
    Edit::Drag { handle: Handle::Body(part), to: to.into(), reach: 3.0 }
}

#[test]
fn a_dragged_point_changes_only_its_own_numbers() {
    let mut document = open(CAVE);
    document.make(drag(Part::RockPoint(0, 2), [280.0, 210.5]));
    document.make(drag(Part::GroundPoint(1), [25.0, 184.0]));
    assert_eq!(document.text(), CAVE.replace("[280, 204]", "[280, 210.5]").replace("[22, 184]", "[25, 184]"));
}

#[test]
fn a_new_pad_is_a_short_block_beside_the_others() {
    let mut document = open(CAVE);
    document.make(Edit::AddPad { at: point(230.0, 57.0), width: None, reach: 3.0 });
    let block = "cargo = 600\n\n[[pads]]\nname = \"pad-3\"\nx = 230\nwidth = 24\n";
    assert_eq!(document.text(), CAVE.replace("cargo = 600\n", block));
}

#[test]
fn motion_gates_and_loads_are_kept_and_follow_a_pad_that_is_renamed() {
    let mut document = open(MINE);
    document.make(drag(Part::RockPoint(2, 2), [286.0, 141.0])).make(set(
        Owner::Item(Part::Pad(1)),
        "name",
        "hoist",
    ));
    assert_eq!(document.text(), MINE.replace("[284, 140]", "[286, 141]").replace("\"lift\"", "\"hoist\""));
    let copied = load(document.make(Edit::Duplicate(vec![Part::Rock(1)])).text()).unwrap();
    assert!(copied.rocks[4].motion.is_some() && copied.rocks[4].motion == copied.rocks[1].motion);
}

#[test]
fn a_pad_that_is_put_on_a_rock_rests_on_its_top() {
    let mut document = open(CAVE);
    document.make(Edit::AddPad { at: point(430.0, 190.0), width: None, reach: 3.0 });
    assert_eq!(load(document.text()).unwrap().pads[2].y, Some(208.0));
}

#[test]
fn the_route_the_start_and_the_stars_follow_a_pad_that_is_renamed_or_removed() {
    let mut document = open(CAVE);
    document.make(set(Owner::STARS[0], "deck", "mine")).make(set(Owner::Item(Part::Pad(1)), "name", "pit"));
    let renamed = load(document.make(set(Owner::Item(Part::Pad(0)), "name", "home")).text()).unwrap();
    assert_eq!(renamed.landing.route, ["pit", "boat"]);
    assert_eq!(renamed.start.on.as_deref(), Some("home"));
    assert_eq!(renamed.mission.second_star.as_ref().unwrap().deck.as_deref(), Some("pit"));
    assert!(
        document
            .try_edit(&set(Owner::Item(Part::Pad(0)), "name", "pit"), &layout_of(&renamed).unwrap())
            .is_err()
    );

    let removed =
        load(document.make(Edit::Remove(vec![Part::Pad(1)])).make(Edit::Remove(vec![Part::Pad(0)])).text())
            .unwrap();
    assert_eq!(removed.landing.route, ["boat"]);
    assert!(removed.mission.second_star.is_none() && removed.start.x == Some(70.0));
}

#[test]
fn a_pad_keeps_the_name_that_its_place_in_the_list_gave_it() {
    let mut document = open("pads = [{x=50,width=20}, {x=150,width=20}]\nlanding.route = ['pad-2']\n");
    let expected = "pads = [{x=150,width=20, name = \"pad-2\"}]\nlanding.route = ['pad-2']\n";
    assert_eq!(document.make(Edit::Remove(vec![Part::Pad(0)])).text(), expected);
}

#[test]
fn generated_land_and_heights_become_few_points_with_the_same_shape() {
    let ground = |config: &Config| Flight::new(config, 1).world().ground().to_vec();
    let heights = format!("terrain.heights = {:?}", ground(&Config::default())[..700].to_vec());
    for text in ["", include_str!("../../../examples/apollo.toml"), &heights] {
        let (before, after) =
            (load(text).unwrap(), load(open(text).make(Edit::GroundToPoints).text()).unwrap());
        assert!(after.terrain.points.as_ref().unwrap().len() < before.world.width as usize / 5);
        let wet = |config: &Config| {
            Vec::from_iter(ground(config).iter().map(|&it| it < config.terrain.water_level))
        };
        assert_eq!(wet(&after), wet(&before));
        let mean_change = ground(&before).iter().zip(ground(&after)).map(|(a, b)| (a - b).abs()).sum::<f64>();
        assert!(mean_change / f64::from(before.world.width) < 0.4);
    }
}

#[test]
fn a_refused_shape_is_named_where_it_is_and_the_rest_is_still_shown() {
    let mut config = Constants::clone(&load(CAVE).unwrap());
    config.rocks[1].points = vec![[600.0, 200.0], [700.0, 260.0], [700.0, 200.0], [600.0, 260.0]];
    config.pads[1].y = Some(40.0);
    let review = Review::of(&config);
    let faults: Vec<_> = review.faults.iter().map(|fault| (fault.part, fault.at)).collect();
    assert_eq!(faults, [(Some(Part::Rock(1)), Some(point(650.0, 230.0))), (Some(Part::Pad(1)), None)]);
    assert!(review.faults[1].reason().contains("buried") && review.flight.unwrap().config().rocks.len() == 1);
}

#[test]
fn a_loop_that_overshoots_and_a_straight_line_both_make_rocks() {
    let spiral = (0..50)
        .map(|step| f64::from(step) / 7.0)
        .map(|turn| [60.0 * turn.cos() + 4.0 * turn, 40.0 * turn.sin()]);
    for stroke in [spiral.collect(), vec![[0.0, 0.0], [100.0, 10.0]]] {
        let rock = rock_from_stroke(&Vec::from_iter(stroke.into_iter().map(Point::from)), 2.0);
        let moved = rock.into_iter().map(|at| at + point(300.0, 400.0)).collect();
        assert!(load(open("").make(Edit::AddRock(moved)).text()).is_some());
    }
}

#[test]
fn the_limits_of_a_world_are_kept() {
    let (mut document, layout) = (open(CAVE), layout_of(&load(CAVE).unwrap()).unwrap());
    let mut config = Constants::clone(document.shown());
    config.rocks.resize(MAX_ROCKS, config.rocks[1].clone());
    document.preview(config);
    let refusal = document.try_edit(&Edit::Duplicate(vec![Part::Rock(0)]), &layout).unwrap_err();
    assert!(refusal.contains("at most 200 rocks"));
}

#[test]
fn every_craft_lands_the_new_mission_in_every_world() {
    for (craft, name) in PresetKind::Craft.names().enumerate() {
        for world in 0..PresetKind::World.names().len() {
            let mut document = open(NEW);
            document.make(Edit::Preset(PresetKind::Craft, craft));
            document.make(Edit::Preset(PresetKind::World, world));
            let config = load(document.text()).unwrap();
            assert_eq!(PresetKind::Craft.chosen(&config), Some(craft));
            assert_eq!(PresetKind::World.chosen(&config), Some(world));
            let mut flight = Flight::new(&config, 1);
            let mut autopilot = Autopilot::new(&flight);
            assert_eq!(fly(&mut flight, &mut autopilot).outcome, Outcome::Landed, "{name} in world {world}");
        }
    }
}

#[test]
fn each_slider_spans_its_range_with_values_that_the_key_takes() {
    let config = Config::default();
    let owners = [Owner::Config, Owner::Item(Part::Pad(0)), Owner::Item(Part::Current(0)), Owner::STARS[0]];
    for field in owners.into_iter().flat_map(Owner::fields) {
        let (ValueForm::Number { .. }, Some(scale)) = (field.declared.form, field.scale(&config)) else {
            continue;
        };
        let values: Vec<_> = (0..=40).map(|step| scale.value(f64::from(step) / 40.0)).collect();
        let name = field.declared.name;
        assert!(values.is_sorted() && scale.fraction(values[40]) == 1.0, "{name}: {values:?}");
        assert!(values.iter().all(|&value| field.declared.validate(&value.into()).is_ok()), "{name}");
    }
}

#[test]
fn typed_numbers_are_read_as_people_write_them() {
    let fuel = Owner::Config.fields().find(|field| field.declared.name == "rocket.fuel").unwrap();
    for (typed, number) in [
        ("3,000 kg", 3000.0),
        (" 1e3", 1000.0),
        (".5", 0.5),
        ("1,62", 1.62),
        ("0,500", 0.5),
        ("1.000,5 kg", 1000.5),
        ("1,000.5", 1000.5),
    ] {
        assert_eq!(fuel.parse(typed), Ok(Some(number.into())));
    }
    let gravity = Owner::Config.fields().find(|field| field.declared.name == "world.gravity").unwrap();
    assert_eq!(gravity.parse("1,620"), Ok(Some(1.62.into())));
    for typed in ["9,8,1", "-1", "nan", "inf", ""] {
        assert!(fuel.parse(typed).unwrap_err().contains("from 0 to 100000000 kg"), "{typed}");
    }
}

#[test]
fn a_stroke_that_stops_just_short_of_an_edge_or_a_point_leaves_no_cliff() {
    for (from, to) in [(700.0, 898.0), (1.5, 150.0), (162.0, 238.0)] {
        let stroke = vec![point(from, 200.0), point(to, 200.0)];
        let ground = load(open(NEW).make(Edit::DrawGround { stroke, reach: 3.0 }).text())
            .unwrap()
            .terrain
            .points
            .clone()
            .unwrap();
        assert!(ground.windows(2).all(|side| side[1][0] - side[0][0] > 12.0), "{ground:?}");
        assert_eq!([ground[0][0], ground[ground.len() - 1][0]], [0.0, 900.0]);
    }
}

#[test]
fn removing_a_corner_never_removes_its_rock() {
    let mut document = open(NEW);
    document.make(Edit::AddRock(vec![point(300.0, 200.0), point(350.0, 200.0), point(320.0, 250.0)]));
    let layout = layout_of(document.shown()).unwrap();
    assert!(
        document
            .try_edit(&Edit::Remove(vec![Part::RockPoint(0, 1)]), &layout)
            .unwrap_err()
            .contains("three corners")
    );
}
