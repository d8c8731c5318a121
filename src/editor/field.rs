//! Reads, parses and sets a single config value. The value's declaration says what is allowed.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::part::GONE;
use super::scale::Scale;
use super::{Handle, Part, Placements, decks, ground};
use crate::config::{BOAT_NAME, Constants, Declaration, Group, StarConfig, ValueForm};
use crate::flight::DeckId;
use crate::geometry::Point;

/// The thing in a config that a field belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Config,
    Pad(usize),
    Current(usize),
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
            Self::Pad(_) => (Group::Pad, usize::MAX),
            Self::Current(_) => (Group::Current, usize::MAX),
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

    fn axis(self) -> Option<usize> {
        ["x", "y"].iter().position(|&axis| axis == self.key())
    }

    /// The field's value, or `None` if the config leaves it out.
    pub fn get(self, config: &Constants) -> Option<Value> {
        let name = self.declared.name;
        match self.owner {
            Owner::Config => config.get(name),
            Owner::Pad(index) => Table::try_from(config.pads.get(index)?).ok()?.remove(name),
            Owner::Current(index) => Table::try_from(config.currents.get(index)?).ok()?.remove(name),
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
            (Owner::Pad(index), _) => self.coordinate(placements.deck(config, DeckId::Pad(index))?.0),
            (_, "boat.x") => Some(placements.deck(config, DeckId::Boat)?.0.x),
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
        match (self.declared.form, self.owner) {
            (ValueForm::Choice(words), _) => words.iter().map(|&word| Some(word.into())).collect(),
            (ValueForm::Flag, _) => {
                // The first choice is the value that the flag has when it is left out.
                let usual = self.declared.name == "boat.present";
                vec![Some(usual.into()), Some((!usual).into())]
            }
            (ValueForm::Name, Owner::Config | Owner::Star(_)) => {
                [None].into_iter().chain(decks::names(config).map(|name| Some(name.into()))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Parses typed text. A number may have its unit and thousands separators. Empty text unsets an optional field.
    pub fn parse(self, typed: &str) -> Result<Option<Value>, String> {
        let typed = typed.trim();
        let value = match self.declared.form {
            _ if typed.is_empty() && self.declared.is_optional => return Ok(None),
            ValueForm::Number { unit, .. } => {
                let number = typed.trim_end_matches(unit).trim();
                let is_thousands =
                    |group: &str| group.split('.').next().is_some_and(|digits| digits.len() == 3);
                let has_groups = number.split(',').skip(1).all(is_thousands) && !number.starts_with("0,");
                let digits = if has_groups { number.replace(',', "") } else { number.into() };
                digits
                    .parse()
                    .map(Value::Integer)
                    .or(digits.parse().map(Value::Float))
                    .unwrap_or(typed.into())
            }
            _ => typed.into(),
        };
        self.declared.validate(&value).map(Some)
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
            (Owner::Pad(index), Some(Value::String(new))) if index < config.pads.len() => {
                return decks::rename_pad(config, index, new);
            }
            (Owner::Pad(index), _) => config.pads.get_mut(index).and_then(|pad| set_in(pad, name, value)),
            (Owner::Current(index), _) => {
                config.currents.get_mut(index).and_then(|it| set_in(it, name, value))
            }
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
        ("boat.present", Some(Value::Boolean(false))) => decks::remove(config, placements, BOAT_NAME),
        ("world.width", _) if config.terrain.heights.is_some() => _ = ground::to_points(config),
        _ => {}
    }
    config.set(name, value)
}

fn set_in<T: Serialize + DeserializeOwned>(item: &mut T, name: &str, value: Option<Value>) -> Option<()> {
    let mut table = Table::try_from(&*item).ok()?;
    table.remove(name);
    table.extend(value.map(|value| (name.into(), value)));
    *item = table.try_into().ok()?;
    Some(())
}
