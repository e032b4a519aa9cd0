//! The live connection: forms go up, and updates come down.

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
use crate::room::{Ask, Reply, Update};
use crate::visitor::Visitor;

/// Often enough for proxies to keep the connection, and for the room to notice who has gone.
const PING_EVERY: Duration = Duration::from_secs(20);
/// How many updates a connection may fall behind.
const BACKLOG: usize = 128;

pub async fn connect(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Fault> {
    let place = hall.connections.clone().try_acquire_owned().map_err(|_| Fault::Busy)?;
    let (door, (outbox, updates)) = (hall.door(id)?, mpsc::channel(BACKLOG));
    door.ask(&visitor, Ask::Watch(outbox)).await?;
    let connection = Connection { hall, door, visitor, updates };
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
}

impl Connection {
    /// Ends when either side does.
    async fn serve(mut self, mut socket: WebSocket) -> Option<()> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                update = self.updates.recv() => send(&mut socket, Message::Text(update?)).await?,
                message = socket.recv() => {
                    if let Message::Text(form) = message?.ok()? {
                        let answer = self.act(&form).await.encode();
                        // What an action did is shown before it is answered.
                        while let Ok(update) = self.updates.try_recv() {
                            send(&mut socket, Message::Text(update)).await?;
                        }
                        send(&mut socket, Message::Text(answer)).await?;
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

    async fn act(&self, form: &str) -> Update {
        let reply = async {
            self.hall.actions.admit(self.visitor.id)?;
            let action = serde_urlencoded::from_str(form).map_err(|_| Fault::Malformed)?;
            self.door.ask(&self.visitor, Ask::Act(action)).await
        };
        let update = match reply.await {
            Ok(Reply::Done) => Update::default(),
            Ok(Reply::Markup(parts)) => Update::showing(parts),
            Ok(Reply::Elsewhere(room)) => Update::going_to(room),
            Ok(Reply::Lobby) => Update::going_to_lobby(),
            Err(fault) => {
                Update { notice: Some(fault.words(self.visitor.language)), ..Update::default() }
            }
        };
        Update { answer: true, ..update }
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
    timeout(PING_EVERY, socket.send(message)).await.ok()?.ok()
}
