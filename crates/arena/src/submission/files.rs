//! A bot's private copy of its submission.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::tournament::HEADER;

const MOST_MEGABYTES: u64 = 256;
const MOST_FILES: usize = 10_000;

/// In lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What editors, archivers and tournaments leave lying about.
pub(super) fn is_clutter(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_clutter_name(&name.to_string_lossy()))
        || path.join(HEADER).exists()
}

fn is_clutter_name(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "__MACOSX" | "__pycache__")
}

/// The ordinary files at or under `root`. Links are left out: they could point at anything.
fn walk(root: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let entries = WalkDir::new(root).into_iter();
    let wanted = entries.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry.path()));
    wanted
        .filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
        .map(|entry| Ok(entry?.into_path()))
}

/// The same, shallowest first and then by name.
pub(crate) fn contents(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files: Vec<_> = walk(root).take(MOST_FILES + 1).collect::<io::Result<_>>()?;
    if files.len() > MOST_FILES {
        return Err(too_large());
    }
    files.sort_by_cached_key(|path| (path.components().count(), path.clone()));
    Ok(files)
}

fn too_large() -> io::Error {
    io::Error::other(format!("it holds more than {MOST_MEGABYTES} MB or {MOST_FILES} files"))
}

/// Changes whenever `label` does, or a name or a byte under `roots`.
pub(crate) fn fingerprint(label: &str, roots: &[PathBuf]) -> io::Result<String> {
    let mut hash = Sha256::new_with_prefix(label);
    for root in roots {
        for path in contents(root)? {
            hash.update(path.strip_prefix(root).unwrap_or(&path).as_os_str().as_encoded_bytes());
            hash.update(Sha256::digest(fs::read(&path)?));
        }
    }
    Ok(hex::encode(&hash.finalize()[..16]))
}

/// Copies a file or a folder into `target`, and unpacks the ZIPs in it.
pub(super) fn copy(source: &Path, target: &Path) -> io::Result<()> {
    let mut copier = Copier { bytes_left: MOST_MEGABYTES << 20, files_left: MOST_FILES };
    let base = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
    for path in contents(source)? {
        let copy = target.join(path.strip_prefix(base).unwrap_or(&path));
        let open = || io::Result::Ok(ZipArchive::new(io::BufReader::new(File::open(&path)?))?);
        let name = path.file_name().unwrap_or_default().display();
        let named = |error| io::Error::other(format!("{name}: {error}"));
        match (extension(&path) == "zip").then(open) {
            Some(archive) if path == source => {
                archive.and_then(|archive| copier.unpack(archive, target)).map_err(named)?;
            }
            Some(Ok(archive)) => copier.unpack(archive, &copy.with_extension("")).map_err(named)?,
            // A broken ZIP may have nothing to do with the bot.
            _ => copier.write(File::open(&path)?, &copy)?,
        }
    }
    make_executable(target)
}

struct Copier {
    bytes_left: u64,
    files_left: usize,
}

impl Copier {
    fn unpack(
        &mut self,
        mut archive: ZipArchive<io::BufReader<File>>,
        folder: &Path,
    ) -> io::Result<()> {
        for index in 0..archive.len() {
            let member = archive.by_index(index)?;
            let outside = || io::Error::other("its ZIP has a path that leads out of it");
            let path = member.enclosed_name().ok_or_else(outside)?;
            let clutter = |part| matches!(part, Component::Normal(name) if is_clutter_name(&name.to_string_lossy()));
            if member.is_file() && !path.components().any(clutter) {
                self.write(member, &folder.join(path))?;
            }
        }
        Ok(())
    }

    fn write(&mut self, content: impl Read, path: &Path) -> io::Result<()> {
        self.files_left = self.files_left.checked_sub(1).ok_or_else(too_large)?;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let written = io::copy(&mut content.take(self.bytes_left + 1), &mut File::create(path)?)?;
        self.bytes_left = self.bytes_left.checked_sub(written).ok_or_else(too_large)?;
        Ok(())
    }
}

/// Uploads lose the mark of a program, and a confined compiler cannot set it.
pub(super) fn make_executable(
    #[cfg_attr(not(unix), expect(unused))] folder: &Path,
) -> io::Result<()> {
    #[cfg(unix)]
    for path in walk(folder) {
        fs::set_permissions(path?, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    Ok(())
}
