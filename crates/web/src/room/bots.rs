//! The bots at a table. Only a game's built-in bots can sit here: a name is never a command.

use std::net::Ipv4Addr;

use cardhall_core::{BotKind, MAX_SEATS, Seat, SeatedBot};
use tokio::task::JoinHandle;

use super::Room;
use crate::fault::Fault;
use crate::games::Tabletop;

pub(super) struct Thought<G: Tabletop> {
    bot: SeatedBot<G>,
    seat: Seat,
    mv: G::Move,
}

pub(super) struct Bots<G: Tabletop> {
    resting: [Option<SeatedBot<G>>; MAX_SEATS],
    thinking: Option<JoinHandle<Result<Thought<G>, Fault>>>,
    /// After a failure, until the room's next inspection.
    paused: bool,
}

impl<G: Tabletop> Default for Bots<G> {
    fn default() -> Self {
        Self { resting: Default::default(), thinking: None, paused: false }
    }
}

impl<G: Tabletop> Bots<G> {
    pub fn is_idle(&self) -> bool {
        self.thinking.is_none()
    }

    pub fn resume(&mut self) {
        self.paused = false;
    }

    pub async fn next_thought(&mut self) -> Result<Thought<G>, Fault> {
        let Some(thinking) = &mut self.thinking else { return std::future::pending().await };
        let thought = thinking.await.unwrap_or(Err(Fault::Busy));
        self.thinking = None;
        thought
    }
}

impl<G: Tabletop> Room<G> {
    /// Sets a bot that is due thinking, off the request threads.
    pub(super) fn wake_bot(&mut self) {
        let Ok(table) = self.play().map(|play| play.table.clone()) else { return };
        let bot_at = |seat: Seat| Some((seat, table.players()[seat.index()].bot.as_ref()?));
        let due = table.due().iter().find_map(bot_at);
        let Some((seat, name)) = due.filter(|_| self.bots.is_idle() && !self.bots.paused) else {
            return;
        };
        // With no person left, nothing else holds the game to its limit.
        if self.people().is_empty() && table.record().steps.len() >= self.hall.limits.steps_per_game
        {
            return;
        }
        let Some((_, host)) = self.plan.people().next() else { return };
        // The thinking counts towards the host's share.
        let address =
            self.present().next().map_or(Ipv4Addr::UNSPECIFIED.into(), |(_, v)| v.address);
        // A stored game may name a bot that this release no longer has.
        let kind = BotKind::named(name.as_str()).unwrap_or(G::default_bot());
        let (hall, resting) = (self.hall.clone(), self.bots.resting[seat.index()].take());
        let think = move || {
            let mut bot = resting.unwrap_or_else(|| SeatedBot::new(kind, &table, seat));
            Thought { mv: bot.choose(&table), bot, seat }
        };
        self.bots.thinking =
            Some(tokio::spawn(
                async move { hall.bots.slot(host, address).await?.run(think).await },
            ));
    }

    pub(super) async fn play_for_bot(&mut self, thought: Result<Thought<G>, Fault>) {
        let Ok(Thought { bot, seat, mv }) = thought else { return self.bots.paused = true };
        let played = self.take_step(false, |table| table.play(seat, mv).map_err(|_| Fault::Stale));
        match played.await {
            Ok(()) => self.bots.resting[seat.index()] = Some(bot),
            Err(_) => self.bots.paused = true,
        }
    }
}
