//! Writes new values as a person would: whole numbers with no point, and long lists in rows.

use toml::Value;

pub(super) const LINE_WIDTH: usize = 110;
pub(super) const INDENT: &str = "    ";

pub(super) fn inline(value: &Value) -> String {
    match value {
        Value::Float(number) if number.abs() < 1e15 => number.to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Table(table) => {
            let entries = table.iter().map(|(name, value)| format!("{} = {}", key(&[name]), inline(value)));
            format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// Spells a dotted key from its parts, with quotes where they are needed.
pub(super) fn key(names: &[&str]) -> String {
    names.iter().map(|&name| toml_edit::Key::new(name).to_string()).collect::<Vec<_>>().join(".")
}

/// Spells `key = value`, with a line ending. A list that is too long for one line is wrapped.
pub(super) fn assignment(names: &[&str], value: &Value) -> String {
    let (key, on_one_line) = (key(names), inline(value));
    let Some(items) = value.as_array().filter(|_| key.len() + on_one_line.len() + 3 > LINE_WIDTH) else {
        return format!("{key} = {on_one_line}\n");
    };
    let (mut rows, mut column) = (String::new(), LINE_WIDTH);
    for item in items.iter().map(inline) {
        rows += &(gap_before(&item, &mut column, INDENT) + &item + ",");
    }
    format!("{key} = [{rows}\n]\n")
}

/// The gap to put before `item`: a space, or a new line if it would not fit. Moves `column` past the item and its
/// comma.
pub(super) fn gap_before(item: &str, column: &mut usize, indent: &str) -> String {
    let fits = *column + item.len() + 2 <= LINE_WIDTH;
    *column = if fits { *column + 1 } else { indent.len() } + item.len() + 1;
    if fits { " ".into() } else { format!("\n{indent}") }
}

/// Spells each table under a `[[name]]` header, with a blank line between them.
pub(super) fn blocks(names: &[&str], tables: &[Value]) -> String {
    let block = |table: &Value| {
        let lines = table.as_table().into_iter().flatten().map(|(name, value)| assignment(&[name], value));
        format!("[[{}]]\n{}", key(names), lines.collect::<String>())
    };
    tables.iter().map(block).collect::<Vec<_>>().join("\n")
}
