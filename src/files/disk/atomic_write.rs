//! Atomic file writes. The text goes into a temporary file (a draft) beside the target, which is then renamed, so a
//! game that is killed leaves either the old file or the new one. This module also picks unused names for new files.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

use super::FileError;

const DRAFT_PREFIX: &str = ".hoverslam-";
const DRAFT_SUFFIX: &str = ".draft";
/// The age at which an unlocked draft is deleted. A newer one may belong to a game that has not locked it yet.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
/// The most symbolic links to follow. A longer chain is taken to be a loop.
const MAX_LINKS: usize = 40;
/// How many times to retry a rename while another program has the file open. The pauses add up to two seconds.
const RENAME_RETRIES: u32 = 40;
const RENAME_PAUSE: Duration = Duration::from_millis(50);
/// The Windows error codes for "access denied" and "sharing violation".
const FILE_IN_USE_ERRORS: [i32; 2] = [5, 32];

/// Writes a file atomically. If the file already exists, its permissions are kept.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Without these checks, the rename would replace a device or a read-only file with an ordinary one.
    let mode = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        old => old.ok().map(|old| old.permissions()),
    };
    let target = real_path(path)?;
    let draft = write_draft(&target, text, mode)?;
    rename_with_retries(draft, |draft| draft.persist(&target))
}

/// Creates a file, and its folder if that is missing. Fails if the file already exists.
pub(crate) fn create_new(path: &Path, text: &str) -> Result<(), FileError> {
    let create = || {
        fs::create_dir_all(folder_of(path))?;
        match rename_with_retries(write_draft(path, text, None)?, |draft| draft.persist_noclobber(path)) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => Err(io::Error::other(
                "it already exists, and is left as it was; move it away or name another file",
            )),
            written => written,
        }
    };
    create().map_err(FileError::write(path))
}

/// The endless sequence `STEM.EXT`, `STEM-2.EXT`, `STEM-3.EXT` and so on.
pub fn numbered(stem: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(move |number| {
        let mut name = OsString::from(stem);
        name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        name.into()
    })
}

/// Writes `text` to the first of `paths` that is not in use, and returns that path. `paths` must be endless.
pub fn create_first_free(paths: impl Iterator<Item = PathBuf>, text: &str) -> Result<PathBuf, FileError> {
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
    let create = |path: PathBuf| match create_new(&path, text) {
        // Another copy of the game took the name between the check and the write, so try the next name.
        Err(_) if !is_free(&path) => None,
        written => Some(written.map(|()| path)),
    };
    paths.filter(is_free).find_map(create).expect("the list has no end")
}

/// Retries a rename on Windows, which refuses it while a virus scanner or an editor has either file open.
fn rename_with_retries(
    mut draft: NamedTempFile,
    rename: impl Fn(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let is_in_use = |cause: &io::Error| {
        cfg!(windows) && cause.raw_os_error().is_some_and(|code| FILE_IN_USE_ERRORS.contains(&code))
    };
    for _ in 0..RENAME_RETRIES {
        match rename(draft) {
            Err(refused) if is_in_use(&refused.error) => draft = refused.file,
            done => return Ok(done.map(drop)?),
        }
        thread::sleep(RENAME_PAUSE);
    }
    Ok(rename(draft).map(drop)?)
}

/// The real path that a write to `path` would go to, with links followed. The folder must exist, but not the file.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    let folder = folder_of(&path);
    let real_folder = fs::canonicalize(folder).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => io::Error::other(format!("the folder {} is missing", folder.display())),
        _ => cause,
    })?;
    Ok(real_folder.join(path.file_name().unwrap_or_default()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes and locks a temporary file beside `target`. With no `mode`, the umask sets its permissions.
fn write_draft(target: &Path, text: &str, mode: Option<Permissions>) -> io::Result<NamedTempFile> {
    let folder = folder_of(target);
    clear_abandoned_drafts(folder);
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX);
    #[cfg(unix)]
    builder.permissions(mode.clone().unwrap_or_else(|| std::os::unix::fs::PermissionsExt::from_mode(0o666)));
    // Keep only the error's kind, because its message names the temporary file and not the user's file.
    let mut draft = builder.tempfile_in(folder).map_err(|cause| cause.kind())?;
    // Some file systems have no locks or modes, and saving must still work on them.
    let _ = draft.as_file().try_lock();
    let _ = mode.map(|mode| draft.as_file().set_permissions(mode));
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Deletes the drafts that killed games left behind. Errors are ignored, since a leftover draft only wastes space.
fn clear_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_abandoned_draft(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether this is an old draft that nobody has locked. A running game keeps its lock even while it is suspended.
fn is_abandoned_draft(entry: &fs::DirEntry) -> Option<bool> {
    entry.file_name().to_str()?.strip_prefix(DRAFT_PREFIX)?.strip_suffix(DRAFT_SUFFIX)?;
    let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
    let is_old = file.modified().ok()?.elapsed().ok()? > ABANDONED_AFTER;
    Some(is_old && File::open(entry.path()).ok()?.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    #[test]
    fn only_old_drafts_of_ours_that_nobody_holds_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("saved");
        let draft = || write_draft(&target, "half", None).unwrap();
        let (held, young, killed) = (draft(), draft().into_temp_path(), draft().into_temp_path());
        let strangers =
            [".tmpAbC123", "notes.draft", ".hoverslam-notes"].map(|name| folder.path().join(name));
        for path in strangers.iter().map(PathBuf::as_path).chain([held.path(), &killed]) {
            File::options().create(true).append(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap();
        }
        // A child process started by another test can inherit the lock on `killed` for a moment, so wait for it.
        #[cfg(unix)]
        File::open(&killed).and_then(|waiter| waiter.lock().and_then(|()| waiter.unlock())).unwrap();
        replace(&target, "whole").unwrap();
        assert!(!killed.exists());
        assert!(held.path().exists() && young.exists() && strangers.iter().all(|path| path.exists()));
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_holds_is_replaced_once_it_lets_go() {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_ONLY: u32 = 1;

        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("saved");
        fs::write(&target, "old").unwrap();
        let scanner = File::options().read(true).share_mode(SHARE_READ_ONLY).open(&target).unwrap();
        assert!(replace(&target, "too soon").is_err());
        assert_eq!(fs::read_to_string(&target).unwrap(), "old");
        thread::spawn(move || {
            thread::sleep(4 * RENAME_PAUSE);
            drop(scanner);
        });
        replace(&target, "new").unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
