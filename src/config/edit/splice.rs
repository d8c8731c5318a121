//! Replaces parts of a text, and finds its lines.

use std::ops::Range;

pub(super) struct Splice {
    span: Range<usize>,
    text: String,
}

impl Splice {
    pub fn new(span: Range<usize>, text: String) -> Self {
        Self { span, text }
    }

    pub fn insert(at: usize, text: String) -> Self {
        Self::new(at..at, text)
    }

    pub fn delete(span: Range<usize>) -> Self {
        Self::new(span, String::new())
    }

    /// Inserts whole lines. `at` is the start of a line or the end of the text, where a missing line ending is added.
    pub fn lines(text: &str, at: usize, lines: &str) -> Self {
        Self::insert(at, format!("{}{lines}", if at == line_start(text, at) { "" } else { "\n" }))
    }
}

/// Applies the splices to a text. New lines get the same ending as the text's first line. Deletions may overlap.
pub(super) fn apply(text: &str, mut splices: Vec<Splice>) -> String {
    let ending = if text[..next_line(text, 0)].ends_with("\r\n") { "\r\n" } else { "\n" };
    splices.sort_by_key(|splice| splice.span.start);
    let (mut edited, mut copied) = (String::with_capacity(text.len()), 0);
    for Splice { span, text: new } in splices {
        edited += &text[copied..span.start.max(copied)];
        edited += &new.replace('\n', ending);
        copied = copied.max(span.end);
    }
    edited + &text[copied..]
}

pub(super) fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The start of the next line, or the end of the text.
pub(super) fn next_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

pub(super) fn whole_lines(text: &str, span: Range<usize>) -> Range<usize> {
    line_start(text, span.start)..next_line(text, span.end)
}

/// The offset of the first character from `at` on that is not white space or part of a comment.
pub(super) fn next_token(text: &str, mut at: usize) -> usize {
    loop {
        at = text.len() - text[at..].trim_start().len();
        if !text[at..].starts_with('#') {
            return at;
        }
        at = next_line(text, at);
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// The lines of a table that has a header, from the header to its last value.
pub(super) fn block_lines(text: &str, table: &toml_edit::Table) -> Range<usize> {
    let start = table.span().map_or(0, |span| span.start);
    let values = table.get_values().into_iter().filter_map(|(_, value)| value.span());
    whole_lines(text, start..values.map(|span| span.end).fold(start, usize::max))
}

/// Inserts lines, and makes sure that there is a blank line before them.
pub(super) fn paragraph(text: &str, at: usize, lines: &str) -> Splice {
    let has_gap = at == 0 || text[..at].ends_with("\n\n") || text[..at].ends_with("\n\r\n");
    Splice::lines(text, at, &format!("{}{lines}", if has_gap { "" } else { "\n" }))
}

/// Skips the comment lines that start at `at`. Comments directly above something else describe it, and are not skipped.
pub(super) fn end_of_comments(text: &str, at: usize) -> usize {
    let comments = text[at..].split_inclusive('\n').take_while(|line| is_comment(line));
    let end = at + comments.map(str::len).sum::<usize>();
    if text[end..next_line(text, end)].trim().is_empty() { end } else { at }
}
