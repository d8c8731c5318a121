//! Finds the smallest changes that turn one TOML table into another.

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

    /// Compares two lists. Their common start and end are left alone, and the items in between are compared in pairs.
    fn lists(&mut self, written: Option<&Item>, old: &'a [Value], new: &'a [Value]) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let (old_end, new_end) = (old.len() - tail, new.len() - tail);
        for index in head..old_end.min(new_end) {
            self.values(written, PathStep::Index(index), old.get(index), new.get(index));
        }
        if old_end < new_end {
            self.note(KeyChange::Insert(old_end, &new[old_end..new_end]));
        } else if new_end < old_end {
            self.note(KeyChange::Cut(new_end..old_end));
        }
    }
}
