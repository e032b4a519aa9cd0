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

/// Copies a file or a folder into `target`, with the contents of its ZIPs in their place.
pub(super) fn copy(source: &Path, target: &Path) -> io::Result<Unpacked> {
    let (mut copier, mut unpacked) = (Copier::new(), Vec::new());
    let base = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
    for path in contents(source)? {
        let copy = target.join(path.strip_prefix(base).unwrap_or(&path));
        let name = path.file_name().unwrap_or_default().display();
        let named = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
        match (extension(&path) == "zip").then(|| copier.open(&path)) {
            Some(archive) if path == source => {
                archive.and_then(|archive| copier.unpack(archive, target)).map_err(named)?;
            }
            Some(Ok(archive)) => {
                copier.unpack(archive, &copy.with_extension("")).map_err(named)?;
                unpacked.push((path, copy));
            }
            // A ZIP that cannot be unpacked may be the bot's data, or have nothing to do with it.
            _ => copier.write_file(&path, &copy)?,
        }
    }
    make_executable(target)?;
    Ok(Unpacked(unpacked))
}

/// The ZIPs within a submission that were unpacked, each with its place in the copy.
pub(super) struct Unpacked(Vec<(PathBuf, PathBuf)>);

impl Unpacked {
    /// A bot may open a ZIP itself, as one does with a model's weights.
    pub fn put_back(self) -> io::Result<()> {
        let mut copier = Copier::new();
        self.0.iter().try_for_each(|(archive, copy)| copier.write_file(archive, copy))
    }
}

type Archive = ZipArchive<io::BufReader<File>>;

struct Copier {
    bytes_left: u64,
    files_left: usize,
}

impl Copier {
    fn new() -> Self {
        Self { bytes_left: MOST_MEGABYTES << 20, files_left: MOST_FILES }
    }

    /// Refuses a ZIP that is locked or too large before any of it takes room.
    fn open(&self, path: &Path) -> io::Result<Archive> {
        let mut archive = ZipArchive::new(io::BufReader::new(File::open(path)?))?;
        let mut bytes_left = self.bytes_left;
        for index in 0..archive.len() {
            let member = archive.by_index(index)?;
            if member.enclosed_name().is_some_and(|path| !has_clutter(&path)) {
                bytes_left = bytes_left.checked_sub(member.size()).ok_or_else(too_large)?;
            }
        }
        Ok(archive)
    }

    fn unpack(&mut self, mut archive: Archive, folder: &Path) -> io::Result<()> {
        for index in 0..archive.len() {
            let member = archive.by_index(index)?;
            let outside = || io::Error::other("its ZIP has a path that leads out of it");
            let path = member.enclosed_name().ok_or_else(outside)?;
            if member.is_file() && !has_clutter(&path) {
                self.write(member.size(), member, &folder.join(path))?;
            }
        }
        Ok(())
    }

    fn write_file(&mut self, source: &Path, path: &Path) -> io::Result<()> {
        let file = File::open(source)?;
        self.write(file.metadata()?.len(), file, path)
    }

    fn write(&mut self, size: u64, content: impl Read, path: &Path) -> io::Result<()> {
        self.files_left = self.files_left.checked_sub(1).ok_or_else(too_large)?;
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(too_large)?;
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        // Only a read past the end has a ZIP's checksum tested.
        match io::copy(&mut content.take(size + 1), &mut File::create(path)?)? <= size {
            true => Ok(()),
            false => Err(io::Error::other("a file in it is larger than it claims")),
        }
    }
}

fn has_clutter(path: &Path) -> bool {
    let is_clutter =
        |part| matches!(part, Component::Normal(name) if is_clutter_name(&name.to_string_lossy()));
    path.components().any(is_clutter)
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
