//! Writes the icon in each system's format. `assets/desktop` keeps copies for the build and the packages.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::app::platform::icon;

const WINDOWS_SIDES: [u16; 5] = [16, 24, 32, 48, 256];
const LINUX_SIDE: u16 = 256;
/// The sizes for macOS in pixels, each with its type code in an ICNS file.
const MACOS_SIDES: [(&[u8; 4], u16); 4] = [(b"ic11", 32), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)];

pub(crate) fn icons(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (extension, bytes) in [("ico", ico()?), ("icns", icns()?), ("png", png(LINUX_SIDE)?)] {
        let path = folder.join("hoverslam").with_extension(extension);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn pixels(side: u16) -> Vec<u8> {
    let mut pixels = vec![0; 4 * usize::from(side).pow(2)];
    icon::paint(&mut pixels);
    pixels
}

fn png(side: u16) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side.into(), side.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&pixels(side))?;
    Ok(bytes)
}

/// Builds a Windows ICO file: a 6-byte header, a 16-byte entry for each image, and then the images.
fn ico() -> Result<Vec<u8>> {
    let (mut table, mut images) = (vec![0, 0, 1, 0, WINDOWS_SIDES.len() as u8, 0], Vec::new());
    for side in WINDOWS_SIDES {
        let (image, offset) = (png(side)?, 6 + 16 * WINDOWS_SIDES.len() + images.len());
        // 256 is written as 0. There is no palette, one plane, and 32 bits a pixel.
        table.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        table.extend([image.len(), offset].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        images.extend(image);
    }
    Ok([table, images].concat())
}

/// Builds a macOS ICNS file, which is one chunk that contains a chunk for each image.
fn icns() -> Result<Vec<u8>> {
    let chunk = |code: &[u8; 4], body: &[u8]| [code, &(8 + body.len() as u32).to_be_bytes(), body].concat();
    let mut images = Vec::new();
    for (code, side) in MACOS_SIDES {
        images.extend(chunk(code, &png(side)?));
    }
    Ok(chunk(b"icns", &images))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kept_icon_is_the_one_that_the_game_draws() {
        let file = &include_bytes!("../../../assets/desktop/hoverslam.png")[..];
        let drawn = pixels(LINUX_SIDE);
        let mut kept = vec![0; drawn.len()];
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut kept).unwrap();
        let is_same = kept.iter().zip(&drawn).all(|(kept, drawn)| kept.abs_diff(*drawn) <= 1);
        assert!(is_same, "run `hoverslam studio icons assets/desktop`");
    }
}
