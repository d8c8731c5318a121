//! Finds the smallest changes that turn one TOML table into another.

use std::collections::HashMap;
use std::ops::Range;

use toml::{Table, Value};
use toml_edit::Item;

#[derive(Clone, Copy)]
pub(super) enum PathStep<'a> {
    Key(&'a str),
    Index(usize),
}

pub(super) struct Change<'a> {
    pub path: Vec<PathStep<'a>>,
    pub action: KeyChange<'a>,
}

pub(super) enum KeyChange<'a> {
    Set(&'a Value),
    Remove,
    /// Inserts these items into a list, before this index.
    Insert(usize, &'a [Value]),
    /// Removes these items from a list.
    Cut(Range<usize>),
}

impl<'a> PathStep<'a> {
    pub fn within(self, item: &Item) -> Option<&Item> {
        match self {
            Self::Key(key) => item.get(key),
            Self::Index(index) => item.get(index),
        }
    }

    pub fn key(self) -> Option<&'a str> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }
}

/// The changes that turn `old` into `new`, where `written` is the document as it was typed. A list is replaced whole
/// unless the document has the same number of items in it as `old` has.
pub(super) fn between<'a>(written: &Item, old: &'a Table, new: &'a Table) -> Vec<Change<'a>> {
    let mut diff = Diff::default();
    diff.tables(Some(written), Some(old), new);
    diff.changes
}

#[derive(Default)]
struct Diff<'a> {
    path: Vec<PathStep<'a>>,
    changes: Vec<Change<'a>>,
}

impl<'a> Diff<'a> {
    fn note(&mut self, action: KeyChange<'a>) {
        self.changes.push(Change { path: self.path.clone(), action });
    }

    fn tables(&mut self, written: Option<&Item>, old: Option<&'a Table>, new: &'a Table) {
        for (key, value) in old.into_iter().flatten().filter(|(key, _)| !new.contains_key(*key)) {
            self.values(written, PathStep::Key(key), Some(value), None);
        }
        for (key, value) in new {
            self.values(written, PathStep::Key(key), old.and_then(|old| old.get(key)), Some(value));
        }
    }

    fn values(
        &mut self,
        outer: Option<&Item>,
        step: PathStep<'a>,
        old: Option<&'a Value>,
        new: Option<&'a Value>,
    ) {
        if old == new {
            return;
        }
        let written = outer.and_then(|outer| step.within(outer));
        let is_written = |old: &[Value]| {
            let has = |index| written.is_some_and(|list| list.get(index).is_some());
            !old.is_empty() && has(old.len() - 1) && !has(old.len())
        };
        self.path.push(step);
        match (old, new) {
            (_, None) => self.note(KeyChange::Remove),
            (_, Some(Value::Table(new))) if self.path.len() == 1 || written.is_some() => {
                self.tables(written, old.and_then(Value::as_table), new);
            }
            (Some(Value::Array(old)), Some(Value::Array(new))) if is_written(old) && !new.is_empty() => {
                self.lists(written, old, new);
            }
            (_, Some(new)) => self.note(KeyChange::Set(new)),
        }
        self.path.pop();
    }

    /// Compares two lists. It works from the end to the start, so that no change moves an item that a later one names.
    fn lists(&mut self, written: Option<&Item>, old: &'a [Value], new: &'a [Value]) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let mut ends = [old.len() - tail, new.len() - tail];
        let kept = kept_items(&old[head..ends[0]], &new[head..ends[1]]);
        for [from, to] in kept.into_iter().rev().map(|pair| pair.map(|index| head + index)) {
            self.stretch(written, from + 1, &old[from + 1..ends[0]], &new[to + 1..ends[1]]);
            self.values(written, PathStep::Index(from), old.get(from), new.get(to));
            ends = [from, to];
        }
        self.stretch(written, head, &old[head..ends[0]], &new[head..ends[1]]);
    }

    /// Compares the items that begin at `start` in pairs, and then adds or removes those that are left over.
    fn stretch(&mut self, written: Option<&Item>, start: usize, old: &'a [Value], new: &'a [Value]) {
        for (index, (old, new)) in (start..).zip(old.iter().zip(new)) {
            self.values(written, PathStep::Index(index), Some(old), Some(new));
        }
        if old.len() < new.len() {
            self.note(KeyChange::Insert(start + old.len(), &new[old.len()..]));
        } else if new.len() < old.len() {
            self.note(KeyChange::Cut(start + new.len()..start + old.len()));
        }
    }
}

/// Finds the items that are in both lists, perhaps changed, and gives the index of each in the old and in the new.
/// Matching them keeps each item's comments and spelling with it when its neighbours come and go.
fn kept_items(old: &[Value], new: &[Value]) -> Vec<[usize; 2]> {
    // A drag changes points where they are, and one point may well take the place that another had.
    if old.len() == new.len() && !old.iter().any(Value::is_table) {
        return Vec::new();
    }
    let marked = old.iter().enumerate().flat_map(|(index, item)| marks(item).map(move |mark| (mark, index)));
    let mut known: HashMap<String, Vec<usize>> = HashMap::new();
    marked.for_each(|(mark, index)| known.entry(mark).or_default().push(index));
    let mut next = 0;
    let find = |(to, item): (usize, &Value)| {
        let first_left =
            |indices: &Vec<usize>| indices.get(indices.partition_point(|&at| at < next)).copied();
        let from = marks(item).find_map(|mark| first_left(known.get(&mark)?))?;
        next = from + 1;
        Some([from, to])
    };
    new.iter().enumerate().filter_map(find).collect()
}

/// What an item can be recognised by, with the surest first: the whole of it, its name, and each of its points.
fn marks(item: &Value) -> impl Iterator<Item = String> {
    let points = item.get("points").and_then(Value::as_array).into_iter().flatten();
    [item].into_iter().chain(item.get("name")).chain(points).map(super::spelling::inline)
}
