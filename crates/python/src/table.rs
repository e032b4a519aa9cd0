//! A table of any game, behind one type.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result};
use cardhall::embed::Line;
use cardhall_core::{
    BotKind, Coach, Ending, Entrant, Game, Rejection, Review, Seat, SeatedBot, Seats, Seed, Table,
};
use cardhall_locale::{Language, say};
use cardhall_terminal::SaveFile;

use crate::Playable;
use crate::view::{Setting, View};

/// Work for another thread, which gives JSON.
pub type Study = Box<dyn FnOnce() -> Result<String> + Send>;

/// A refused move's error is its reason.
pub trait AnyTable: Send + Sync {
    fn name(&self) -> &'static str;
    fn players(&self) -> Vec<String>;
    fn due(&self) -> Seats;
    /// In points or euros.
    fn scores(&self) -> Vec<f64>;
    fn winners(&self) -> Seats;
    fn view(&self, seat: Seat) -> View;
    fn events(&self, viewer: Option<Seat>) -> String;
    fn board(&self) -> String;
    fn play(&mut self, seat: Seat, mv: &str) -> Result<(), String>;
    fn concede(&mut self, seat: Seat) -> Result<(), String>;
    fn check_due(&self, seat: Seat) -> Result<(), String>;
    /// The seat must be due.
    fn ask(&mut self, bot: Option<&str>, seat: Seat) -> Result<String>;
    /// The seat must be due.
    fn hint(&self, seat: Seat) -> Study;
    fn review(&self, line: Arc<Line>) -> Study;
    fn record(&self) -> String;
    fn save(&self, path: &Path) -> Result<()>;
    fn seed(&self) -> Seed;
    fn copy(&self) -> Box<dyn AnyTable>;
    /// See [`Table::redeal`].
    fn redeal(&mut self, seed: Seed, viewer: Option<Seat>);
}

struct Hosted<G: Playable> {
    table: Table<G>,
    setting: Arc<Setting<G>>,
    helpers: Arc<Helpers<G>>,
    /// The lock only makes this `Sync`.
    seated: Mutex<HashMap<(Seat, &'static str), SeatedBot<G>>>,
}

/// What has been worked out for the rules. Copies of a table share it.
struct Helpers<G: Game> {
    entrants: Mutex<HashMap<&'static str, Entrant<G>>>,
    coach: OnceLock<Option<Box<dyn Coach<G>>>>,
}

pub fn host<G: Playable>(table: Table<G>) -> Box<dyn AnyTable> {
    let setting = Setting::new(table.game(), table.players().into());
    let helpers = Arc::new(Helpers { entrants: Mutex::default(), coach: OnceLock::new() });
    Box::new(Hosted { table, setting, helpers, seated: Mutex::default() })
}

pub fn read_move<G: Game>(text: &str) -> Result<G::Move, String> {
    text.parse().map_err(|fault| format!("{fault}"))
}

impl<G: Playable> Hosted<G> {
    fn reason(&self, rejection: Rejection<G::Refusal>) -> String {
        self.setting.narrator().rejection(rejection)
    }

    /// Has the usual bot move for the seats that have given up a game that goes on.
    fn stand_in(&mut self) {
        let withdrawn = self.table.withdrawn();
        while let Some(seat) = self.due().iter().find(|&seat| withdrawn.contains(seat)) {
            let mv = self.choose(None, seat).expect("the usual bot exists");
            assert!(self.table.play(seat, mv).is_ok(), "a built-in bot's move is legal");
        }
    }

    fn choose(&mut self, bot: Option<&str>, seat: Seat) -> Result<G::Move> {
        let (kind, table) = (BotKind::<G>::named(bot.unwrap_or(G::DEFAULT_BOT))?, &self.table);
        let sit_down = || {
            let mut entrants = self.helpers.entrants.lock().expect("no holder panics");
            let entrant = entrants.entry(kind.name).or_insert_with(|| (kind.prepare)(table.game()));
            SeatedBot::seat(entrant.fresh(), table, seat)
        };
        let seated = self.seated.get_mut().expect("never locked");
        Ok(seated.entry((seat, kind.name)).or_insert_with(sit_down).choose(table))
    }

    fn study(
        &self,
        ask: impl FnOnce(&Table<G>, &dyn Coach<G>) -> Result<String> + Send + 'static,
    ) -> Study {
        let (table, helpers) = (self.table.clone(), self.helpers.clone());
        Box::new(move || {
            rayon::ThreadPoolBuilder::new().build()?.install(|| {
                let coach = helpers.coach.get_or_init(|| table.game().coach()).as_deref();
                ask(&table, coach.with_context(|| say!(Language::English, no_coach))?)
            })
        })
    }
}

impl<G: Playable> AnyTable for Hosted<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn players(&self) -> Vec<String> {
        self.table.players().iter().map(|player| player.name.to_string()).collect()
    }

    fn due(&self) -> Seats {
        self.table.due()
    }

    fn scores(&self) -> Vec<f64> {
        self.table.scores().iter().map(|&score| score as f64 / G::SCORE_UNIT as f64).collect()
    }

    fn winners(&self) -> Seats {
        self.table.outcome().map(|outcome| outcome.winners()).unwrap_or_default()
    }

    fn view(&self, seat: Seat) -> View {
        let view = self.setting.show(self.table.view(seat));
        if self.due().is_empty() { view.closed() } else { view }
    }

    fn events(&self, viewer: Option<Seat>) -> String {
        serde_json::to_string(&self.table.events(viewer, 0).collect::<Vec<_>>())
            .expect("plain data")
    }

    fn board(&self) -> String {
        self.setting.board(self.table.open(), Seat::FIRST, None)
    }

    fn play(&mut self, seat: Seat, mv: &str) -> Result<(), String> {
        self.table.play(seat, read_move::<G>(mv)?).map_err(|rejection| self.reason(rejection))?;
        self.stand_in();
        Ok(())
    }

    fn concede(&mut self, seat: Seat) -> Result<(), String> {
        self.table.withdraw(seat, Ending::Concession).map_err(|refusal| self.reason(refusal))?;
        // Only a game that has ended refuses a bot.
        let _ = self.table.hand_to_bot(seat, G::DEFAULT_BOT.parse().expect("a valid name"));
        self.stand_in();
        Ok(())
    }

    fn check_due(&self, seat: Seat) -> Result<(), String> {
        match self.due() {
            due if due.contains(seat) => Ok(()),
            due if due.is_empty() => Err(self.reason(Rejection::GameOver)),
            _ => Err(self.reason(Rejection::NotDue)),
        }
    }

    fn ask(&mut self, bot: Option<&str>, seat: Seat) -> Result<String> {
        Ok(self.choose(bot, seat)?.to_string())
    }

    fn hint(&self, seat: Seat) -> Study {
        self.study(move |table, coach| {
            let Some(advice) = coach.advise(table.view(seat), None) else {
                return Ok("null".into());
            };
            let mut hint = serde_json::to_value(&advice)?;
            hint["best"] = advice.best().mv.to_string().into();
            hint["measure"] = serde_json::to_value(coach.measure())?;
            Ok(hint.to_string())
        })
    }

    fn review(&self, line: Arc<Line>) -> Study {
        self.study(move |table, coach| {
            let review = Review::with_progress(table.record(), coach, || line.check())?;
            Ok(serde_json::to_string(&review)?)
        })
    }

    fn record(&self) -> String {
        self.table.record().to_json()
    }

    fn save(&self, path: &Path) -> Result<()> {
        Ok(SaveFile::replace(path, self.table.record())?)
    }

    fn seed(&self) -> Seed {
        self.table.record().seed
    }

    fn redeal(&mut self, seed: Seed, viewer: Option<Seat>) {
        // Only a game that has ended refuses, and nothing is to come there.
        let _ = self.table.redeal(seed, viewer);
    }

    fn copy(&self) -> Box<dyn AnyTable> {
        let (setting, helpers) = (self.setting.clone(), self.helpers.clone());
        Box::new(Self { table: self.table.clone(), setting, helpers, seated: Mutex::default() })
    }
}
