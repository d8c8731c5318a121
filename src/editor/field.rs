//! Reads, parses and sets a single config value. The value's declaration says what is allowed.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::part::GONE;
use super::scale::Scale;
use super::{Handle, Part, Placements, decks, ground, names, removal, route, things};
use crate::config::{Constants, Declaration, Group, PropKind, StarConfig, ValueForm};
use crate::geometry::Point;

/// The thing in a config that a field belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Config,
    /// An item of one of the lists.
    Item(Part),
    /// The motion of a rock or a pad.
    Motion(Part),
    /// A star, identified by its key, such as `mission.second_star`.
    Star(&'static str),
    /// A point of the ground or of a rock. It borrows the declarations of a current's `x` and `y`.
    Point(Part),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Field {
    pub owner: Owner,
    pub declared: &'static Declaration,
}

impl Owner {
    pub const STARS: [Self; 2] = [Self::Star("mission.second_star"), Self::Star("mission.third_star")];

    /// The owner's fields, in the order in which they are declared.
    pub fn fields(self) -> impl Iterator<Item = Field> {
        let (group, most) = match self {
            Self::Config => (Group::Sections, usize::MAX),
            Self::Item(Part::Pad(_)) => (Group::Pad, usize::MAX),
            Self::Item(Part::Current(_)) => (Group::Current, usize::MAX),
            Self::Item(Part::Gate(_)) => (Group::Gate, usize::MAX),
            Self::Item(Part::Load(_)) => (Group::Load, usize::MAX),
            Self::Item(Part::Prop(_)) => (Group::Prop, usize::MAX),
            Self::Item(_) => (Group::Rock, usize::MAX),
            Self::Motion(_) => (Group::Motion, usize::MAX),
            Self::Star(_) => (Group::Star, usize::MAX),
            Self::Point(_) => (Group::Current, 2),
        };
        Declaration::all(group).take(most).map(move |declared| Field { owner: self, declared })
    }
}

impl Field {
    /// The field's key without its section, such as `gravity` for `world.gravity`.
    pub fn key(self) -> &'static str {
        self.declared.name.rsplit('.').next().unwrap_or_default()
    }

    /// Whether the field's value is words that are typed, and not a number or a choice.
    pub fn is_typed_text(self) -> bool {
        matches!((self.declared.form, self.key()), (ValueForm::Text { .. }, _) | (ValueForm::Name, "name"))
    }

    fn axis(self) -> Option<usize> {
        ["x", "y"].iter().position(|&axis| axis == self.key())
    }

    /// The field's value, or `None` if the config leaves it out.
    pub fn get(self, config: &Constants) -> Option<Value> {
        let name = self.declared.name;
        match self.owner {
            Owner::Config => config.get(name),
            Owner::Item(Part::Pad(index)) => get_in(config.pads.get(index)?, name),
            Owner::Item(Part::Current(index)) => get_in(config.currents.get(index)?, name),
            Owner::Item(Part::Gate(index)) => get_in(config.gates.get(index)?, name),
            Owner::Item(Part::Load(index)) => get_in(config.loads.get(index)?, name),
            Owner::Item(Part::Prop(index)) => get_in(config.props.get(index)?, name),
            Owner::Item(rock) => Value::try_from(config.rocks.get(rock.rock()?)?.material?).ok(),
            Owner::Motion(part) => get_in(part.motion(config)?, name),
            Owner::Star(key) => config.get(key)?.get(name).cloned(),
            Owner::Point(part) => self.coordinate(part.point(config)?).map(Value::from),
        }
    }

    fn coordinate(self, at: Point) -> Option<f64> {
        Some([at.x, at.y][self.axis()?])
    }

    /// The field's numeric value. For a coordinate that the config leaves out, this is the one that the game chooses.
    pub fn number(self, config: &Constants, placements: &Placements) -> Option<f64> {
        let chosen = || match (self.owner, self.declared.name) {
            (Owner::Item(part), _) => self.coordinate(placements.of_part(config, part)?),
            (_, "boat.x") => Some(placements.of_part(config, Part::Boat)?.x),
            _ => self.coordinate(placements.start(config)),
        };
        self.get(config)
            .map_or_else(chosen, |value| value.as_float().or(value.as_integer().map(|whole| whole as f64)))
    }

    /// The slider scale for a numeric field, or `None` for any other field.
    pub fn scale(self, config: &Constants) -> Option<Scale> {
        let world = self.axis().map(|axis| [config.world.width.into(), config.world.height][axis]);
        Scale::of(self.declared, world)
    }

    /// The values that a choice field cycles through. A `None` among them means that the field is left out.
    pub fn choices(self, config: &Constants) -> Vec<Option<Value>> {
        let or_none = |values: Vec<&str>| {
            let is_cleared = self.declared.is_optional
                && (self.owner != Owner::Config || self.declared.form == ValueForm::Name);
            is_cleared
                .then_some(None)
                .into_iter()
                .chain(values.into_iter().map(|value| Some(value.into())))
                .collect()
        };
        match (self.declared.form, self.key()) {
            (ValueForm::Choice(words), _) => or_none(words.to_vec()),
            (ValueForm::Flag, _) => {
                // The first choice is the value that the flag has when it is left out.
                let usual = self.declared.name == "boat.present";
                vec![Some(usual.into()), Some((!usual).into())]
            }
            (ValueForm::Name, "name") => Vec::new(),
            (ValueForm::Name, "after") => {
                or_none(Part::stops(config).filter_map(|part| part.name(config)).collect())
            }
            (ValueForm::Name, _) => or_none(names::of_decks(config).collect()),
            _ => Vec::new(),
        }
    }

    /// Parses typed text. A number may have its unit, thousands separators or a decimal comma. Empty text unsets an
    /// optional field.
    pub fn parse(self, typed: &str) -> Result<Option<Value>, String> {
        let typed = typed.trim();
        let readings = match self.declared.form {
            _ if typed.is_empty() && self.declared.is_optional => return Ok(None),
            ValueForm::Number { unit, .. } => readings_of(typed.trim_end_matches(unit).trim()),
            _ => Vec::new(),
        };
        let valid = readings.iter().find_map(|number| self.declared.validate(number).ok());
        valid.map_or_else(|| self.declared.validate(readings.first().unwrap_or(&typed.into())), Ok).map(Some)
    }

    pub(super) fn set(
        self,
        config: &mut Constants,
        placements: &Placements,
        value: Option<Value>,
    ) -> Result<(), String> {
        let (name, value) =
            (self.declared.name, value.map(|value| self.declared.validate(&value)).transpose()?);
        if value == self.get(config) {
            return Ok(());
        }
        let done = match (self.owner, &value) {
            (Owner::Config, _) => set_key(config, placements, name, value),
            (Owner::Item(part), _) if !part.exists(config) => None,
            (Owner::Item(part), Some(Value::String(new))) if name == "name" => {
                return names::rename(config, &String::from(part.name(config).ok_or(GONE)?), new);
            }
            (Owner::Item(Part::Load(index)), Some(Value::String(deck))) if name == "to" => {
                route::redirect(config, index, deck);
                Some(())
            }
            (Owner::Item(Part::Pad(index)), _) => set_in(&mut config.pads[index], name, value),
            (Owner::Item(Part::Current(index)), _) => set_in(&mut config.currents[index], name, value),
            (Owner::Item(Part::Gate(index)), _) => set_in(&mut config.gates[index], name, value),
            (Owner::Item(Part::Load(index)), _) => set_in(&mut config.loads[index], name, value),
            (Owner::Item(Part::Prop(index)), _) => set_in_prop(config, placements, index, name, value),
            (Owner::Item(rock), _) => {
                rock.rock().and_then(|index| set_in(&mut config.rocks[index], name, value))
            }
            (Owner::Motion(part), _) => part
                .motion_slot(config)
                .and_then(Option::as_mut)
                .and_then(|motion| set_in(motion, name, value)),
            (Owner::Star(key), _) => {
                let mut star: StarConfig =
                    config.get(key).and_then(|star| star.try_into().ok()).unwrap_or_default();
                set_in(&mut star, name, value.filter(|value| *value != false.into()));
                config.set(key, Value::try_from(&star).ok().filter(|_| star != StarConfig::default()))
            }
            (Owner::Point(part), &Some(Value::Float(number))) => {
                part.point(config).zip(self.axis()).map(|(at, axis)| {
                    let to = if axis == 0 { Point { x: number, ..at } } else { Point { y: number, ..at } };
                    Handle::Body(part).drag(config, placements, to, 0.0);
                })
            }
            (Owner::Point(_), _) => None,
        };
        done.ok_or_else(|| GONE.into())
    }
}

/// Sets a top-level key, and first makes any other changes that are needed to keep the config consistent.
fn set_key(config: &mut Constants, placements: &Placements, name: &str, value: Option<Value>) -> Option<()> {
    match (name, &value) {
        ("start.on", Some(Value::String(deck))) => decks::stand_on(config, deck),
        (_, _) if name.starts_with("start.") => decks::lift_start(config, placements),
        ("boat.present", Some(Value::Boolean(false))) => {
            _ = removal::remove(config, placements, &[Part::Boat])
        }
        ("world.width", _) if config.terrain.heights.is_some() => _ = ground::to_points(config),
        _ => {}
    }
    config.set(name, value)
}

/// Sets one of a prop's fields, and changes the others to suit, so that the rules still accept the prop.
fn set_in_prop(
    config: &mut Constants,
    placements: &Placements,
    index: usize,
    name: &str,
    value: Option<Value>,
) -> Option<()> {
    let x = things::in_world(config, placements.of_part(config, Part::Prop(index))?).x.round();
    let prop = &mut config.props[index];
    if name == "on" {
        (prop.x, prop.y) = (None, None);
    }
    set_in(prop, name, value)?;
    prop.x = prop.x.or(prop.on.is_none().then_some(x));
    prop.to.take_if(|_| prop.kind != PropKind::People || prop.on.is_none());
    prop.says = prop.says.take().or((prop.kind == PropKind::Sign).then(|| things::NEW_SIGN.into()));
    Some(())
}

/// The numbers that some digits could mean, with the likeliest first. A comma may group thousands, as the panel's own
/// figures do, or be a decimal point.
fn readings_of(digits: &str) -> Vec<Value> {
    let is_thousands = |group: &str| group.split('.').next().is_some_and(|digits| digits.len() == 3);
    let (first, has_groups) =
        (digits.split(',').next().unwrap_or_default(), digits.split(',').skip(1).all(is_thousands));
    let is_fraction =
        digits.contains(',') && (first.trim_start_matches(['-', '+', '0']).is_empty() || first.contains('.'));
    let grouped = (has_groups && !is_fraction).then(|| digits.replace(',', ""));
    let decimal =
        digits.split_once(',').map(|(whole, fraction)| format!("{}.{fraction}", whole.replace('.', "")));
    let number = |text: String| text.parse().map(Value::Integer).or(text.parse().map(Value::Float)).ok();
    grouped.into_iter().chain(decimal).filter_map(number).collect()
}

fn get_in(item: &impl Serialize, name: &str) -> Option<Value> {
    Table::try_from(item).ok()?.remove(name)
}

fn set_in<T: Serialize + DeserializeOwned>(item: &mut T, name: &str, value: Option<Value>) -> Option<()> {
    let mut table = Table::try_from(&*item).ok()?;
    table.remove(name);
    table.extend(value.map(|value| (name.into(), value)));
    *item = table.try_into().ok()?;
    Some(())
}
