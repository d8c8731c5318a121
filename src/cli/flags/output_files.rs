//! Checks the files that `--record`, `--trace` and `--out` name, before anything is flown or written.

use std::path::Path;

use anyhow::{Context, bail};

use crate::cli::exit::BadArguments;
use crate::files::{self, ConfigSource, Folders};

/// Refuses an output that would overwrite one of the game's files or another output, or whose folder is missing. Each
/// of `outputs` is the name of a flag and the path that was given for it, if any.
pub fn check(
    outputs: &[(&str, Option<&Path>)],
    source: &ConfigSource,
    pilot_file: Option<&Path>,
    folders: &Folders,
) -> anyhow::Result<()> {
    let mut kept = source.files(folders);
    kept.extend([
        folders.config_file(),
        folders.settings_file(),
        folders.records_file(),
        folders.records_backup(),
        folders.voyages_file(),
    ]);
    kept.extend(pilot_file.map(Path::to_owned));
    let given: Vec<_> = outputs.iter().filter_map(|&(flag, path)| Some((flag, path?))).collect();
    for (place, &(flag, path)) in given.iter().enumerate() {
        if let Some(kept) = kept.iter().find(|kept| is_same_file(kept, path)) {
            let (path, kept) = (path.display(), kept.display());
            bail!(BadArguments(format!(
                "{flag} {path} would write over {kept}, which the game reads: name another file"
            )));
        }
        if let Some((other, _)) = given[..place].iter().find(|(_, other)| is_same_file(other, path)) {
            bail!(BadArguments(format!("{other} and {flag} each need a file of their own")));
        }
    }
    // Skip paths that exist, because a pipe or a device such as /dev/stdout may have no real folder.
    for (_, path) in given.iter().filter(|(_, path)| !path.exists()) {
        files::real_path(path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    // Detecting hard links means opening both files. Do that only for ordinary files, as opening a pipe could block.
    if a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false) {
        return true;
    }
    a == b || files::real_path(a).is_ok_and(|a| files::real_path(b).is_ok_and(|b| a == b))
}
