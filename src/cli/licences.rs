//! `hoverslam licences`. The font is built into the program, so the program must include its licence too.

use std::io::{self, Write};

const FONT_LICENCE: &str = include_str!("../../assets/fonts/OFL.txt");

pub(super) fn run() -> anyhow::Result<()> {
    Ok(write!(
        io::stdout(),
        "Hoverslam has the typeface B612 built in. This is its licence.\n\n{FONT_LICENCE}"
    )?)
}
