//! Adds and removes the items of a list, whether it has brackets or a `[[header]]` for each item.

use std::ops::Range;

use toml::Value;
use toml_edit::{Array, Item};

use super::diff::PathStep;
use super::spelling::{self, INDENT, LINE_WIDTH};
use super::splice::{
    Splice, block_lines, end_of_comments, is_comment, line_start, next_line, next_token, paragraph,
    whole_lines,
};

fn spans(list: &Array) -> Vec<Range<usize>> {
    list.iter().filter_map(toml_edit::Value::span).collect()
}

/// Inserts items before `index`. The list must not be empty.
pub(super) fn insert(
    text: &str,
    list: &Item,
    path: &[PathStep],
    index: usize,
    items: &[Value],
) -> Vec<Splice> {
    if let Some(list) = list.as_array() {
        return insert_in_brackets(text, &spans(list), index, items);
    }
    let names: Vec<_> = path.iter().filter_map(|step| step.key()).collect();
    let (blocks, new) = (blocks(text, list), spelling::blocks(&names, items));
    vec![match index.checked_sub(1) {
        Some(before) => paragraph(text, end_of_comments(text, blocks[before].end), &new),
        None => Splice::lines(text, blocks[0].start, &format!("{new}\n")),
    }]
}

fn insert_in_brackets(text: &str, spans: &[Range<usize>], index: usize, items: &[Value]) -> Vec<Splice> {
    let beside = &spans[index.min(spans.len() - 1)];
    let line = whole_lines(text, beside.clone());
    let first = spans.iter().find(|span| span.start >= line.start).unwrap_or(beside);
    let indent = Some(&text[line.start..first.start]).filter(|start| start.trim().is_empty());
    let is_alone = indent.is_some() && spans.iter().filter(|span| line.contains(&span.start)).count() == 1;
    let (indent, rest) = (indent.unwrap_or(INDENT), text[beside.end..line.end].trim_end());
    let has_comment = index == spans.len() && is_comment(rest.trim_start_matches([' ', '\t', ',']));

    let mut column = if index == spans.len() { beside.end + 1 - line.start } else { line.len() };
    let spaced = items.iter().map(spelling::inline).map(|item| {
        column = if is_alone || has_comment { LINE_WIDTH } else { column };
        (spelling::gap_before(&item, &mut column, indent), item)
    });
    if index < spans.len() {
        return vec![Splice::insert(beside.start, spaced.map(|(gap, item)| item + "," + &gap).collect())];
    }
    let after: String = spaced.map(|(gap, item)| format!(",{gap}{item}")).collect();
    let line_end = beside.end + rest.len();
    match (has_comment, rest.trim_start().starts_with(',')) {
        (false, _) => vec![Splice::insert(beside.end, after)],
        // The comment stays with the item that it is about.
        (true, true) => vec![Splice::insert(line_end, format!("{},", &after[1..]))],
        (true, false) => {
            vec![Splice::insert(beside.end, ",".into()), Splice::insert(line_end, after[1..].into())]
        }
    }
}

pub(super) fn cut(text: &str, list: &Item, range: Range<usize>) -> Vec<Splice> {
    if let Some(list) = list.as_array() {
        return cut_spans(text, &spans(list), range);
    }
    let with_gap = |block: &Range<usize>| {
        let before = line_start(text, block.start.saturating_sub(1));
        let is_blank = text[before..block.start].trim().is_empty();
        Splice::delete(if is_blank { before } else { block.start }..block.end)
    };
    blocks(text, list)[range].iter().map(with_gap).collect()
}

/// Removes a range of items from a comma-separated sequence, given the span of every item.
pub(super) fn cut_spans(text: &str, spans: &[Range<usize>], range: Range<usize>) -> Vec<Splice> {
    let comma_after =
        |span: &Range<usize>| Some(next_token(text, span.end)).filter(|&at| text[at..].starts_with(','));
    let (start, last) = (spans[range.start].start, &spans[range.end - 1]);
    let comma = comma_after(last).or_else(|| comma_after(spans[..range.start].last()?));
    let line = whole_lines(text, start..last.end);
    let rest = text[last.end..line.end].trim_start_matches([' ', '\t', ',']);
    let gone = match spans.get(range.end).filter(|next| next.start < line.end) {
        Some(next) => start..next.start,
        None if text[line.start..start].trim().is_empty() && (is_comment(rest) || rest.trim().is_empty()) => {
            line
        }
        None => text[..start].trim_end_matches([' ', '\t']).len()..last.end,
    };
    comma.map(|at| at..at + 1).into_iter().chain([gone]).map(Splice::delete).collect()
}

/// The lines of each block, with the comment that stands right above it.
fn blocks(text: &str, list: &Item) -> Vec<Range<usize>> {
    let with_comment = |lines: Range<usize>| {
        let comment = text[..lines.start].split_inclusive('\n').rev().take_while(|line| is_comment(line));
        let start = lines.start - comment.map(str::len).sum::<usize>();
        // A comment with no blank line above it may be about the file or the previous item, so it is left out.
        let above = line_start(text, start.saturating_sub(1));
        let stands_apart = start > 0 && text[above..next_line(text, above)].trim().is_empty();
        (if stands_apart { start } else { lines.start })..lines.end
    };
    list.as_array_of_tables()
        .into_iter()
        .flatten()
        .map(|table| with_comment(block_lines(text, table)))
        .collect()
}
