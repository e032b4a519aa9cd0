//! Reading `/proc`, where anything may end while it is being read.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// What has gone counts as empty.
pub(super) fn unless_gone<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| match error.raw_os_error() {
        Some(libc::ENOENT | libc::ESRCH | libc::ENOTDIR) => Ok(T::default()),
        _ => Err(error),
    })
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::with_capacity(4096);
    unless_gone(File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The number after `key` at the start of a line.
pub(super) fn field(text: &str, key: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next()?.parse().ok())
}

/// The entries of a folder whose names are numbers.
pub(super) fn numbered(folder: &Path) -> io::Result<Vec<i32>> {
    let number = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    unless_gone(fs::read_dir(folder).map(|entries| entries.flatten().filter_map(number).collect()))
}

pub(super) fn folder_of(id: i32) -> PathBuf {
    format!("/proc/{id}").into()
}

/// A process or a thread, by its `stat` file.
pub(super) struct Task {
    pub id: i32,
    pub folder: PathBuf,
    pub is_runnable: bool,
    /// Whether this very thread has ended. Others of its process may live on.
    pub is_zombie: bool,
    /// In hundredths of a second on both architectures.
    pub user_ticks: u64,
    /// User and system time, with those of the children that it has waited for.
    pub ticks: u64,
    /// Grows with each child that it has waited for.
    pub faults_of_children: u64,
    pub threads: usize,
}

impl Task {
    pub fn read(id: i32, folder: PathBuf) -> io::Result<Option<Self>> {
        let line = read(&folder.join("stat"))?;
        // The program's own name comes before this, in brackets, and may hold anything.
        let fields: Vec<_> = line.rsplit(')').take(1).flat_map(str::split_whitespace).collect();
        let number = |index: usize| fields[index].parse().unwrap_or(0_u64);
        Ok((fields.len() > 17).then(|| Self {
            id,
            folder,
            is_runnable: fields[0] == "R",
            is_zombie: matches!(fields[0], "Z" | "X"),
            user_ticks: number(11),
            ticks: (11..15).map(number).sum(),
            faults_of_children: number(8),
            threads: number(17) as usize,
        }))
    }

    pub fn has_ended(&self) -> bool {
        self.is_zombie && self.threads <= 1
    }

    pub fn each_thread(&self) -> io::Result<impl Iterator<Item = io::Result<Self>> + use<>> {
        let folder = self.folder.join("task");
        let threads = numbered(&folder)?.into_iter();
        Ok(threads.filter_map(move |id| Self::read(id, folder.join(id.to_string())).transpose()))
    }
}
