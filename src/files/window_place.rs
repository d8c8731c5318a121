//! Where the window was when the game last closed, so that it opens there again.

use serde::{Deserialize, Serialize};

use super::disk::{FileError, Folders, VersionedFile, versioned};
use crate::file_format::{self, FormatError};

const FORMAT_VERSION: u32 = 1;

/// The window's place and size when it is neither maximised nor full screen, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WindowPlace {
    /// Its top left corner on the whole desktop, as the system measures that.
    pub corner: [i16; 2],
    pub size: [u16; 2],
    pub is_maximised: bool,
}

#[derive(Serialize, Deserialize)]
struct WindowFile {
    version: u32,
    #[serde(flatten)]
    place: WindowPlace,
}

impl VersionedFile for WindowFile {
    const MAX_MEGABYTES: u64 = 1;

    fn parse(text: &str) -> Result<Self, FormatError> {
        file_format::from_json(text, FORMAT_VERSION)
    }

    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("numbers and flags have a JSON form") + "\n"
    }
}

impl WindowPlace {
    /// Returns `None` if the file is missing or cannot be used, since the usual place will then do.
    pub fn load(folders: &Folders) -> Option<Self> {
        versioned::read::<WindowFile>(&folders.window_file()).ok().map(|file| file.place)
    }

    /// Saves the place, unless the file is from a newer version of the game.
    pub fn save(self, folders: &Folders) -> Result<(), FileError> {
        let path = folders.window_file();
        if let Err(FileError::Format { cause: FormatError::Newer { .. }, .. }) =
            versioned::read::<WindowFile>(&path)
        {
            return Ok(());
        }
        std::fs::create_dir_all(&folders.data).map_err(FileError::write(&path))?;
        versioned::write(&path, &WindowFile { version: FORMAT_VERSION, place: self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_opens_and_a_newer_file_is_left_alone() {
        let (home, sample) =
            (tempfile::tempdir().unwrap(), include_str!("../../tests/samples/window-1.json"));
        let folders = Folders::under(home.path().into());
        let place = WindowPlace { corner: [-40, 25], size: [1000, 600], is_maximised: true };
        for (text, loaded) in [(sample, Some(place)), (r#"{"version":2}"#, None)] {
            std::fs::write(folders.window_file(), text).unwrap();
            assert_eq!(WindowPlace::load(&folders), loaded);
            place.save(&folders).unwrap();
            assert_eq!(std::fs::read_to_string(folders.window_file()).unwrap(), text);
        }
    }
}
