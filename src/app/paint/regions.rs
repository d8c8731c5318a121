//! Where each text and panel of a frame was drawn, for the test that finds overlaps. Other builds keep nothing.

#[cfg(test)]
use macroquad::math::Rect;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Region {
    Text(String),
    /// A text that was cut short to fit.
    CutText(String),
    /// Any rounded box: a panel, a button, a key cap or a gauge, with its own opacity.
    Panel(f32),
    Rocket,
    /// The boat, or the pad to land on.
    Target,
    /// What was drawn so far has been dimmed into a background.
    Dimmed,
}

#[cfg(test)]
#[derive(Clone, Debug)]
pub(crate) struct Drawn {
    pub region: Region,
    pub area: Rect,
    pub opacity: f32,
}
