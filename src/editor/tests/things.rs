//! Gates, loads, props and motion, several parts at once, and flying from part of the way.

use super::{MINE, NEW, layout_of, load, open, set};
use crate::budget::Budget;
use crate::config::{Constants, Motion, PropKind};
use crate::editor::{
    Clipping, Document, Edit, Handle, Owner, Part, PracticeStart, Review, Switch, Transform,
};
use crate::flight::Flight;
use crate::geometry::point;
use crate::modes::mission::Mission;
use crate::pilot::Landing;
use crate::random::{Random, Stream};

fn gate(x: f64, y: f64) -> Edit {
    Edit::AddGate { at: point(x, y), radius: None }
}

/// A run over the hill, with a door and its switch, two more gates and a load.
fn course() -> Document {
    let mut document = open(NEW);
    document.make(gate(700.0, 260.0)).make(Edit::AddPad { at: point(850.0, 60.0), width: None, reach: 5.0 });
    document.make(gate(280.0, 150.0)).make(Edit::AddLoad(point(420.0, 90.0)));
    document.make(Edit::AddDoor([point(560.0, 100.0), point(563.0, 300.0)]));
    document.make(Edit::Join { mover: Part::Rock(0), switch: Switch::New(point(490.0, 130.0)) });
    document
}

#[test]
fn stops_fall_into_the_order_of_the_way_and_the_load_goes_to_the_new_pad() {
    let config = load(course().text()).unwrap();
    assert_eq!(config.landing.route, ["gate-2", "load-1", "switch-1", "gate-1", "pad-2"]);
    assert_eq!((&*config.loads[0].to, config.loads[0].y), ("pad-2", None));
    let opens = Motion::Once { by: [0.0, 200.0], time: 1.5, after: Some("switch-1".into()) };
    assert_eq!(config.rocks[0].motion, Some(opens));
}

#[test]
fn whatever_names_a_gate_or_a_deck_follows_when_it_is_renamed_or_removed() {
    let mut document = course();
    let renamed = load(document.make(set(Owner::Item(Part::Gate(2)), "name", "lever")).text()).unwrap();
    assert_eq!(
        (renamed.rocks[0].motion.as_ref().unwrap().trigger(), &*renamed.landing.route[2]),
        (Some("lever"), "lever")
    );
    let removed = load(document.make(Edit::Remove(vec![Part::Pad(1), Part::Gate(2)])).text()).unwrap();
    assert_eq!(removed.landing.route, ["gate-2", "load-1", "gate-1", "base"]);
    assert_eq!((removed.rocks[0].motion.as_ref().unwrap().trigger(), &*removed.loads[0].to), (None, "base"));
}

#[test]
fn a_dragged_way_makes_a_pad_swing_and_dragging_it_back_stills_it() {
    let way = |x| Edit::Drag { handle: Handle::MotionEnd(Part::Pad(0)), to: point(x, 110.0), reach: 1.0 };
    let mut document = open(NEW);
    assert!(document.make(way(130.0)).text().ends_with("motion = { by = [35, 0], period = 5, phase = 0 }\n"));
    assert_eq!(document.make(way(95.0)).text(), NEW);
}

#[test]
fn a_prop_stands_on_the_deck_or_the_rock_under_the_click() {
    let prop = |x, y| Edit::AddProp { kind: PropKind::Sign, at: point(x, y), reach: 5.0 };
    let mut document = open(NEW);
    document.make(Edit::AddRock(vec![point(300.0, 200.0), point(400.0, 200.0), point(350.0, 150.0)]));
    let config =
        load(document.make(prop(100.0, 112.0)).make(prop(350.0, 260.0)).make(prop(350.0, 100.0)).text())
            .unwrap();
    let places: Vec<_> = config.props.iter().map(|prop| (prop.on.as_deref(), prop.x, prop.y)).collect();
    assert_eq!(
        places,
        [(Some("base"), Some(5.0), None), (None, Some(350.0), Some(201.0)), (None, Some(350.0), None)]
    );
}

#[test]
fn mirroring_twice_or_moving_there_and_back_gives_the_same_bytes() {
    let all = Vec::from_iter(Part::items(&load(MINE).unwrap()));
    for pair in [[Transform::Mirror; 2], [3.0, -3.0].map(|x| Transform::Move(point(x, 0.0)))] {
        let mut document = open(MINE);
        let layout = layout_of(document.shown()).unwrap();
        document.try_edit(&Edit::Transform(all.clone(), pair[0]), &layout).unwrap();
        assert_ne!(document.text(), MINE);
        document.try_edit(&Edit::Transform(all.clone(), pair[1]), &layout).unwrap();
        assert_eq!(document.text(), MINE);
    }
}

#[test]
fn a_door_that_is_turned_opens_along_its_new_length() {
    let mut document = course();
    let door = load(document.make(Edit::Transform(vec![Part::Rock(0)], Transform::Rotate(90.0))).text())
        .unwrap()
        .rocks[0]
        .clone();
    assert_eq!(door.points, [[460.0, 204.0], [460.0, 196.0], [660.0, 196.0], [660.0, 204.0]]);
    assert_eq!(door.motion.unwrap().slide(), Some(point(200.0, 0.0)));
}

#[test]
fn a_pasted_door_answers_to_its_own_pasted_switch_in_this_world_or_another() {
    let mut document = course();
    let copy = |parts: &[Part]| {
        let copied = Clipping::of(document.shown(), &layout_of(document.shown()).unwrap(), parts).unwrap();
        Edit::Paste(Clipping::from_text(&copied.to_text().unwrap()).unwrap(), point(300.0, 220.0))
    };
    let (both, alone) = (copy(&[Part::Rock(0), Part::Gate(2)]), copy(&[Part::Rock(0)]));
    let trigger = |document: &Document| {
        load(document.text()).unwrap().rocks.last()?.motion.as_ref()?.trigger().map(String::from)
    };
    assert_eq!(trigger(document.make(both.clone())).as_deref(), Some("switch-2"));
    assert_eq!(trigger(document.make(alone.clone())).as_deref(), Some("switch-1"));
    assert_eq!([both, alone].map(|paste| trigger(open(NEW).make(paste))), [Some("switch-1".into()), None]);
    assert!(Clipping::from_text("hello").is_err() && Clipping::from_text("world.width = 900").is_err());
}

#[test]
fn a_flight_from_past_the_switch_has_the_door_open_and_the_load_on_the_line() {
    let whole = load(course().text()).unwrap();
    let from = |start: PracticeStart| start.config(&whole, &layout_of(&whole).unwrap());
    for start in [PracticeStart::Stop(Part::Gate(0)), PracticeStart::Air(point(800.0, 200.0))] {
        let rest = from(start).unwrap();
        assert_eq!(rest.landing.route, ["load-1", "pad-2"]);
        assert_eq!(rest.rocks[0].points[0][1], 300.0);
        assert!(Landing::find(&Flight::new(&rest, 1), &Budget::unlimited()).is_some());
    }
    let early = from(PracticeStart::Air(point(350.0, 100.0))).unwrap();
    assert_eq!((&early.landing.route[..], &early.rocks), (&whole.landing.route[1..], &whole.rocks));
    assert!(from(PracticeStart::Stop(Part::Pad(1))).unwrap_err().contains("ends there"));
    assert!(from(PracticeStart::Air(point(700.0, 50.0))).unwrap_err().contains("open air"));
}

#[test]
fn every_stop_of_every_mission_can_be_flown_on_from() {
    for mission in Mission::campaign() {
        let (config, route) = (&mission.config, &mission.config.landing.route);
        for stop in route.iter().filter(|&stop| Some(stop) != route.last()) {
            let rest = PracticeStart::Stop(Part::named(stop, config).unwrap())
                .config(config, &layout_of(config).unwrap());
            assert_eq!(
                rest.map(|rest| rest.landing.route.last().cloned()),
                Ok(route.last().cloned()),
                "{} from {stop}",
                mission.id
            );
        }
    }
}

#[test]
fn each_thing_that_a_narrower_world_leaves_outside_is_named() {
    let mut config = Constants::clone(course().shown());
    config.world.width = 400;
    let review = Review::of(&config);
    assert_eq!(
        Vec::from_iter(review.faults.iter().map(|fault| fault.part)),
        [Some(Part::Pad(1)), Some(Part::Load(0))]
    );
    assert!(review.flight.is_some());
}

#[test]
fn a_mission_s_text_with_any_numbers_or_missing_lines_is_pasted_or_refused_and_can_be_undone() {
    const ODD: [&str; 8] = ["0", "-1", "nan", "inf", "1e308", "-1e30", "1e-300", "[]"];
    let (mut random, mut pasted) = (Random::new(1, Stream::Land), 0);
    let layout = layout_of(open(NEW).shown()).unwrap();
    for file in Mission::built_in_ids().filter_map(Mission::built_in_file).collect::<Vec<_>>().repeat(8) {
        let mut change = |line: &str| match (line.split_once(" = "), random.between(0.0, 300.0) as usize) {
            (Some((key, _)), pick) if pick < ODD.len() => format!("{key} = {}", ODD[pick]),
            (Some(_), 8..12) => String::new(),
            (_, pick @ 12..20) => line.replacen(", ", &format!(", {}], [0, ", ODD[pick - 12]), 1),
            _ => line.into(),
        };
        let text = file.lines().map(&mut change).collect::<Vec<_>>().join("\n");
        let Ok(clipping) = Clipping::from_text(&text) else { continue };
        let mut document = open(NEW);
        if document.try_edit(&Edit::Paste(clipping, point(300.0, 220.0)), &layout).is_ok() {
            Review::of(document.shown());
            document.undo();
            pasted += 1;
        }
        assert_eq!(document.text(), NEW, "{text}");
    }
    assert!(pasted > 50, "only {pasted} were pasted");
}
