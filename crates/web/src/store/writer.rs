//! The one thread that talks to SQLite. Writes that arrive together share one sync of the disk.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};
use tokio::sync::oneshot;

use crate::fault::Fault;

const SCHEMA_VERSION: i64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Cardhall server is using it")]
    InUse,
    #[error("it has format version {0}, and this release reads version {SCHEMA_VERSION}")]
    Version(i64),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

type Statements = dyn Fn(&Connection) -> rusqlite::Result<()> + Send;

struct Write {
    apply: Box<Statements>,
    done: oneshot::Sender<Result<(), Fault>>,
}

enum Job {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Write(Write),
}

pub struct Database(mpsc::Sender<Job>);

impl Database {
    pub fn open(path: &Path, most_bytes: u64) -> Result<Self, OpenError> {
        let connection = connect(path, most_bytes).map_err(|error| match error {
            OpenError::Sqlite(e) if e.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                OpenError::InUse
            }
            other => other,
        })?;
        let (jobs, queue) = mpsc::channel();
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || work(&connection, &queue))?;
        Ok(Self(jobs))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Fault> {
        let (done, answer) = oneshot::channel();
        let job = Job::Read(Box::new(move |connection| drop(done.send(query(connection)))));
        self.0.send(job).map_err(Fault::storage)?;
        answer.await.map_err(Fault::storage)?.map_err(Fault::storage)
    }

    /// Returns once the whole change is on disk, or with none of it there.
    pub async fn write(
        &self,
        apply: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), Fault> {
        let (done, answer) = oneshot::channel();
        self.0.send(Job::Write(Write { apply: Box::new(apply), done })).map_err(Fault::storage)?;
        answer.await.map_err(Fault::storage)?
    }
}

fn connect(path: &Path, most_bytes: u64) -> Result<Connection, OpenError> {
    // The seeds of live games are in here, so other accounts on the machine must not read it.
    let mut file = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    match file.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != std::io::ErrorKind::AlreadyExists => return Err(error.into()),
        created => drop(created),
    }

    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(2))?;
    // On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000;
         BEGIN EXCLUSIVE",
    )?;
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    match pragma("user_version")? {
        0 => connection.execute_batch(include_str!("schema.sql"))?,
        SCHEMA_VERSION => {}
        other => return Err(OpenError::Version(other)),
    }
    let pages = (most_bytes / pragma("page_size")?.unsigned_abs()).max(1);
    connection.execute_batch(&format!("COMMIT; PRAGMA max_page_count = {pages}"))?;
    Ok(connection)
}

fn work(connection: &Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut writes = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Read(query) => query(connection),
                Job::Write(write) => writes.push(write),
            }
        }
        let all_stored = commit(connection, &writes).is_ok();
        for write in writes {
            // One write that does not fit must not take the others with it.
            let alone = || commit(connection, std::slice::from_ref(&write));
            let stored = if all_stored { Ok(()) } else { alone().map_err(Fault::storage) };
            drop(write.done.send(stored));
        }
    }
}

fn commit(connection: &Connection, writes: &[Write]) -> rusqlite::Result<()> {
    let transaction = connection.unchecked_transaction()?;
    writes.iter().try_for_each(|write| (write.apply)(&transaction))?;
    transaction.commit()
}

#[cfg(test)]
mod tests {
    #[test]
    fn commits_ask_for_a_full_sync() {
        let folder = tempfile::tempdir().unwrap();
        let connection = super::connect(&folder.path().join("tables.sqlite"), 1 << 20).unwrap();
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get(0)).unwrap();
        let settings: [i64; 2] = ["synchronous", "fullfsync"].map(pragma);
        assert_eq!(settings, [2, 1]);
    }
}
