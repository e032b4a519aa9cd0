//! What all requests share: the store, the limits, and the rooms that are in memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use cardhall_core::Seat;
use cardhall_locale::Language;
use tokio::sync::{Semaphore, mpsc, oneshot};

use crate::fault::Fault;
use crate::games;
use crate::limits::{Limits, Meter};
use crate::memo::Memo;
use crate::reach::Reach;
use crate::records::AnyReview;
use crate::room::{Ask, Reply, Request};
use crate::store::Store;
use crate::token::{RoomId, VisitorId};
use crate::visitor::Visitor;
use crate::workers::{Priority, Workers};

const MAX_KEPT_REVIEWS: usize = 256;
const MAX_KEPT_LISTINGS: usize = 16_384;
const MAX_KEPT_FORMS: usize = 4096;

pub struct Hall {
    pub store: Store,
    /// A database of their own, so that uploads can neither crowd out nor delay a move.
    pub uploads: Store,
    pub reach: Reach,
    pub limits: Limits,
    pub started: Instant,
    pub requests: Meter<IpAddr>,
    pub new_tables: Meter<IpAddr>,
    pub uploaded_kilobytes: Meter<IpAddr>,
    pub actions: Meter<VisitorId>,
    pub connections: Arc<Semaphore>,
    /// Each kind of work has its own queue, so that the quick never waits behind the slow.
    pub bots: Workers,
    pub hints: Workers,
    pub reviewers: Workers,
    /// Replays, downloads, uploads and charts.
    pub analyses: Workers,
    pub reviews: Memo<RoomId, AnyReview>,
    /// What the lobby says of an open game after so many steps.
    pub progress: Memo<(RoomId, u32, Seat, Language), String>,
    /// The table that each form has opened, so that sending it again opens no second one.
    pub opened: Memo<(VisitorId, u64), RoomId>,
    rooms: Mutex<HashMap<RoomId, Door>>,
}

/// The way to a room's task. The room stays in memory while anyone holds one.
#[derive(Clone)]
pub struct Door(mpsc::Sender<Request>);

impl Door {
    pub async fn ask(&self, visitor: &Visitor, ask: Ask) -> Result<Reply, Fault> {
        let (reply, answer) = oneshot::channel();
        let request = Request { visitor: visitor.clone(), ask, reply };
        self.0.send(request).await.map_err(|_| Fault::Busy)?;
        answer.await.map_err(|_| Fault::Busy)?
    }
}

impl Hall {
    pub fn new(store: Store, uploads: Store, reach: Reach, limits: Limits) -> Self {
        Self {
            store,
            uploads,
            reach,
            requests: Meter::new(limits.requests_per_address),
            new_tables: Meter::new(limits.tables_per_address),
            uploaded_kilobytes: Meter::new(limits.upload_kilobytes_per_address),
            actions: Meter::new(limits.actions_per_visitor),
            connections: Arc::new(Semaphore::new(limits.connections)),
            // A table has one bot thinking at a time.
            bots: Workers::new(limits.live_tables, Priority::Normal),
            hints: Workers::new(limits.analyses, Priority::Normal),
            reviewers: Workers::new(limits.analyses, Priority::Low),
            analyses: Workers::new(limits.analyses, Priority::Normal),
            reviews: Memo::new(MAX_KEPT_REVIEWS),
            progress: Memo::new(MAX_KEPT_LISTINGS),
            opened: Memo::new(MAX_KEPT_FORMS),
            limits,
            started: Instant::now(),
            rooms: Mutex::default(),
        }
    }

    /// Finds a room, and loads it if it is not in memory.
    pub fn door(self: &Arc<Self>, id: RoomId) -> Result<Door, Fault> {
        let mut rooms = self.rooms();
        match rooms.get(&id) {
            Some(door) if !door.0.is_closed() => return Ok(door.clone()),
            None if rooms.len() >= self.limits.live_tables => return Err(Fault::Busy),
            _ => {}
        }
        let (sender, inbox) = mpsc::channel(16);
        rooms.insert(id, Door(sender.clone()));
        tokio::spawn(self.clone().host(id, inbox));
        Ok(Door(sender))
    }

    async fn host(self: Arc<Self>, id: RoomId, mut inbox: mpsc::Receiver<Request>) {
        let hosted = async {
            let stored = self.store.load(id).await?;
            games::named(&stored.summary.game)?.host(self.clone(), stored, &mut inbox).await
        };
        if let Err(fault) = hosted.await {
            self.rooms().remove(&id);
            while let Some(request) = inbox.recv().await {
                drop(request.reply.send(Err(fault.clone())));
            }
        }
    }

    /// Takes a room out of memory, unless somebody holds its door.
    pub fn release(&self, id: RoomId, inbox: &mpsc::Receiver<Request>) -> bool {
        let mut rooms = self.rooms();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && rooms.remove(&id).is_some()
    }

    /// Clears abandoned rooms and old uploads now, and again and again.
    pub async fn sweep(self: Arc<Self>) {
        let age = self.limits.unplayed;
        loop {
            let hall = self.clone();
            // The store has logged a failure, and the next sweep tries again.
            drop(self.store.clear_unplayed(age, move |id| hall.rooms().contains_key(&id)).await);
            drop(self.uploads.clear_unplayed(age, |_| false).await);
            tokio::time::sleep((age / 24).max(Duration::from_secs(1))).await;
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, Door>> {
        self.rooms.lock().expect("nothing panics under this lock")
    }
}
