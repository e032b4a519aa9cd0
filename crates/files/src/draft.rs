//! Replacing a file all at once: a finished draft beside it is renamed over it.
//!
//! A draft is locked for as long as its writer lives, so an unlocked one was left by a kill and is
//! removed. On Linux a draft has no name until it is finished, so a kill rarely leaves one.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::{Builder, NamedTempFile};

use crate::{Care, folder_of};

const PREFIX: &str = ".cardhall-draft-";

/// A finished and locked file beside `path`, which is no symbolic link. Unless it is precious, it
/// has the permissions of the file that is there.
pub fn draft(path: &Path, text: &str, care: Care) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    remove_abandoned_drafts(folder);
    let fill = |mut file: &File| {
        file.write_all(text.as_bytes())?;
        match (care, fs::metadata(path)) {
            (Care::Precious, _) => file.sync_data(),
            (Care::Plain, Ok(old)) => {
                // Only root may give a file away, and some file systems have no permissions.
                #[cfg(unix)]
                {
                    use std::os::unix::fs::{MetadataExt, fchown};
                    let _ = fchown(file, Some(old.uid()), Some(old.gid()));
                }
                let _ = file.set_permissions(old.permissions());
                Ok(())
            }
            (Care::Plain, Err(_)) => Ok(()),
        }
    };
    #[cfg(target_os = "linux")]
    if let Ok(draft) = named_when_filled(folder, care, fill) {
        return Ok(draft);
    }
    let draft = named_at_once(folder, care)?;
    fill(draft.as_file())?;
    Ok(draft)
}

#[cfg(unix)]
fn mode(care: Care) -> u32 {
    if care == Care::Precious { 0o600 } else { 0o666 }
}

/// `O_TMPFILE` and `linkat`, as open(2) describes them. NFS and FAT have neither.
#[cfg(target_os = "linux")]
fn named_when_filled(
    folder: &Path,
    care: Care,
    fill: impl Fn(&File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    let file = File::from(open(folder, flags, mode(care).into())?);
    file.lock()?;
    fill(&file)?;
    let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    let name = Builder::new().prefix(PREFIX).make_in(folder, link)?.into_temp_path();
    Ok(NamedTempFile::from_parts(file, name))
}

fn named_at_once(folder: &Path, care: Care) -> io::Result<NamedTempFile> {
    let builder = &mut Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode(care)));
    #[cfg(not(unix))]
    let _ = care;
    loop {
        let draft = builder.prefix(PREFIX).tempfile_in(folder)?;
        // Some network drives have no locks. Until it was locked, the draft looked abandoned.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

/// Looks through each folder once, so that writing many files there stays linear.
fn remove_abandoned_drafts(folder: &Path) {
    static SEEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SEEN.lock().expect("no holder panics").insert(folder.into()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
