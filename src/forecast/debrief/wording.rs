//! Numbers and directions as the advice says them.

use crate::flight::Flight;

/// Whole from 10 up, else to a tenth; never a zero for something that is not.
pub(super) fn amount(value: f64) -> String {
    match value.abs() {
        size if size >= 9.95 || size == 0.0 => format!("{size:.0}"),
        size if size >= 0.095 => format!("{size:.1}").trim_end_matches(".0").to_owned(),
        size => format!("{:.2}", size.max(0.01)),
    }
}

/// A measure's size as it is shown: rounded up, so that one past its limit never reads as the limit itself.
pub(crate) fn reading(value: f64) -> f64 {
    let tenths = ((value.abs() * 10.0 - 1e-9).ceil() / 10.0).abs();
    if tenths < 100.0 { tenths } else { tenths.ceil() }
}

pub(super) fn side(rightward: f64) -> &'static str {
    if rightward < 0.0 { "left" } else { "right" }
}

/// Such as "40 m up".
pub(super) fn altitude(flight: &Flight) -> String {
    match flight.approach().height {
        height if height < 0.0 => format!("{} m below the deck", amount(height)),
        height => format!("{} m up", amount(height)),
    }
}
