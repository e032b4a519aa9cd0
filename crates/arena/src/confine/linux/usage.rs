//! Measuring a program's memory and files, with no more rights than its owner has.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::proc::{Task, field, numbered, read, unless_gone};
use super::tasks::Processes;
use crate::confine::{MAX_FILE_MEGABYTES, MEGABYTE, Usage};

/// Even an empty file takes room.
pub(super) const MIN_FILE_BYTES: u64 = 16 << 10;

/// Bytes, by inode.
type Sizes = HashMap<u64, u64>;

/// A file or a shared mapping lives for as long as one page of it is mapped, or it is on its way
/// through a socket. Its size cannot be asked for then, so the last one seen counts.
#[derive(Default)]
pub(crate) struct UsageMeter {
    files: Sizes,
    shared_memory: Sizes,
}

impl UsageMeter {
    /// Memory is measured the slow and exact way only if it seems to be over `max_memory`.
    pub fn measure(
        &mut self,
        processes: &Processes,
        writable: &[PathBuf],
        max_memory: u64,
    ) -> io::Result<Usage> {
        let (members, last) = (processes.members()?, std::mem::take(self));
        self.add_named_files(writable)?;
        let (mut resident, mut alive) = (0, Vec::new());
        for member in &members {
            let Some(task) = living_thread(member)? else { continue };
            let added = self.add_open_files(&task.folder, &last);
            let added = added.and_then(|()| self.add_mappings(&task.folder, writable, &last));
            // One that is ending has given up its memory, and its entries belong to root.
            let status = read(&task.folder.join("status"))?;
            if field(&status, "RssAnon:").is_some() {
                added?;
                resident += kilobytes(&status, &["RssAnon:", "VmSwap:", "VmPTE:"]);
                alive.push((task, kilobytes(&status, &["VmPTE:"])));
            }
        }
        let shared: u64 = self.shared_memory.values().sum();
        if resident + shared > max_memory && alive.len() > 1 {
            resident = proportional_set_size(&alive)?;
        }
        let counted = members.iter().filter(|it| processes.supervised.is_none() && !it.has_ended());
        Ok(Usage {
            memory: resident + shared,
            files: self.files.values().sum(),
            processes: counted.clone().count(),
            threads: counted.map(|member| member.threads).sum(),
        })
    }

    fn add_named_files(&mut self, folders: &[PathBuf]) -> io::Result<()> {
        // Each name counts, so that the walk ends however many links a file has.
        let max_names = (MAX_FILE_MEGABYTES * MEGABYTE / MIN_FILE_BYTES) as usize;
        for (name, entry) in folders.iter().flat_map(WalkDir::new).enumerate().take(max_names + 1) {
            let file =
                entry.map_err(|it| it.into_io_error().unwrap_or(io::ErrorKind::Other.into()));
            let file = file.and_then(|entry| entry.path().symlink_metadata()).map(Some);
            if let Some(file) = unless_gone(file)?
                && self.files.insert(file.ino(), size(&file)).is_some()
            {
                self.files.insert(u64::MAX - name as u64, MIN_FILE_BYTES);
            }
        }
        Ok(())
    }

    fn add_open_files(&mut self, task: &Path, last: &Self) -> io::Result<()> {
        for descriptor in numbered(&task.join("fd"))? {
            let file = fs::metadata(task.join(format!("fd/{descriptor}"))).map(Some);
            let Some(file) = unless_gone(file)? else { continue };
            if file.is_file() && file.nlink() == 0 {
                self.files.insert(file.ino(), size(&file));
            } else if file.mode() & libc::S_IFMT == libc::S_IFSOCK
                && field(&read(&task.join(format!("fdinfo/{descriptor}")))?, "scm_fds:") > Some(0)
            {
                last.files.iter().for_each(|(&inode, &bytes)| raise(&mut self.files, inode, bytes));
            }
        }
        Ok(())
    }

    fn add_mappings(&mut self, task: &Path, writable: &[PathBuf], last: &Self) -> io::Result<()> {
        let maps = read(&task.join("maps"))?;
        for Mapping { inode, extent, path } in maps.lines().filter_map(Mapping::of_deleted_file) {
            let is_own = writable.iter().any(|folder| Path::new(path).starts_with(folder));
            let (sizes, last) = match path {
                "/dev/zero" => (&mut self.shared_memory, &last.shared_memory),
                _ if is_own || path.starts_with("/memfd:") || path.starts_with("/dev/shm/") => {
                    (&mut self.files, &last.files)
                }
                // A library that an upgrade has replaced.
                _ => continue,
            };
            raise(sizes, inode, extent.max(last.get(&inode).copied().unwrap_or(0)));
        }
        Ok(())
    }
}

struct Mapping<'a> {
    inode: u64,
    /// How far into the file it reaches.
    extent: u64,
    path: &'a str,
}

impl<'a> Mapping<'a> {
    /// From `START-END RIGHTS OFFSET DEVICE INODE PATH (deleted)`.
    fn of_deleted_file(line: &'a str) -> Option<Self> {
        let fields: Vec<_> = line.strip_suffix(" (deleted)")?.splitn(6, ' ').collect();
        let [range, _, offset, _, inode, path] = fields[..] else { return None };
        let (hex, (start, end)) = (|it| u64::from_str_radix(it, 16).ok(), range.split_once('-')?);
        // Offsets are the program's choice, and must not overflow a sum.
        let extent = hex(offset)?.saturating_add(hex(end)? - hex(start)?).min(1 << 40);
        Some(Self { inode: inode.parse().ok()?, extent, path: path.trim_start() })
    }
}

fn raise(sizes: &mut Sizes, inode: u64, bytes: u64) {
    let size = sizes.entry(inode).or_default();
    *size = bytes.max(*size);
}

fn size(file: &Metadata) -> u64 {
    (file.blocks() * 512).max(MIN_FILE_BYTES)
}

fn kilobytes(text: &str, keys: &[&str]) -> u64 {
    keys.iter().filter_map(|key| field(text, key)).sum::<u64>() << 10
}

/// A process whose first thread has ended shows its memory and files only under the others.
fn living_thread(process: &Task) -> io::Result<Option<Task>> {
    process.each_thread()?.find(|thread| !thread.as_ref().is_ok_and(|it| it.is_zombie)).transpose()
}

/// Counts once the pages that a fork has left shared. Each task comes with its page tables' size.
fn proportional_set_size(tasks: &[(Task, u64)]) -> io::Result<u64> {
    const KCMP_VM: libc::c_long = 1;
    // SAFETY: the call takes only numbers.
    let is_same =
        |a: i32, b: i32| unsafe { libc::syscall(libc::SYS_kcmp, a, b, KCMP_VM, 0, 0) == 0 };
    let mut total = 0;
    for (place, (task, page_tables)) in tasks.iter().enumerate() {
        // The child of a vfork borrows its parent's whole memory.
        if !tasks[..place].iter().any(|(earlier, _)| is_same(earlier.id, task.id)) {
            let rollup = read(&task.folder.join("smaps_rollup"))?;
            total += kilobytes(&rollup, &["Pss_Anon:", "SwapPss:"]) + page_tables;
        }
    }
    Ok(total)
}
