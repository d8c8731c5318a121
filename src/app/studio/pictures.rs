//! Every scene as a PNG file.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use macroquad::window::next_frame;

use super::scenes::scenes;
use super::screenshot::{Size, screenshot};
use super::scripted_game::ScriptedGame;
use crate::app::paint::Gpu;
use crate::app::platform::window;

/// Writes the scenes named in `only`, or else all of them, and prints each file's path.
pub(crate) fn pictures(folder: PathBuf, size: Size, only: Vec<String>) -> Result<()> {
    window::open(async move {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let gpu = Gpu::new()?;
        for scene in scenes().iter().filter(|scene| only.is_empty() || only.contains(&scene.name)) {
            let mut game = ScriptedGame::new(size.pixels())?;
            (scene.script)(&mut game).with_context(|| format!("cannot stage {}", scene.name))?;
            let path = folder.join(&scene.name).with_extension("png");
            fs::write(&path, encode(&screenshot(game.draw(), &gpu), size)?)
                .with_context(|| format!("cannot write {}", path.display()))?;
            writeln!(io::stdout(), "{}", path.display())?;
            next_frame().await;
        }
        Ok(())
    })
}

pub(super) fn encode(pixels: &[[u8; 3]], size: Size) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Default);
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    encoder.write_header()?.write_image_data(pixels.as_flattened())?;
    Ok(bytes)
}
