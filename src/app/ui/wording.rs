//! Numbers and words as the screens write them.

/// The unit after a number. A word has a space before it, and the degree sign has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    Degrees,
    Word(&'static str),
}

impl Unit {
    pub fn text(self) -> &'static str {
        match self {
            Self::Degrees => "°",
            Self::Word(word) => word,
        }
    }

    pub fn after(self, number: &str) -> String {
        format!("{number}{}{}", if self == Self::Degrees { "" } else { " " }, self.text())
    }
}

/// Rounds a number and separates its thousands with commas, as in `7,420`.
pub(crate) fn thousands(number: impl Into<f64>) -> String {
    let number = number.into().round();
    let digits = format!("{:.0}", number.abs());
    let mut text = String::from(if number < 0.0 { "-" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Formats a speed without its sign. It is rounded up, as the coach's figures are.
pub(crate) fn speed(value: f64) -> String {
    let size = crate::coach::reading(value);
    if size < 100.0 { format!("{size:.1}") } else { thousands(size) }
}

/// Formats a count with its noun, as in `1 leg` or `2 legs`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count as f64), if count == 1 { "" } else { "s" })
}

/// A time in hundredths of a second. It is rounded up, so that a time which reads as within a limit is within it.
pub(crate) fn hundredths(seconds: f64) -> i64 {
    (seconds * 100.0 - 1e-6).ceil() as i64
}

/// Formats a flight's time, as in `1:07.30`.
pub(crate) fn stopwatch(seconds: f64) -> String {
    let time = hundredths(seconds);
    format!("{}:{:02}.{:02}", time / 6000, time / 100 % 60, time % 100)
}

/// Formats the difference between two times without its sign, as in `0.42 s`.
pub(crate) fn time_gap(seconds: f64) -> String {
    format!("{:.2} s", hundredths(seconds.abs()) as f64 / 100.0)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [0.0, -0.2, 999.6, -1234.0, 1e6].map(thousands),
            ["0", "0", "1,000", "-1,234", "1,000,000"]
        );
        assert_eq!([0.0, 59.99, 67.3, 8.0333].map(stopwatch), ["0:00.00", "0:59.99", "1:07.30", "0:08.04"]);
    }

    #[test]
    fn a_speed_just_past_a_limit_reads_as_past_it() {
        assert_eq!([10.0, 10.01, -7.4, 0.0, 1234.5].map(speed), ["10.0", "10.1", "7.4", "0.0", "1,235"]);
    }
}
