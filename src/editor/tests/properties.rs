//! Applies random sequences of edits to files that are written in every style of TOML.

use proptest::prelude::*;
use proptest::sample::Index;

use super::{CAVE, MINE, NEW, layout_of, load, open};
use crate::common::any::seeded;
use crate::config::{ConfigConflict, Constants, DEFAULTS, InvalidConfig, LoadFault, PropKind, ValueForm};
use crate::editor::{
    Brush, Clipping, Edit, Handle, MotionKind, Owner, Part, Placements, PresetKind, Switch, Transform,
    rock_from_stroke,
};
use crate::geometry::{Point, point};

/// In these files, a comment that starts with `# keep` belongs to something that no edit removes.
const DOTTED: &str = "\u{feff}# keep: the heading\r\n\r\nworld.gravity\t=3  # keep: Mars\r\nrocket = {fuel=8_000, drag=0}\r\n\
    terrain.heights = [90, 90, 9e1, 70, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\r\n\
    boat.length = 0x10\r\nmission.second_star.max_time = 20\r\n'world'.\"height\" = 3e2\r\nmission.second_star.deck = 'boat'";
const INLINE: &str = "# keep: the heading\n\npads = [ # keep: the list\n  {x=100,width=40,bonus=2}, # one\n  { x = 700, width = 40.0 } # two\n]\n\
    rocks = [{points=[[500,300],[700,320] , [600,400]]},{ points = [ [100, 500], # a\n[200, 500], [150, 560], ] }]\n\
    mission = { name = 'Ünï # not a comment', third_star.deck = 'pad-2', third_star.max_time = 9 }\nstart = {}\n\n\
    [landing] # keep: a header\nroute = [\n\t'pad-1',\n\t\"boat\",\n]\n";
const SCATTERED: &str = "[[pads]]\nx = 60\nwidth = 30\n[mission.second_star]\nmax_drift = 2\n\n  [world] # keep: indented\n  width = 900\n\n\
    # About this pad\n[[pads]]\nname = \"far\"\nwidth = 30 # m\nx = 800\n[[currents]]\nx=1\ny=2\nwidth=3\nheight=4";
const FILES: [&str; 8] = [CAVE, DEFAULTS, DOTTED, INLINE, SCATTERED, "", NEW, MINE];

/// The random choices for one edit. What they select depends on the config that the edit is applied to.
#[derive(Clone, Debug)]
struct RandomEdit {
    kind: u8,
    picks: [Index; 3],
    /// Positions, as fractions of the world's width and height.
    places: Vec<Point>,
}

fn steps() -> impl Strategy<Value = Vec<RandomEdit>> {
    let places = prop::collection::vec([-0.1..1.1, -0.1..1.1].prop_map(Point::from), 3..7);
    let step = (0..42u8, any::<[Index; 3]>(), places);
    prop::collection::vec(step.prop_map(|(kind, picks, places)| RandomEdit { kind, picks, places }), 1..14)
}

impl RandomEdit {
    fn part(&self, config: &Constants) -> Part {
        let among = |count: usize| self.picks[1].index(count.max(1));
        let rock = among(config.rocks.len());
        let corners = config.rocks.get(rock).map_or(1, |rock| rock.points.len());
        let parts = [
            Part::GroundPoint(among(config.terrain.points.as_ref().map_or(0, Vec::len))),
            Part::Rock(rock),
            Part::RockPoint(rock, self.picks[2].index(corners)),
            Part::Pad(among(config.pads.len())),
            Part::Current(among(config.currents.len())),
            Part::Gate(among(config.gates.len())),
            Part::Load(among(config.loads.len())),
            Part::Prop(among(config.props.len())),
            Part::Boat,
            Part::Water,
            Part::Start,
            Part::Route,
        ];
        let parts: Vec<_> = parts.into_iter().filter(|part| part.exists(config)).collect();
        *self.picks[0].get(&parts)
    }

    fn setting(&self, config: &Constants) -> Edit {
        let owner = match self.part(config) {
            part if part.motion(config).is_some() && self.picks[2].index(2) == 0 => Owner::Motion(part),
            part if part.is_item() => Owner::Item(part),
            part @ (Part::GroundPoint(_) | Part::RockPoint(..)) => Owner::Point(part),
            Part::Route => *self.picks[1].get(&Owner::STARS),
            _ => Owner::Config,
        };
        let field = *self.picks[2].get(&owner.fields().collect::<Vec<_>>());
        let (fraction, choices) = (self.places[0].x, field.choices(config));
        let value = match field.declared.form {
            _ if field.declared.is_optional && fraction < 0.1 => None,
            _ if !choices.is_empty() => self.picks[1].get(&choices).clone(),
            // Very wide worlds would only make the test slow.
            ValueForm::Number { .. } if field.declared.name == "world.width" => {
                Some((2000.0 * fraction).round().into())
            }
            ValueForm::Number { .. } => {
                field.scale(config).map(|scale| scale.value(fraction.clamp(0.0, 1.0)).into())
            }
            _ => Some((*self.picks[1].get(&["pad-1", "pad-3", "it's \"here\" # \\ é", "'''"])).into()),
        };
        Edit::Set(field, value)
    }

    fn edit(&self, config: &Constants, layout: &Placements) -> Edit {
        let size = [config.world.width.into(), config.world.height];
        let round = |metres: f64| (metres * 10.0).round() / 10.0;
        let places =
            Vec::from_iter(self.places.iter().map(|at| point(at.x * size[0], at.y * size[1]).map(round)));
        let (part, at, reach) = (self.part(config), places[0], 5.0);
        let handles: Vec<_> = Handle::of(part, config).into_iter().chain([Handle::Body(part)]).collect();
        let some: Vec<_> = Part::items(config).step_by(1 + self.picks[0].index(3)).collect();
        match self.kind {
            0..4 => Edit::Drag { handle: *self.picks[2].get(&handles), to: at, reach },
            4 => Edit::AddGroundPoint(at),
            5 => Edit::DrawGround { stroke: places, reach },
            6 => [Edit::GroundToPoints, Edit::GenerateGround][self.picks[0].index(2)].clone(),
            7 => Edit::AddRock(rock_from_stroke(&places, reach)),
            8 => Edit::AddRockPoint { rock: 0, after: self.picks[0].index(3), at },
            9 => Edit::AddPad { at, width: None, reach },
            10 => Edit::AddCurrent([at, places[1]]),
            11 => Edit::PlaceBoat(at),
            12 => Edit::PlaceStart { at, tip: places[1], reach: size[1] / 4.0 },
            13 => Edit::AddStop(part),
            14 => Edit::RemoveStop(self.picks[0].index(3)),
            15..18 => Edit::Remove(vec![part]),
            18 => Edit::Duplicate(vec![part]),
            19 => Edit::Preset(
                [PresetKind::Craft, PresetKind::World][self.picks[0].index(2)],
                self.picks[1].index(5),
            ),
            20..23 => Edit::Brush(Brush { stroke: places, radius: size[1] / 20.0, fills: self.kind == 20 }),
            23 => Edit::AddGate { at, radius: None },
            24 => Edit::AddLoad(at),
            25 => Edit::AddProp {
                kind: *self.picks[0].get(&[PropKind::Sign, PropKind::People, PropKind::Birds]),
                at,
                reach,
            },
            26 => Edit::AddDoor([at, places[1]]),
            27 => Edit::SetMotion(
                part,
                *self.picks[2].get(&[MotionKind::Still, MotionKind::ToAndFro, MotionKind::Spin]),
            ),
            28 => Edit::Join {
                mover: Part::Rock(0),
                switch: *self.picks[2].get(&[Switch::New(at), Switch::Existing(part)]),
            },
            29 => Edit::Transform(
                some,
                *self.picks[2].get(&[Transform::Mirror, Transform::Rotate(15.0), Transform::Move(at * 0.1)]),
            ),
            30 => Edit::Remove(some),
            31 if let Some(copied) = Clipping::of(config, layout, &some) => {
                Edit::Paste(Clipping::from_text(&copied.to_text().unwrap()).unwrap(), at)
            }
            32 => Edit::RaiseStop(self.picks[0].index(3)),
            _ => self.setting(config),
        }
    }
}

fn kept_comments(text: &str) -> Vec<&str> {
    let comments = text.lines().filter_map(|line| line.find("# keep").map(|at| &line[at..]));
    comments.filter(|comment| !comment.contains("list")).collect()
}

fn check(file: &str, steps: &[RandomEdit]) {
    let mut document = open(file);
    let mut layout = layout_of(document.shown()).unwrap();
    let mut texts = vec![file.to_owned()];
    for step in steps {
        let edit = step.edit(document.shown(), &layout);
        if document.try_edit(&edit, &layout).is_err() {
            continue;
        }
        let before = &texts[texts.len() - 1];
        let text =
            document.revision().text().unwrap_or_else(|error| panic!("{error}: {edit:?} on\n{before}"));
        // What is saved loads as what is shown, and the rules refuse in the file just what they refuse on screen.
        assert_eq!(load(text), document.shown().check().ok(), "{edit:?} gave\n{text}");
        // However the stops are changed, the route still suits the loads and ends on a deck.
        if let Err(InvalidConfig::Conflict(conflict)) = document.shown().check() {
            use {ConfigConflict::*, LoadFault::*};
            let is_of_the_route = matches!(
                conflict,
                UnknownStop { .. }
                    | RouteEndsInTheAir { .. }
                    | UnknownTrigger { .. }
                    | Load { fault: NotOnRoute | NeverDelivered { .. } | HookedTwice | TwoAtOnce { .. }, .. }
            );
            assert!(!is_of_the_route, "{conflict}: {edit:?} gave\n{text}");
        }
        assert_eq!(kept_comments(text), kept_comments(file), "{edit:?} gave\n{text}");
        let mut comments = file.lines().filter(|line| line.starts_with('#'));
        assert!(file != DEFAULTS || comments.all(|line| text.contains(line)));
        assert!(file != DOTTED || (text.starts_with('\u{feff}') && !text.replace("\r\n", "").contains('\n')));
        if text != before {
            texts.push(text.into());
        }
        layout = layout_of(document.shown()).unwrap_or(layout);
    }
    for text in texts.iter().rev().skip(1) {
        document.undo();
        assert_eq!(document.text(), text);
    }
    assert!(!document.can_undo());
    for text in &texts[1..] {
        document.redo();
        assert_eq!(document.text(), text);
    }
}

fn check_any(cases: u32) {
    proptest!(seeded(cases), |(file in 0..FILES.len(), steps in steps())| check(FILES[file], &steps));
}

#[test]
fn any_edits_load_as_shown_and_undo_to_the_same_bytes() {
    check_any(150);
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_more_edits() {
    check_any(2000);
}
