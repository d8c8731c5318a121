//! Changes values in the text of a TOML file, such as a config layer, and leaves the rest as it was typed.
//!
//! `toml_edit` is used only to find where things are, because its writer regroups dotted keys and changes line endings.

mod diff;
mod keys;
mod lists;
mod spelling;
mod splice;
#[cfg(test)]
mod tests;

use toml::Table;
use toml_edit::{Document, Item, TomlError};

use diff::{Change, KeyChange, PathStep};
use splice::Splice;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Writes into `text` each value of `new` that differs from `old`, and removes each key that only `old` has.
/// A list changes item by item. No other byte is touched, but what is removed takes its own comments with it.
pub(crate) fn edit_toml(text: &str, old: &Table, new: &Table) -> Result<String, TomlError> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let document = Document::parse(body)?;
    // Moving a rock changes thousands of numbers, so those that are only replaced share one parse.
    let (mut replaced, mut others) = (Vec::new(), Vec::new());
    for change in diff::between(document.as_item(), old, new) {
        match (&change.action, find(document.as_item(), &change.path).and_then(value_span)) {
            (KeyChange::Set(value), Some(span)) => replaced.push(Splice::new(span, spelling::inline(value))),
            _ => others.push(change),
        }
    }
    let mut edited = splice::apply(body, replaced);
    for change in others {
        edited = reshape(edited, &change)?;
    }
    Ok(text[..text.len() - body.len()].to_owned() + &edited)
}

/// Makes a change that adds or removes keys or items.
fn reshape(mut text: String, Change { path, action }: &Change) -> Result<String, TomlError> {
    loop {
        let document = Document::parse(text.as_str())?;
        let root = document.as_item();
        let (splices, is_done) = match (action, find(root, path)) {
            (KeyChange::Remove | KeyChange::Set(_), Some(_)) => (keys::remove(&text, root, path), false),
            (KeyChange::Set(value), None) => match plain_value_on(root, path) {
                Some(in_the_way) => (keys::remove(&text, root, in_the_way), false),
                None => (keys::add(&text, root, path, value), true),
            },
            (KeyChange::Insert(index, items), Some(list)) => {
                (lists::insert(&text, list, path, *index, items), true)
            }
            (KeyChange::Cut(range), Some(list)) => (lists::cut(&text, list, range.clone()), true),
            (_, None) => (Vec::new(), true),
        };
        let edited = splice::apply(&text, splices);
        if is_done || edited == text {
            return Ok(edited);
        }
        text = edited;
    }
}

fn find<'a>(root: &'a Item, path: &[PathStep]) -> Option<&'a Item> {
    path.iter().try_fold(root, |item, step| step.within(item))
}

/// The start of `path` that names a plain value where a table is needed.
fn plain_value_on<'a>(root: &Item, path: &'a [PathStep<'a>]) -> Option<&'a [PathStep<'a>]> {
    let is_in_the_way = |&depth: &usize| {
        matches!(path[depth], PathStep::Key(_))
            && find(root, &path[..depth]).is_some_and(|item| !item.is_table_like())
    };
    (1..path.len()).find(is_in_the_way).map(|depth| &path[..depth])
}

/// The item's span, if it is written as one value after an equals sign or in a list.
fn value_span(item: &Item) -> Option<std::ops::Range<usize>> {
    item.as_value().filter(|_| !is_dotted(item))?.span()
}

/// Whether the item is a table that exists only through dotted keys, such as `world` in `world.gravity = 3`.
fn is_dotted(item: &Item) -> bool {
    item.as_table_like().is_some_and(|table| table.is_dotted())
}
