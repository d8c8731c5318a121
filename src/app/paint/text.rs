//! Setting text: measuring, wrapping, and drawing on whole pixels so that it is sharp.

use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::SizedLetter;
use super::fonts::Letter;
use super::{Canvas, Color, Region};

/// The distance from the middle of B612's capitals to their baseline, as a fraction of the font size.
const HALF_CAP_HEIGHT: f32 = 0.375;
/// The line spacing, as a multiple of the font size.
const LEADING: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A style of text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    /// The font size, in points.
    pub size: f32,
    pub bold: bool,
    pub color: Color,
    pub align: Align,
    /// Extra room after each letter, as a fraction of the size.
    pub tracking: f32,
    /// Whether to draw a drop shadow, which helps text that has no panel behind it.
    pub shadow: bool,
}

impl TextStyle {
    const PLAIN: Self = Self {
        size: 16.0,
        bold: false,
        color: Color::TEXT,
        align: Align::Left,
        tracking: 0.0,
        shadow: false,
    };

    pub const TITLE: Self = Self { size: 36.0, bold: true, ..Self::PLAIN };
    pub const HEADING: Self = Self { size: 21.0, bold: true, ..Self::PLAIN };
    pub const BODY: Self = Self::PLAIN;
    pub const STRONG: Self = Self { bold: true, ..Self::PLAIN };
    pub const SMALL: Self = Self { size: 14.0, color: Color::DIM, ..Self::PLAIN };
    pub const LABEL: Self = Self { size: 12.0, color: Color::DIM, tracking: 0.08, ..Self::PLAIN };

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * LEADING).round()
    }
}

impl Canvas {
    pub fn measure(&self, text: &str, style: TextStyle) -> f32 {
        self.widths(text, style).sum()
    }

    /// Draws one line, with the middle of its capitals at `at.y`. Returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let width = self.measure(text, style);
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        self.note(Rect::new(left, at.y - 0.4 * style.size, width, 0.9 * style.size), || {
            Region::Text(text.into())
        });
        let pen = vec2(left, at.y + HALF_CAP_HEIGHT * style.size);
        if style.shadow {
            self.letters(text, pen + vec2(0.6, 1.2), style.color(Color::PANEL.fade(0.7)));
        }
        self.letters(text, pen, style);
        width
    }

    /// Draws one line, cut short with an ellipsis if it is wider than `width`. Returns its width.
    pub fn text_within(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) -> f32 {
        if self.measure(text, style) <= width {
            return self.text(text, at, style);
        }
        self.note(Rect::new(at.x, at.y, 0.0, 0.0), || Region::CutText(text.into()));
        let start = self.fitting(text, width - self.measure("…", style), style);
        self.text(&format!("{}…", start.trim_end()), at, style)
    }

    /// Draws wrapped lines, with the first at `at`. Returns their total height.
    pub fn paragraph(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) -> f32 {
        let mut height = 0.0;
        for line in self.even_lines(text, width, style) {
            self.text(line, at + vec2(0.0, height), style);
            height += style.line_height();
        }
        height
    }

    /// Wraps text into as many lines as [`Self::wrap`] does, but of about equal length, so that the last is not a lone
    /// word.
    pub fn even_lines<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> Vec<&'a str> {
        let lines = self.wrap(text, width, style);
        let breaks_no_word = |tried: &Vec<&str>| tried.join(" ") == text;
        let narrower = (6..10).map(|tenths| self.wrap(text, width * tenths as f32 / 10.0, style));
        let mut narrower = narrower.filter(breaks_no_word);
        let even = if lines.len() > 1 { narrower.find(|tried| tried.len() == lines.len()) } else { None };
        even.unwrap_or(lines)
    }

    /// Draws as many wrapped lines as fit in `area`. The last ends in an ellipsis if text was left out.
    pub fn paragraph_within(&mut self, text: &str, area: Rect, style: TextStyle) {
        let lines = self.wrap(text, area.w, style);
        let most = (area.h / style.line_height()) as usize;
        for (number, line) in lines.iter().take(most).enumerate() {
            let at = area.point() + vec2(0.0, (number as f32 + 0.5) * style.line_height());
            let rest = if number + 1 == most { &lines[number..].join(" ") } else { *line };
            self.text_within(rest, at, area.w, style);
        }
    }

    /// Wraps text at spaces and between Chinese or Japanese characters. A word is split only if it is wider than a
    /// line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let fitting = self.fitting(rest, width, style);
            let line = &rest[..last_break(rest, fitting.len())];
            lines.push(line);
            rest = rest[line.len()..].trim_start();
        }
        lines
    }

    /// The longest prefix of `text` that fits in `width`. It always includes the first character.
    fn fitting<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> &'a str {
        let mut used = 0.0;
        let starts = text.char_indices().map(|(start, _)| start);
        let overflow = starts.zip(self.widths(text, style)).find(|&(start, letter_width)| {
            used += letter_width;
            used > width && start > 0
        });
        overflow.map_or(text, |(start, _)| &text[..start])
    }

    /// What each character adds to the width of those before it.
    fn widths(&self, text: &str, style: TextStyle) -> impl Iterator<Item = f32> {
        let spacings = self.fonts.spacings(text, style.bold);
        spacings.map(move |spacing| (spacing.kerning + spacing.advance + style.tracking) * style.size)
    }

    fn letters(&mut self, text: &str, pen: Vec2, style: TextStyle) {
        let (scale, fonts) = (self.scale, std::mem::take(&mut self.fonts));
        let pixels = style.size * scale;
        let quarters = (pixels * 4.0).round() as u32;
        // Snapping the start first keeps the letters of moving text from shuffling against each other.
        let mut pen = (pen * scale).round();
        for (character, spacing) in text.chars().zip(fonts.spacings(text, style.bold)) {
            pen.x += spacing.kerning * pixels;
            let letter = Letter { character, bold: style.bold };
            if let Some(glyph) = self.atlas.glyph(SizedLetter { letter, quarters }, &fonts) {
                let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
                    .map(|corner| (pen.round() + glyph.area.point() + corner * glyph.area.size()) / scale);
                self.textured(corners, glyph.uv, [style.color; 4]);
            }
            pen.x += (spacing.advance + style.tracking) * pixels;
        }
        self.fonts = fonts;
    }
}

/// Where to end a line that has room for `room` bytes of `text`.
fn last_break(text: &str, room: usize) -> usize {
    // Kana and Chinese letters are written with no spaces. Their punctuation must not begin a line.
    let can_begin_line = |next: char| {
        next.is_whitespace() && next != '\u{a0}'
            || matches!(next, '\u{3041}'..='\u{30fa}' | '\u{3400}'..='\u{9fff}')
    };
    let candidates = text.char_indices().skip(1).take_while(|&(start, _)| start <= room);
    let last = candidates.filter(|&(_, next)| can_begin_line(next)).last();
    last.filter(|_| room < text.len()).map_or(room, |(start, _)| text[..start].trim_end().len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fit_and_lose_nothing() {
        let canvas = Canvas::new();
        let text = "The tank ran dry at /a/very/long/path/with/no/spaces/in/it/café.toml after 12 s";
        for width in [1.0, 60.0, 200.0, 2000.0] {
            let lines = canvas.wrap(text, width, TextStyle::BODY);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            let fits =
                |line: &&str| line.chars().count() == 1 || canvas.measure(line, TextStyle::BODY) <= width;
            assert!(lines.iter().all(fits), "{width}: {lines:?}");
        }
    }

    #[test]
    fn text_with_no_spaces_breaks_between_its_letters_and_not_before_a_comma() {
        let (canvas, style) = (Canvas::new(), TextStyle::BODY);
        let width = canvas.measure("1 月球着陆", style) + 0.5;
        assert_eq!(canvas.wrap("1 月球着陆，再起飞", width, style), ["1 月球着", "陆，再起飞"]);
    }
}
