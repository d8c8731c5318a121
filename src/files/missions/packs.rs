//! Packs, which are folders of missions under `missions/`: reading one to share it, keeping one, and adding to one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::file::{file_stem, safe_name};
use super::listing::{counting_order, files_of, id_of, name_of};
use crate::files::disk::{FileError, Folders, create_first_free, create_new, folders_in, numbered};
use crate::files::share_code::{Pack, PackMission};

/// Reads a folder of missions. Fails if one is broken, since a friend would otherwise get the pack with a gap in it.
pub(super) fn read_pack(folder: &Path) -> anyhow::Result<Pack> {
    let cannot_read = || format!("cannot read {}", folder.display());
    // A path such as `.` has no name of its own.
    let name = name_of(&if folder.file_name().is_some() {
        folder.into()
    } else {
        fs::canonicalize(folder).with_context(cannot_read)?
    });
    let files = files_of(folder, Some(&name)).with_context(cannot_read)?;
    ensure!(!files.is_empty(), "{} has no missions: a pack is a folder of .toml files", folder.display());
    let missions =
        files.iter().map(|file| Ok(PackMission { stem: id_of(&file.path), config: file.read()?.config }));
    Ok(Pack { name, missions: missions.collect::<anyhow::Result<_>>()? })
}

/// Saves a pack in a new folder among the player's missions, unless they already have one with the same missions.
/// Returns the ids of its missions.
pub(crate) fn keep_pack(folders: &Folders, pack: &Pack) -> anyhow::Result<Vec<String>> {
    let (home, name) = (folders.missions(), safe_name(&pack.name, "pack"));
    let packs = folders_in(&home).map_err(FileError::write(&home))?;
    let configs = |pack: &Pack| Vec::from_iter(pack.missions.iter().map(|mission| mission.config.clone()));
    let is_same = |folder: &&PathBuf| read_pack(folder).is_ok_and(|own| configs(&own) == configs(pack));
    let folder = match packs.iter().find(is_same) {
        Some(kept) => kept.clone(),
        None => {
            // Some systems tell names apart by their letter case, and some do not.
            let is_free = |name: &String| {
                home.join(name).symlink_metadata().is_err()
                    && !packs.iter().any(|own| name_of(own).to_lowercase() == name.to_lowercase())
            };
            let mut names =
                [name.clone()].into_iter().chain((2..u64::MAX).map(|number| format!("{name} {number}")));
            let folder = home.join(names.find(is_free).unwrap_or_default());
            write_pack(&folder, pack)?;
            folder
        }
    };
    Ok(files_of(&folder, Some(&name_of(&folder)))?.into_iter().map(|file| file.id).collect())
}

/// Writes a pack into a folder that does not exist yet. The folder appears whole or not at all.
pub(crate) fn write_pack(folder: &Path, pack: &Pack) -> anyhow::Result<()> {
    ensure!(
        folder.symlink_metadata().is_err(),
        "cannot write {}: it already exists, and is left as it was; name another folder",
        folder.display()
    );
    let parent = folder.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(parent).map_err(FileError::write(folder))?;
    let draft = tempfile::Builder::new()
        .prefix(".hoverslam-")
        .tempdir_in(parent)
        .map_err(FileError::write(folder))?;
    // The pack gets a folder of its own inside the temporary one, which only its owner may read.
    let whole = draft.path().join("pack");
    for (stem, mission) in stems_in_order(pack).iter().zip(&pack.missions) {
        create_new(&whole.join(format!("{stem}.toml")), &mission.config.to_brief_toml())?;
    }
    Ok(fs::rename(whole, folder).map_err(FileError::write(folder))?)
}

/// Safe names for a pack's files. They are numbered if the sender's names would collide or change the order.
fn stems_in_order(pack: &Pack) -> Vec<String> {
    let stems: Vec<_> = pack.missions.iter().map(|mission| safe_name(&mission.stem, "mission")).collect();
    if stems.is_sorted_by(|a, b| counting_order(a, b).is_lt()) {
        return stems;
    }
    (1..).zip(stems).map(|(number, stem): (u32, _)| format!("{number}-{stem}")).collect()
}

/// Saves a mission as the last of a pack, which is made if the player has none by that name.
pub(crate) fn add_to_pack(
    folders: &Folders,
    pack: &str,
    name: &str,
    text: &str,
) -> Result<PathBuf, FileError> {
    let (home, safe) = (folders.missions(), safe_name(pack, "pack"));
    let is_meant = |folder: &PathBuf| {
        [pack.trim(), &safe].iter().any(|typed| name_of(folder).to_lowercase() == typed.to_lowercase())
    };
    let folder = folders_in(&home)
        .map_err(FileError::write(&home))?
        .into_iter()
        .find(is_meant)
        .unwrap_or(home.join(safe));
    let files = files_of(&folder, None).map_err(FileError::write(&folder))?;
    let number_of = |id: &str| id.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok();
    // A name that begins with a letter sorts after every number, so the new file's name has to begin with that name.
    let prefix = files.last().map_or("1".into(), |last| {
        number_of(&last.id).map_or(format!("{}_then", last.id), |number| (u64::from(number) + 1).to_string())
    });
    create_first_free(numbered(&folder.join(format!("{prefix}-{}", file_stem(name))), "toml"), text)
}

/// Writes the message that holds a pack to a new file, for the player to send.
pub(crate) fn export_pack(folders: &Folders, name: &str, message: &str) -> Result<PathBuf, FileError> {
    create_first_free(numbered(&folders.shared().join(safe_name(name, "pack")), "txt"), message)
}
