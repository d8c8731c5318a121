//! Checks the lists of pads, rocks, currents, gates, loads and props, item by item.

use toml::{Table, Value};

use super::Kind;
use crate::config::limits::{
    MAX_CURRENTS, MAX_GATES, MAX_LOADS, MAX_PADS, MAX_PROPS, MAX_ROCK_POINTS, MAX_ROCKS, MAX_SIDE,
};
use crate::config::props::PROP_KINDS;
use crate::config::quote::{brief, shorten};
use crate::config::suggest::key_advice;
use crate::config::{BOAT_NAME, ItemFault};
use crate::geometry::polygon;

/// A list of tables, each with the same fields.
#[derive(Debug)]
pub(in crate::config) struct List {
    /// What a message calls one item.
    pub noun: &'static str,
    pub most: usize,
    pub fields: &'static [ItemField],
    example: &'static str,
    /// Checks an item against those before it.
    check: fn(&Table, &[Value]) -> Result<(), ItemFault>,
}

#[derive(Debug)]
pub(in crate::config) struct ItemField {
    pub name: &'static str,
    pub kind: Kind,
    pub default: FieldDefault,
}

/// What becomes of a field that an item does not give.
#[derive(Debug)]
pub(in crate::config) enum FieldDefault {
    Required,
    Optional,
    Number(f64),
    /// The noun and the item's number, such as `pad-2`.
    Numbered,
}

/// What is wrong with a list, and where.
pub(in crate::config) struct BadList {
    /// The index of the item at fault, or `None` if the whole value is wrong.
    pub item: Option<usize>,
    pub field: Option<String>,
    pub fault: ItemFault,
}

fn bad_item(index: usize, field: Option<&str>, problem: String) -> BadList {
    BadList { item: Some(index), field: field.map(str::to_owned), fault: ItemFault::BadValue(problem) }
}

const fn field(name: &'static str, kind: Kind, default: FieldDefault) -> ItemField {
    ItemField { name, kind, default }
}

pub(in crate::config) const PADS: List = List {
    noun: "pad",
    most: MAX_PADS,
    fields: &[
        field("name", Kind::Name, FieldDefault::Numbered),
        field("x", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Required),
        field("y", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Optional),
        field("width", Kind::number(1.0, MAX_SIDE, "m"), FieldDefault::Required),
        field("bonus", Kind::number(1.0, 10.0, ""), FieldDefault::Number(1.0)),
        field("fuel", Kind::number(0.0, 1e8, "kg"), FieldDefault::Number(0.0)),
        field("cargo", Kind::number(-1e8, 1e8, "kg"), FieldDefault::Number(0.0)),
        field("motion", Kind::Motion { may_spin: false }, FieldDefault::Optional),
    ],
    example: "{ x = 400, width = 60 }",
    check: check_name,
};

pub(in crate::config) const ROCKS: List = List {
    noun: "rock",
    most: MAX_ROCKS,
    fields: &[
        field("points", Kind::Corners, FieldDefault::Required),
        field("motion", Kind::Motion { may_spin: true }, FieldDefault::Optional),
        field("material", Kind::Choice(&["stone", "ice", "steel", "lava"]), FieldDefault::Optional),
    ],
    example: "{ points = [[500, 300], [700, 320], [600, 400]] }",
    check: check_shape,
};

pub(in crate::config) const CURRENTS: List = List {
    noun: "current",
    most: MAX_CURRENTS,
    fields: &[
        field("x", Kind::number(-MAX_SIDE, MAX_SIDE, "m"), FieldDefault::Required),
        field("y", Kind::number(-MAX_SIDE, MAX_SIDE, "m"), FieldDefault::Required),
        field("width", Kind::number(1.0, 10.0 * MAX_SIDE, "m"), FieldDefault::Required),
        field("height", Kind::number(1.0, 10.0 * MAX_SIDE, "m"), FieldDefault::Required),
        field("vx", Kind::number(-1000.0, 1000.0, "m/s"), FieldDefault::Number(0.0)),
        field("vy", Kind::number(-1000.0, 1000.0, "m/s"), FieldDefault::Number(0.0)),
        field("drag", Kind::number(0.0, 100.0, "1/s"), FieldDefault::Number(0.0)),
        field("period", Kind::number(0.0, 3600.0, "s"), FieldDefault::Number(0.0)),
    ],
    example: "{ x = 900, y = 250, width = 80, height = 400, vy = 40 }",
    check: |_, _| Ok(()),
};

pub(in crate::config) const GATES: List = List {
    noun: "gate",
    most: MAX_GATES,
    fields: &[
        field("name", Kind::Name, FieldDefault::Numbered),
        field("x", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Required),
        field("y", Kind::number(0.0, 10.0 * MAX_SIDE, "m"), FieldDefault::Required),
        field("radius", Kind::number(0.1, MAX_SIDE, "m"), FieldDefault::Number(20.0)),
        field("fuel", Kind::number(0.0, 1e8, "kg"), FieldDefault::Number(0.0)),
    ],
    example: "{ x = 300, y = 250, radius = 20 }",
    check: |_, _| Ok(()),
};

pub(in crate::config) const LOADS: List = List {
    noun: "load",
    most: MAX_LOADS,
    fields: &[
        field("name", Kind::Name, FieldDefault::Numbered),
        field("x", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Required),
        field("y", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Optional),
        field("size", Kind::number(0.5, 200.0, "m"), FieldDefault::Number(4.0)),
        field("mass", Kind::number(0.1, 1e8, "kg"), FieldDefault::Number(800.0)),
        field("line", Kind::number(1.0, 2000.0, "m"), FieldDefault::Number(20.0)),
        field("to", Kind::Name, FieldDefault::Required),
        field("look", Kind::Choice(&["core", "lamp", "ore", "drum", "probe"]), FieldDefault::Optional),
    ],
    example: "{ x = 900, size = 4, mass = 800, line = 20, to = \"boat\" }",
    check: |_, _| Ok(()),
};

pub(in crate::config) const PROPS: List = List {
    noun: "prop",
    most: MAX_PROPS,
    fields: &[
        field("kind", Kind::Choice(PROP_KINDS), FieldDefault::Required),
        field("x", Kind::number(-MAX_SIDE, MAX_SIDE, "m"), FieldDefault::Optional),
        field("y", Kind::number(0.0, MAX_SIDE, "m"), FieldDefault::Optional),
        field("on", Kind::Name, FieldDefault::Optional),
        field("to", Kind::Name, FieldDefault::Optional),
        field("count", Kind::whole(1.0, 8.0, ""), FieldDefault::Optional),
        field("size", Kind::number(0.2, 5.0, ""), FieldDefault::Optional),
        field("says", Kind::Text { most: 60 }, FieldDefault::Optional),
    ],
    example: "{ kind = \"rover\", x = 400 }",
    check: check_prop,
};

impl List {
    /// Checks a list and returns it in its standard form, with every default filled in.
    pub fn validate(&self, value: &Value) -> Result<Value, BadList> {
        let Self { noun, most, example, .. } = self;
        let items = value.as_array().ok_or_else(|| BadList {
            item: None,
            field: None,
            fault: ItemFault::BadValue(format!(
                "{noun}s = {}: it must be a list, such as [{example}]; in a file, start each with [[{noun}s]]",
                brief(value)
            )),
        })?;
        if items.len() > *most {
            let problem = format!("there are {} {noun}s, and a world has at most {most}", items.len());
            return Err(bad_item(*most, None, problem));
        }
        let mut validated = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            let item = self.validate_item(index, item)?;
            (self.check)(&item, &validated).map_err(|fault| BadList {
                item: Some(index),
                field: None,
                fault,
            })?;
            validated.push(item.into());
        }
        Ok(Value::Array(validated))
    }

    pub fn validate_item(&self, index: usize, item: &Value) -> Result<Table, BadList> {
        let given = item.as_table().ok_or_else(|| {
            bad_item(index, None, format!("it is {}, and must be like {}", brief(item), self.example))
        })?;
        let names: Vec<_> = self.fields.iter().map(|field| field.name).collect();
        if let Some(unknown) = given.keys().find(|key| !names.contains(&key.as_str())) {
            let advice = key_advice(unknown, self.noun, &names);
            let problem = format!("there is no key {}; {advice}", shorten(unknown));
            return Err(bad_item(index, Some(unknown), problem));
        }
        let mut validated = Table::new();
        for ItemField { name, kind, default } in self.fields {
            let value = match (given.get(*name), default) {
                (Some(value), _) => kind.validate(value).map_err(|expected| {
                    bad_item(index, Some(name), format!("{name} = {}: {expected}", brief(value)))
                })?,
                (None, FieldDefault::Optional) => continue,
                (None, FieldDefault::Number(number)) => Value::Float(*number),
                (None, FieldDefault::Numbered) => format!("{}-{}", self.noun, index + 1).into(),
                (None, FieldDefault::Required) => {
                    return Err(bad_item(index, None, format!("it needs {name}, as in {}", self.example)));
                }
            };
            validated.insert((*name).into(), value);
        }
        Ok(validated)
    }

    /// The message for a fault, which starts by naming the item at fault if there is one.
    pub fn describe(&self, bad: &BadList) -> String {
        let problem = bad.fault.to_string();
        bad.item.map_or(problem.clone(), |index| self.about(index, &problem))
    }

    /// Puts the list's key and the item's number in front of a problem, as in `pads, pad 2: ...`.
    pub fn about(&self, index: usize, problem: &str) -> String {
        format!("{noun}s, {noun} {}: {problem}", index + 1, noun = self.noun)
    }
}

fn check_name(pad: &Table, earlier: &[Value]) -> Result<(), ItemFault> {
    let name = &pad["name"];
    if name.as_str() == Some(BOAT_NAME) {
        return Err(ItemFault::NamedBoat);
    }
    match earlier.iter().position(|other| other.get("name") == Some(name)) {
        Some(other) => Err(ItemFault::NameTaken { number: other + 1, name: name.to_string() }),
        None => Ok(()),
    }
}

fn check_prop(prop: &Table, _: &[Value]) -> Result<(), ItemFault> {
    let (has, is) = (|key: &str| prop.contains_key(key), |kind: &str| prop["kind"].as_str() == Some(kind));
    let problem = if !has("x") && !has("on") {
        "it needs x, or on with the name of a deck"
    } else if has("to") && !(is("people") && has("on")) {
        "only people on a deck can be carried to another; give it kind = \"people\" and on, or leave to out"
    } else if is("sign") && !has("says") {
        "a sign needs says, with its text"
    } else {
        return Ok(());
    };
    Err(ItemFault::BadValue(problem.into()))
}

fn check_shape(rock: &Table, earlier: &[Value]) -> Result<(), ItemFault> {
    let count = |points: &Value| points.as_array().map_or(0, Vec::len);
    let total = count(&rock["points"]) + earlier.iter().map(|rock| count(&rock["points"])).sum::<usize>();
    if total > MAX_ROCK_POINTS {
        return Err(ItemFault::TooManyPoints { total });
    }
    let points: Vec<[f64; 2]> =
        rock["points"].clone().try_into().map_err(|cause| ItemFault::BadValue(cause.to_string()))?;
    match polygon::crossing(&points) {
        Some([first, second]) => Err(ItemFault::CrossesItself { first: first + 1, second: second + 1 }),
        None if polygon::signed_area(&points) == 0.0 => Err(ItemFault::Flat),
        None => Ok(()),
    }
}
