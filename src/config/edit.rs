//! Changes values in the text of a TOML file, such as a config layer, and leaves the rest as it was typed.

use toml::{Table, Value};
use toml_edit::{Document, DocumentMut, Item, TableLike, TomlError};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Writes into `text` each value of `new` that differs from `old`, and removes each key that only `old` has.
///
/// Changing a value touches no other byte. Adding or removing a key also gathers dotted keys that have the same
/// start, and ends the last line.
pub(crate) fn edit_toml(text: &str, old: &Table, new: &Table) -> Result<String, TomlError> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut edited = body.to_owned();
    for change in changes(&[], old, new) {
        edited = change.apply(&edited)?;
    }
    Ok(text[..text.len() - body.len()].to_owned() + &edited)
}

struct Change<'a> {
    /// The names of the tables that hold the key, outermost first.
    tables: Vec<&'a str>,
    key: &'a str,
    /// `None` removes it.
    value: Option<&'a Value>,
}

fn changes<'a>(tables: &[&'a str], old: &'a Table, new: &'a Table) -> Vec<Change<'a>> {
    static EMPTY: std::sync::LazyLock<Table> = std::sync::LazyLock::new(Table::new);
    let change = |key, value| Change { tables: tables.to_vec(), key, value };
    let mut found: Vec<_> =
        old.keys().filter(|key| !new.contains_key(*key)).map(|key| change(key, None)).collect();
    for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
        match value.as_table() {
            Some(inner) => {
                let before = old.get(key).and_then(Value::as_table).unwrap_or(&EMPTY);
                found.extend(changes(&[tables, &[key]].concat(), before, inner));
            }
            None => found.push(change(key, Some(value))),
        }
    }
    found
}

impl Change<'_> {
    fn apply(&self, text: &str) -> Result<String, TomlError> {
        let document = Document::parse(text.to_owned())?;
        let item =
            self.tables.iter().chain([&self.key]).try_fold(document.as_item(), |item, name| item.get(name));
        if let (Some(span), Some(value)) = (item.and_then(|item| item.as_value()?.span()), self.value) {
            return Ok(format!("{}{value}{}", &text[..span.start], &text[span.end..]));
        }
        let mut document = document.into_mut();
        // In a file of comments alone, they would otherwise end up below the new key.
        let heading = if document.is_empty() { take_trailing(&mut document) } else { String::new() };
        let table = self.tables.iter().fold(document.as_table_mut() as &mut dyn TableLike, inner_table);
        match self.value {
            Some(value) => table.insert(self.key, Item::Value(value.to_string().parse()?)),
            None => table.remove(self.key),
        };
        // toml_edit writes LF, whatever it read.
        let edited = (heading + &document.to_string()).replace("\r\n", "\n");
        Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
    }
}

fn take_trailing(document: &mut DocumentMut) -> String {
    let comments = document.trailing().as_str().unwrap_or_default().trim_end().to_owned();
    document.set_trailing("");
    if comments.is_empty() { comments } else { comments + "\n" }
}

/// Made if it is not there. It takes the place of any plain value of that name.
fn inner_table<'a>(outer: &'a mut dyn TableLike, name: &&str) -> &'a mut dyn TableLike {
    if !outer.get(name).is_some_and(Item::is_table_like) {
        let mut table = toml_edit::Table::new();
        table.set_implicit(true);
        outer.insert(name, Item::Table(table));
    }
    outer.get_mut(name).and_then(Item::as_table_like_mut).expect("it is a table by now")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Config, DEFAULTS, Layer};

    fn edit(text: &str, old: &str, new: &str) -> String {
        edit_toml(text, &old.parse().unwrap(), &new.parse().unwrap()).unwrap()
    }

    #[test]
    fn changing_a_value_touches_no_other_byte() {
        let text =
            "\u{feff}# Mine\r\nworld.gravity\t=3  # Mars\r\nrocket = {fuel=8_000, drag=0}\nworld.width = 2e3";
        let edited = edit(text, "", "world.gravity = 1.62\nrocket.drag = 1");
        assert_eq!(edited, text.replace("=3", "=1.62").replace("drag=0", "drag=1"));
    }

    #[test]
    fn keys_are_added_and_removed_in_the_file_s_own_style() {
        let text = "# Mine\r\n[world]\r\ngravity=3 # Mars\r\nheight = 9e2\r\n";
        assert_eq!(
            edit(text, "world.height = 900", "world.width = 900\nwind.speed = 4"),
            "# Mine\r\n[world]\r\ngravity=3 # Mars\r\nwidth = 900\r\n\r\n[wind]\r\nspeed = 4\r\n"
        );
        assert_eq!(
            edit("sea.wave_height = 2\n", "", "sea.wave_period = 9"),
            "sea.wave_height = 2\nsea.wave_period = 9\n"
        );
        assert_eq!(edit("# Mine", "", "version = 1"), "# Mine\nversion = 1\n");
    }

    #[test]
    fn an_edited_layer_loads_as_the_new_config_with_every_comment() {
        let pairs =
            ["world.gravity=1.62", "boat.x=700", "mission.third_star={max_time=9}", "mission.name=A \"B\""];
        let wanted = Config::default().with(pairs).unwrap();
        for text in [DEFAULTS, "", "mission = { hints = true }\n"] {
            let old = Config::resolve([Layer::parse("", text).unwrap()]).unwrap();
            let edited = edit_toml(text, &old.table(), &wanted.table()).unwrap();
            assert_eq!(Config::resolve([Layer::parse("", &edited).unwrap()]).unwrap(), wanted);
            let comments = |text: &str| text.lines().filter(|line| line.starts_with('#')).collect::<String>();
            assert_eq!(comments(&edited), comments(text));
        }
    }
}
