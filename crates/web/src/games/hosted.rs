//! The step from a game's name in a request to its type.

use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;

use cardhall_core::{Record, Seat, Table};
use cardhall_locale::{Language, say};
use maud::Markup;
use tokio::sync::mpsc;

use super::Tabletop;
use crate::fault::Fault;
use crate::form::{Fields, errors};
use crate::hall::Hall;
use crate::limits::Limits;
use crate::pages::replay::Replay;
use crate::pages::review::Reviewed;
use crate::pages::{self, setup::CLOCKS};
use crate::plan::{Place, Plan};
use crate::records::AnyReview;
use crate::room::{Opening, Request, Room, open_table};
use crate::store::{Change, Stored, Summary};
use crate::token::RoomId;
use crate::visitor::Visitor;

type Later<'a, T> = Pin<Box<dyn Future<Output = Result<T, Fault>> + Send + 'a>>;

pub trait Hosted: Sync {
    fn name(&self) -> &'static str;

    fn offer(&self, language: Language) -> Markup;

    fn listing(&self, visitor: &Visitor, table: &Summary, progress: Option<&str>) -> Markup;

    fn progress(&self, stored: &Stored, seat: Seat, language: Language) -> Result<String, Fault>;

    fn setup_page(
        &self,
        visitor: &Visitor,
        given: &Fields,
        fault: Option<&Fault>,
        limits: &Limits,
    ) -> Markup;

    fn create<'a>(
        &self,
        hall: &'a Arc<Hall>,
        visitor: &'a Visitor,
        given: &'a Fields,
    ) -> Later<'a, RoomId>;

    /// Runs a room until it leaves memory.
    fn host<'a>(
        &self,
        hall: Arc<Hall>,
        stored: Stored,
        inbox: &'a mut mpsc::Receiver<Request>,
    ) -> Later<'a, ()>;

    fn replay(&self, stored: &Stored, visitor: &Visitor, query: &Fields) -> Result<Markup, Fault>;

    /// Puts a game to the coach, which takes long.
    fn review(&self, stored: &Stored) -> Result<AnyReview, Fault>;

    fn review_parts(
        &self,
        stored: &Stored,
        review: &AnyReview,
        visitor: &Visitor,
        query: &Fields,
    ) -> Result<Markup, Fault>;

    fn export(&self, stored: &Stored) -> Result<String, Fault>;

    /// Checks a record, and gives what to store of it, or else what is wrong with it.
    fn import(&self, text: &str, language: Language, limits: &Limits) -> Result<Change, String>;
}

pub struct Host<G>(PhantomData<G>);

impl<G> Host<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Tabletop> Hosted for Host<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn offer(&self, language: Language) -> Markup {
        pages::lobby::offer::<G>(language)
    }

    fn listing(&self, visitor: &Visitor, table: &Summary, progress: Option<&str>) -> Markup {
        pages::lobby::listing::<G>(visitor, table, progress)
    }

    fn progress(&self, stored: &Stored, seat: Seat, language: Language) -> Result<String, Fault> {
        pages::lobby::progress::<G>(stored, seat, language)
    }

    fn setup_page(
        &self,
        visitor: &Visitor,
        given: &Fields,
        fault: Option<&Fault>,
        limits: &Limits,
    ) -> Markup {
        pages::setup::page::<G>(visitor, given, fault, limits)
    }

    fn create<'a>(
        &self,
        hall: &'a Arc<Hall>,
        visitor: &'a Visitor,
        given: &'a Fields,
    ) -> Later<'a, RoomId> {
        Box::pin(async move {
            let game = G::from_fields(given, visitor.language, &hall.limits)?;
            open_table(hall, Opening::new(plan::<G>(visitor, given)?, game)?).await
        })
    }

    fn host<'a>(
        &self,
        hall: Arc<Hall>,
        stored: Stored,
        inbox: &'a mut mpsc::Receiver<Request>,
    ) -> Later<'a, ()> {
        Box::pin(async move { Room::<G>::restore(hall, stored)?.run(inbox).await })
    }

    fn replay(&self, stored: &Stored, visitor: &Visitor, query: &Fields) -> Result<Markup, Fault> {
        pages::replay::page(&Replay::<G>::of(stored)?, visitor, query)
    }

    fn review(&self, stored: &Stored) -> Result<AnyReview, Fault> {
        Ok(Arc::new(Reviewed::<G>::of(Replay::of(stored)?)?))
    }

    fn review_parts(
        &self,
        stored: &Stored,
        review: &AnyReview,
        visitor: &Visitor,
        query: &Fields,
    ) -> Result<Markup, Fault> {
        let review = review.downcast_ref().expect("a record's review is of its own game");
        Ok(pages::review::parts(&Replay::<G>::of(stored)?, review, visitor, query))
    }

    fn export(&self, stored: &Stored) -> Result<String, Fault> {
        Replay::<G>::of(stored)?.export()
    }

    fn import(&self, text: &str, language: Language, limits: &Limits) -> Result<Change, String> {
        let explain = |error| errors::record(language, &error);
        let record = Record::<G>::from_json(text).map_err(explain)?;
        // A game that was played to the limit has a step or two more, which ended it.
        let max = 2 * limits.steps_per_game;
        if record.steps.len() > max {
            return Err(say!(language, record_too_long, max));
        }
        let table = Table::restore(&record).map_err(explain)?;
        let head = Change::dealt(&Plan::new(Vec::new(), None), table.record());
        Ok(head.with_steps(&table.record().steps, 0).with_progress(false, table.outcome()))
    }
}

/// The line-up and clock that a form asks for. Seats that it does not mention go to bots.
fn plan<G: Tabletop>(visitor: &Visitor, given: &Fields) -> Result<Plan, Fault> {
    let mut places = vec![Place::Person { visitor: visitor.id, name: visitor.name() }];
    for wanted in given.all("seat").filter(|wanted| !wanted.is_empty()) {
        places.push(match wanted {
            pages::setup::FRIEND => Place::Free,
            bot => Place::bot(G::bot_at(Some(bot))?),
        });
        G::check_seats(places.len()).map_err(|_| Fault::Malformed)?;
    }
    places.resize(places.len().max(*G::SEATS.start()), Place::bot(G::bot_at(given.get("level"))?));
    let clock = given.get("clock").filter(|seconds| !seconds.is_empty()).map(|seconds| {
        seconds
            .parse()
            .ok()
            .filter(|s| (1..=CLOCKS[CLOCKS.len() - 1]).contains(s))
            .ok_or(Fault::Malformed)
    });
    Ok(Plan::new(places, clock.transpose()?))
}
