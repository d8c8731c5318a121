//! Adds and removes keys, whether their table has a header, braces or only dots.

use std::ops::Range;

use toml::Value;
use toml_edit::Item;

use super::diff::PathStep;
use super::splice::{
    Splice, block_lines, end_of_comments, line_start, next_line, next_token, paragraph, whole_lines,
};
use super::{find, is_dotted, lists, spelling};

/// One `key = value`.
struct KeyEntry {
    /// Where the last name of its key starts.
    key: usize,
    value: Range<usize>,
}

/// The entries that are written in a table's own body, in the order of the text.
fn entries(table: &Item) -> Vec<KeyEntry> {
    let mut found = Vec::new();
    let Some(table) = table.as_table_like() else { return found };
    for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
        match (key.span(), super::value_span(item)) {
            _ if is_dotted(item) => found.extend(entries(item)),
            (Some(key), Some(value)) => found.push(KeyEntry { key: key.start, value }),
            _ => {}
        }
    }
    found.sort_by_key(|entry| entry.key);
    found
}

/// The span of each entry in an inline table, from the start of its key to the end of its value.
fn spans_in_braces(text: &str, table: &Item) -> Vec<Range<usize>> {
    let mut separator = table.span().map_or(0, |span| span.start);
    let span = |entry: KeyEntry| {
        let start = next_token(text, separator + 1);
        separator = next_token(text, entry.value.end);
        start..entry.value.end
    };
    entries(table).into_iter().map(span).collect()
}

/// Finds the table whose body holds the key at `path`, or would hold it. Returns its depth and the table.
fn home<'a>(root: &'a Item, path: &[PathStep]) -> (usize, &'a Item) {
    let has_body =
        |item: &&Item| !is_dotted(item) && !item.as_table().is_some_and(|table| table.is_implicit());
    let at = |depth| Some((depth, find(root, &path[..depth]).filter(has_body)?));
    (1..path.len()).rev().find_map(at).unwrap_or((0, root))
}

/// Removes what is at `path`, or a part of it if it is written in several places.
pub(super) fn remove(text: &str, root: &Item, path: &[PathStep]) -> Vec<Splice> {
    let Some(item) = find(root, path) else { return Vec::new() };
    if let Some(blocks) = item.as_array_of_tables() {
        return lists::cut(text, item, 0..blocks.len());
    }
    if let Some(table) = item.as_table().filter(|table| !table.is_implicit() && !table.is_dotted()) {
        return vec![Splice::delete(block_lines(text, table))];
    }
    let (_, home) = home(root, path);
    let value = super::value_span(item).or_else(|| Some(entries(item).first()?.value.clone()));
    let siblings = entries(home);
    let Some(index) = siblings.iter().position(|entry| Some(&entry.value) == value.as_ref()) else {
        return Vec::new();
    };
    if home.is_inline_table() {
        return lists::cut_spans(text, &spans_in_braces(text, home), index..index + 1);
    }
    vec![Splice::delete(whole_lines(text, siblings[index].key..siblings[index].value.end))]
}

/// Writes a key that is not there yet.
pub(super) fn add(text: &str, root: &Item, path: &[PathStep], value: &Value) -> Vec<Splice> {
    let (depth, home) = home(root, path);
    let names: Vec<_> = path[depth..].iter().filter_map(|step| step.key()).collect();
    if let Some(braces) = super::value_span(home) {
        let entry = format!("{} = {}", spelling::key(&names), spelling::inline(value));
        return vec![match entries(home).last() {
            Some(last) => Splice::insert(last.value.end, format!(", {entry}")),
            None => Splice::insert(braces.start + 1, format!(" {entry} ")),
        }];
    }
    let after_last = |table: &Item| Some(next_line(text, entries(table).last()?.value.end));
    let after_siblings = home.get(names[0]).filter(|item| is_dotted(item)).and_then(after_last);
    let line = spelling::assignment(&names, value);
    let at = match (after_siblings, home.as_table().filter(|_| depth > 0), value.as_array()) {
        (Some(at), ..) => at,
        (_, Some(table), _) => {
            let lines = block_lines(text, table);
            after_example(text, lines.clone(), &entries(home), names[0]).unwrap_or(lines.end)
        }
        (.., Some(items)) if names.len() == 1 && items.first().is_some_and(Value::is_table) => {
            return vec![paragraph(text, text.len(), &spelling::blocks(&names, items))];
        }
        _ if names.len() > 1 => {
            let section =
                format!("[{}]\n{}", spelling::key(&names[..1]), spelling::assignment(&names[1..], value));
            return vec![paragraph(text, end_of_sections(text, root), &section)];
        }
        _ => {
            after_last(root).unwrap_or_else(|| line_start(text, next_token(text, 0)).max(end_if_empty(text)))
        }
    };
    vec![Splice::lines(text, at, &line)]
}

fn end_if_empty(text: &str) -> usize {
    if next_token(text, 0) == text.len() { text.len() } else { 0 }
}

/// The offset just after a comment such as `# x = 640` in a section, if there is one. `config init` writes such
/// examples for keys with no default, and a new value belongs under its example.
fn after_example(text: &str, section: Range<usize>, entries: &[KeyEntry], name: &str) -> Option<usize> {
    let (example, mut end) = (format!("# {name} = "), section.start);
    text[section.start..end_of_comments(text, section.end)].split_inclusive('\n').find_map(|line| {
        end += line.len();
        let is_in_value = entries.iter().any(|entry| entry.value.contains(&end));
        (line.starts_with(&example) && !is_in_value).then_some(end)
    })
}

/// Where a new section goes: after the last one, and so before the blocks of a list.
fn end_of_sections(text: &str, root: &Item) -> usize {
    let items = root.as_table().into_iter().flatten();
    let sections = items.filter_map(|(_, item)| item.as_table().filter(|table| !table.is_implicit()));
    sections.map(|table| end_of_comments(text, block_lines(text, table).end)).max().unwrap_or(text.len())
}
