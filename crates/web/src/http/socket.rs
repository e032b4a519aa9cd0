//! The live connection: forms go up, and updates come down.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::{FORM_BYTES, Id};
use crate::fault::Fault;
use crate::hall::{Door, Hall};
use crate::room::{Action, Ask, Reply, Update, Verb};
use crate::visitor::Visitor;

/// Often enough for proxies to keep the connection, and for the room to notice who has gone.
const PING_EVERY: Duration = Duration::from_secs(10);
/// How many updates a connection may fall behind.
const BACKLOG: usize = 128;

type PendingReply = Pin<Box<dyn Future<Output = Result<Reply, Fault>> + Send + Sync>>;

pub async fn connect(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Fault> {
    let place = hall.connections.clone().try_acquire_owned().map_err(|_| Fault::Busy)?;
    let (door, (outbox, updates)) = (hall.door(id)?, mpsc::channel(BACKLOG));
    door.ask(&visitor, Ask::Watch(outbox)).await?;
    let connection = Connection { hall, door, visitor, updates, hint: None };
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    Ok(upgrade.max_message_size(FORM_BYTES).max_frame_size(FORM_BYTES).on_upgrade(async |socket| {
        let _place = place;
        connection.serve(socket).await;
    }))
}

struct Connection {
    hall: Arc<Hall>,
    door: Door,
    visitor: Visitor,
    updates: mpsc::Receiver<Utf8Bytes>,
    /// Awaited beside all else, so that no move waits for it.
    hint: Option<PendingReply>,
}

impl Connection {
    /// Ends when either side does.
    async fn serve(mut self, mut socket: WebSocket) -> Option<()> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                update = self.updates.recv() => send(&mut socket, Message::Text(update?)).await?,
                Some(reply) = async { Some(self.hint.as_mut()?.await) } => {
                    self.hint = None;
                    self.answer(&mut socket, Some(Verb::Hint), reply).await?;
                }
                message = socket.recv() => {
                    if let Message::Text(form) = message?.ok()? {
                        self.receive(&mut socket, &form).await?;
                    }
                    heard = Instant::now();
                }
                _ = pings.tick() => {
                    (heard.elapsed() < 2 * PING_EVERY).then_some(())?;
                    send(&mut socket, Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Every form gets one answer. That of a hint comes later, or empty if an action overtakes it.
    async fn receive(&mut self, socket: &mut WebSocket, form: &str) -> Option<()> {
        let action = serde_urlencoded::from_str::<Action>(form).map_err(|_| Fault::Malformed);
        let verb = action.as_ref().ok().map(|action| action.verb);
        if !matches!(verb, Some(Verb::Ping | Verb::Seen)) && self.hint.take().is_some() {
            self.answer(socket, Some(Verb::Hint), Ok(Reply::Done)).await?;
        }
        let reply = match verb {
            Some(Verb::Ping) => Ok(Reply::Done),
            Some(Verb::Hint) => {
                self.hint = Some(Box::pin(self.ask(action)));
                return Some(());
            }
            _ => self.ask(action).await,
        };
        self.answer(socket, verb, reply).await
    }

    fn ask(
        &self,
        action: Result<Action, Fault>,
    ) -> impl Future<Output = Result<Reply, Fault>> + use<> {
        let action = self.hall.actions.admit(self.visitor.id).and(action);
        let (door, visitor) = (self.door.clone(), self.visitor.clone());
        async move { door.ask(&visitor, Ask::Act(action?)).await }
    }

    async fn answer(
        &mut self,
        socket: &mut WebSocket,
        verb: Option<Verb>,
        reply: Result<Reply, Fault>,
    ) -> Option<()> {
        // What an action did is shown before it is answered.
        while let Ok(update) = self.updates.try_recv() {
            send(socket, Message::Text(update)).await?;
        }
        let update = match reply {
            Ok(Reply::Done) => Update::default(),
            Ok(Reply::Markup(parts)) => Update::showing(parts),
            Ok(Reply::Elsewhere(room)) => Update::going_to(room),
            Ok(Reply::Lobby) => Update::going_to_lobby(),
            Err(fault) => {
                Update { notice: Some(fault.words(self.visitor.language)), ..Update::default() }
            }
        };
        let background = verb.filter(|verb| matches!(verb, Verb::Hint | Verb::Ping | Verb::Seen));
        send(socket, Message::Text(Update { answer: true, background, ..update }.encode())).await
    }
}

/// The room hears of the end however it comes, a failed upgrade included.
impl Drop for Connection {
    fn drop(&mut self) {
        self.updates.close();
        let (door, visitor) = (self.door.clone(), self.visitor.clone());
        tokio::spawn(async move { door.ask(&visitor, Ask::Unwatch).await.map(drop) });
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(2 * PING_EVERY, socket.send(message)).await.ok()?.ok()
}
