//! Describes each constant, so that the editor can show it. The type and range come from the key table, and the meaning
//! comes from the comments in the default config file.

use std::sync::LazyLock;

use toml::Value;

use super::keys::KEYS;
use super::kind::list::{CURRENTS, FieldDefault, GATES, LOADS, List, PADS, PROPS, ROCKS};
use super::kind::{Kind, Range, motion, star};
use super::limits::MAX_NAME_CHARACTERS;
use super::{Config, Constants, DEFAULTS};

/// The part of a config that a constant belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Group {
    /// A key in one of the sections. Its name starts with the section's, as in `world.gravity`.
    Sections,
    Pad,
    Rock,
    Current,
    Gate,
    Load,
    Prop,
    Motion,
    Star,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ValueForm {
    Number {
        low: f64,
        high: f64,
        unit: &'static str,
        is_whole: bool,
    },
    Choice(&'static [&'static str]),
    Flag,
    Text {
        most: usize,
    },
    /// The name of a deck, a gate or a load.
    Name,
}

/// The description of a constant that holds a single value. Lists and tables have none.
#[derive(Debug)]
pub(crate) struct Declaration {
    pub group: Group,
    pub name: &'static str,
    pub form: ValueForm,
    /// The constant's comment in the default config file, without its range.
    pub meaning: String,
    pub is_optional: bool,
    kind: &'static Kind,
}

static ALL: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    let mut scratch = Constants::clone(&Config::default());
    let keys = KEYS.iter().filter_map(|key| {
        let is_optional = scratch.set(key.name, None).is_some();
        Declaration::new(Group::Sections, key.name, &key.kind, comment_above(key.name), is_optional)
    });
    let lists = [
        (Group::Pad, &PADS),
        (Group::Rock, &ROCKS),
        (Group::Current, &CURRENTS),
        (Group::Gate, &GATES),
        (Group::Load, &LOADS),
        (Group::Prop, &PROPS),
    ];
    let fields = lists.into_iter().flat_map(|(group, list)| {
        list.fields.iter().filter_map(move |field| {
            let is_optional = matches!(field.default, FieldDefault::Optional);
            Declaration::new(group, field.name, &field.kind, comment_beside(list, field.name), is_optional)
        })
    });
    let conditions = star::CONDITIONS
        .iter()
        .filter_map(|(name, kind)| Declaration::new(Group::Star, name, kind, indented_comment(name), true));
    let motions = motion::FIELDS.iter().filter_map(|(name, kind)| {
        Declaration::new(Group::Motion, name, kind, indented_comment(name), *name == "after")
    });
    keys.chain(fields).chain(conditions).chain(motions).collect()
});

impl Declaration {
    pub fn all(group: Group) -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter(move |declared| declared.group == group)
    }

    fn new(
        group: Group,
        name: &'static str,
        kind: &'static Kind,
        comment: Option<&str>,
        is_optional: bool,
    ) -> Option<Self> {
        let number =
            |&Range { low, high, unit }: &Range, is_whole| ValueForm::Number { low, high, unit, is_whole };
        let mut comment = comment.unwrap_or_default().to_owned();
        let form = match kind {
            Kind::Number(range) | Kind::Whole(range) => {
                comment = comment.replace(&format!(" {range}"), "");
                number(range, matches!(kind, Kind::Whole(_)))
            }
            Kind::Seed => number(&Range { low: 0.0, high: i64::MAX as f64, unit: "" }, true),
            Kind::Choice(words) => ValueForm::Choice(words),
            Kind::Flag => ValueForm::Flag,
            &Kind::Text { most } => ValueForm::Text { most },
            Kind::Name => ValueForm::Name,
            _ => return None,
        };
        let mut letters = comment.trim_end_matches('.').chars();
        let meaning =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect();
        Some(Self { group, name, form, meaning, is_optional, kind })
    }

    /// Checks a value and returns it in its standard form. The error says what the value must be.
    pub fn validate(&self, value: &Value) -> Result<Value, String> {
        self.kind.validate(value)
    }
}

impl PartialEq for Declaration {
    fn eq(&self, other: &Self) -> bool {
        (self.group, self.name) == (other.group, other.name)
    }
}

impl ValueForm {
    /// The most characters that a text field for this value needs to accept.
    pub fn most_characters(self) -> usize {
        if let Self::Text { most } = self { most } else { MAX_NAME_CHARACTERS }
    }
}

fn rest_of_line(text: &'static str, start: &str) -> Option<&'static str> {
    text.split_once(start)?.1.lines().next()
}

/// The comment of a key that is written inside an inline table, such as a star's condition.
fn indented_comment(name: &str) -> Option<&'static str> {
    rest_of_line(DEFAULTS, &format!("\n#   {name}: "))
}

fn comment_above(key: &str) -> Option<&'static str> {
    let (section, name) = key.split_once('.')?;
    let lines = DEFAULTS.split_once(&format!("\n[{section}]"))?.1.lines();
    let is_assignment = |line: &&str| line.trim_start_matches("# ").starts_with(&format!("{name} = "));
    lines.take_while(|line| !is_assignment(line)).last()?.strip_prefix("# ")
}

fn comment_beside(list: &List, name: &str) -> Option<&'static str> {
    let block = DEFAULTS.split_once(&format!("# [[{}s]]", list.noun))?.1;
    Some(rest_of_line(block, &format!("\n# {name} = "))?.split_once("# ")?.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_constant_has_a_meaning_of_its_own() {
        for declared in ALL.iter() {
            let Declaration { name, meaning, .. } = declared;
            assert!(meaning.len() > 8 && !meaning.contains(" = "), "{name}: {meaning}");
        }
        let gravity =
            Declaration::all(Group::Sections).find(|declared| declared.name == "world.gravity").unwrap();
        assert!(gravity.meaning.ends_with("Mars 3.71.") && !gravity.is_optional);
    }
}
