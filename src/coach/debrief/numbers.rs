//! Rounds and formats the numbers in a debrief.

/// Formats a magnitude as a whole number from 10 up, and to a tenth below that. A tiny value gets two decimals, so that
/// only zero is shown as zero.
pub(super) fn amount(value: f64) -> String {
    match value.abs() {
        size if size >= 9.95 || size == 0.0 => format!("{size:.0}"),
        size if size >= 0.095 => format!("{size:.1}").trim_end_matches(".0").to_owned(),
        size => format!("{:.2}", size.max(0.01)),
    }
}

/// The magnitude of a measurement as the readouts show it. It is rounded up, so that a value past its limit never reads
/// as the limit itself.
pub(crate) fn reading(value: f64) -> f64 {
    let tenths = ((value.abs() * 10.0 - 1e-9).ceil() / 10.0).abs();
    if tenths < 100.0 { tenths } else { tenths.ceil() }
}

/// Formats a measurement with the same digits as the readouts.
pub(super) fn as_shown(value: f64) -> String {
    match reading(value) {
        size if size < 100.0 => format!("{size:.1}"),
        size => format!("{size:.0}"),
    }
}

/// A fraction as a whole percentage. Only exactly 0 and 1 give 0 and 100.
pub(super) fn percent(fraction: f64) -> f64 {
    let rounded = (100.0 * fraction).round();
    if fraction > 0.0 && fraction < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded }
}
