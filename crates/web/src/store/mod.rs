//! Rooms on disk. A game is kept as its record: the head in one row, and a row for each step.

mod writer;

use std::path::Path;
use std::time::Duration;

use cardhall_core::{Game, Outcome, Record, Seat, Step};
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::fault::Fault;
use crate::plan::Plan;
use crate::token::{RoomId, VisitorId};
use writer::Database;
pub use writer::OpenError;

/// How a game ended, for lists that do not replay it.
#[derive(Serialize, Deserialize)]
pub struct Ended {
    pub scores: Vec<i64>,
    pub withdrawn: Vec<Seat>,
}

impl From<Outcome> for Ended {
    fn from(Outcome { scores, withdrawn }: Outcome) -> Self {
        Self { scores: scores.to_vec(), withdrawn: withdrawn.iter().collect() }
    }
}

impl From<&Ended> for Outcome {
    fn from(ended: &Ended) -> Self {
        let scores = ended.scores.iter().copied().collect();
        Self { scores, withdrawn: ended.withdrawn.iter().copied().collect() }
    }
}

pub struct Summary {
    pub id: RoomId,
    pub game: String,
    pub plan: Plan,
    pub ended: Option<Ended>,
    pub idle: Duration,
    pub step_count: u32,
}

pub struct Stored {
    pub summary: Summary,
    pub played: bool,
    head: String,
    steps: Vec<String>,
}

impl Stored {
    /// The rules of a game that has not been dealt.
    pub fn rules<G: Game>(&self) -> Result<G, Fault> {
        serde_json::from_str(&self.head).map_err(Fault::storage)
    }

    pub fn record<G: Game>(&self) -> Result<Record<G>, Fault> {
        let mut record = Record::from_json(&self.head).map_err(Fault::storage)?;
        let steps = self.steps.iter().map(|step| serde_json::from_str(step));
        record.steps = steps.collect::<Result<_, _>>().map_err(Fault::storage)?;
        Ok(record)
    }
}

/// What to write of one room.
#[derive(Default)]
pub struct Change {
    /// Adds the room, or replaces its plan and head.
    setting: Option<Setting>,
    steps: Vec<(u32, String)>,
    /// Whether a person has moved, and the result.
    progress: Option<(bool, Option<String>)>,
}

struct Setting {
    game: &'static str,
    plan: Plan,
    head: String,
}

impl Change {
    pub fn undealt<G: Game>(plan: &Plan, rules: &G) -> Self {
        let setting = Setting { game: G::NAME, plan: plan.clone(), head: json(rules) };
        Self { setting: Some(setting), ..Self::default() }
    }

    /// The plan and the head of a record, without its steps.
    pub fn dealt<G: Game>(plan: &Plan, record: &Record<G>) -> Self {
        let mut head = record.clone();
        head.steps.clear();
        let setting = Setting { game: G::NAME, plan: plan.clone(), head: head.to_json() };
        Self { setting: Some(setting), ..Self::default() }
    }

    /// Adds the steps after the first `stored`.
    pub fn with_steps<G: Game>(self, steps: &[Step<G>], stored: usize) -> Self {
        Self {
            steps: (stored as u32 + 1..).zip(steps[stored..].iter().map(json)).collect(),
            ..self
        }
    }

    pub fn with_progress(self, played: bool, outcome: Option<Outcome>) -> Self {
        Self {
            progress: Some((played, outcome.map(|outcome| json(&Ended::from(outcome))))),
            ..self
        }
    }

    /// An id that equal records share.
    pub fn content_id(&self) -> RoomId {
        RoomId::from_prefix(&self.texts().fold(Sha256::new(), Digest::chain_update).finalize())
    }

    /// The size of the record as a file, in which each step has an indented line.
    pub fn record_bytes(&self) -> usize {
        self.texts().map(|text| text.len() + ",\n    ".len()).sum()
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        let head = self.setting.iter().map(|setting| &setting.head);
        head.chain(self.steps.iter().map(|(_, step)| step))
    }
}

pub struct Store(Database);

const SUMMARY: &str = "SELECT id, game, plan, result, unixepoch() - touched,
    (SELECT ifnull(max(number), 0) FROM steps WHERE steps.room = id)";

impl Store {
    pub fn open(path: &Path, most_bytes: u64) -> Result<Self, OpenError> {
        Database::open(path, most_bytes).map(Self)
    }

    /// Stores all the changes, or none.
    pub async fn save(&self, changes: Vec<(RoomId, Change)>) -> Result<(), Fault> {
        let write = self.0.write(move |database| {
            changes.iter().try_for_each(|(id, change)| apply(database, &id.to_string(), change))
        });
        write.await
    }

    /// Adds a room, or renews the one with this id. The oldest others make way until the database
    /// uses at most `max_bytes`.
    pub async fn add_evicting(
        &self,
        id: RoomId,
        room: Change,
        max_bytes: u64,
    ) -> Result<(), Fault> {
        const USED_BYTES: &str = "SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        const EVICT: &str = "DELETE FROM rooms WHERE id =
            (SELECT id FROM rooms WHERE NOT played AND id != ? ORDER BY touched, rowid LIMIT 1)";
        let id = id.to_string();
        let write = self.0.write(move |database| {
            if database.execute("UPDATE rooms SET touched = unixepoch() WHERE id = ?", [&id])? == 0
            {
                apply(database, &id, &room)?;
            }
            let used =
                || database.query_row(USED_BYTES, [], |row| row.get(0)).map(i64::unsigned_abs);
            while used()? > max_bytes && database.execute(EVICT, [&id])? > 0 {}
            Ok(())
        });
        write.await
    }

    pub async fn has(&self, id: RoomId) -> Result<bool, Fault> {
        self.0.read(move |database| exists(database, id)).await
    }

    pub async fn delete(&self, id: RoomId) -> Result<(), Fault> {
        self.0.write(move |database| delete(database, id)).await
    }

    pub async fn load(&self, id: RoomId) -> Result<Stored, Fault> {
        let id = id.to_string();
        let found = self.0.read(move |database| {
            let steps = database
                .prepare_cached("SELECT step FROM steps WHERE room = ? ORDER BY number")?
                .query_map([&id], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            let room = |row: &Row| {
                Ok(Stored { summary: summary(row)?, head: row.get(6)?, played: row.get(7)?, steps })
            };
            let query = format!("{SUMMARY}, head, played FROM rooms WHERE id = ?");
            let mut stored = database.prepare_cached(&query)?.query_row([&id], room).optional()?;
            // A rematch that nobody played is cleared away, and then another can be asked for.
            if let Some(plan) = stored.as_mut().map(|stored| &mut stored.summary.plan)
                && let Some(rematch) = plan.rematch
                && !exists(database, rematch)?
            {
                (plan.rematch, plan.want_rematch) = (None, Vec::new());
            }
            Ok(stored)
        });
        found.await?.ok_or(Fault::NotFound)
    }

    /// A visitor's tables: the open ones and then the finished, the newest first.
    pub async fn tables_of(
        &self,
        visitor: VisitorId,
        skip: u32,
        count: u32,
    ) -> Result<Vec<Summary>, Fault> {
        let query = format!(
            "{SUMMARY} FROM seats JOIN rooms ON id = room WHERE visitor = ?
             ORDER BY result IS NOT NULL, touched DESC, rooms.rowid DESC LIMIT ? OFFSET ?"
        );
        let found = self.0.read(move |database| {
            let mut query = database.prepare_cached(&query)?;
            query.query_map(params![visitor.to_string(), count, skip], summary)?.collect()
        });
        found.await
    }

    /// Deletes the rooms at which no person has moved for all of `age`, except those in use.
    pub async fn clear_unplayed(
        &self,
        age: Duration,
        in_use: impl Fn(RoomId) -> bool + Send + 'static,
    ) -> Result<(), Fault> {
        let write = self.0.write(move |database| {
            let old = "SELECT id FROM rooms WHERE NOT played AND touched <= unixepoch() - ?";
            let ids: Vec<RoomId> = database
                .prepare(old)?
                .query_map([age.as_secs_f64()], |row| parsed(row, 0, str::parse))?
                .collect::<Result<_, _>>()?;
            ids.into_iter().filter(|&id| !in_use(id)).try_for_each(|id| delete(database, id))
        });
        write.await
    }
}

fn exists(database: &rusqlite::Connection, id: RoomId) -> rusqlite::Result<bool> {
    database.prepare_cached("SELECT 1 FROM rooms WHERE id = ?")?.exists([id.to_string()])
}

fn delete(database: &rusqlite::Connection, id: RoomId) -> rusqlite::Result<()> {
    database.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([id.to_string()]).map(drop)
}

fn apply(database: &rusqlite::Connection, id: &str, change: &Change) -> rusqlite::Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| database.prepare_cached(sql)?.execute(values);
    if let Some(Setting { game, plan, head }) = &change.setting {
        run(
            "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, NULL, 0, unixepoch())
             ON CONFLICT DO UPDATE SET plan = ?3, head = ?4, touched = unixepoch()",
            params![id, game, json(plan), head],
        )?;
        run("DELETE FROM seats WHERE room = ?", params![id])?;
        for (_, visitor) in plan.people() {
            run("INSERT OR IGNORE INTO seats VALUES (?, ?)", params![id, visitor.to_string()])?;
        }
    }
    for (number, step) in &change.steps {
        run("INSERT INTO steps VALUES (?, ?, ?)", params![id, number, step])?;
    }
    if let Some((played, result)) = &change.progress {
        run(
            "UPDATE rooms SET played = ?2, result = ?3, touched = unixepoch() WHERE id = ?1",
            params![id, played, result],
        )?;
    }
    Ok(())
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
        parsed(row, column, |text| serde_json::from_str(text))
    }
    Ok(Summary {
        id: parsed(row, 0, str::parse)?,
        game: row.get(1)?,
        plan: from_json(row, 2)?,
        ended: from_json(row, 3)?,
        idle: Duration::from_secs(row.get::<_, i64>(4)?.max(0).unsigned_abs()),
        step_count: row.get(5)?,
    })
}

/// Reads a text column, with SQL's NULL as JSON's.
fn parsed<T, E: std::error::Error + Send + Sync + 'static>(
    row: &Row,
    column: usize,
    parse: impl Fn(&str) -> Result<T, E>,
) -> rusqlite::Result<T> {
    parse(row.get::<_, Option<String>>(column)?.as_deref().unwrap_or("null")).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("rooms hold only plain data")
}
