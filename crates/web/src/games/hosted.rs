//! The step from a game's name in a request to its type.

use std::marker::PhantomData;
use std::pin::Pin;
use std::sync::Arc;

use cardhall_core::{Record, Table};
use cardhall_locale::Language;
use maud::Markup;
use tokio::sync::mpsc;

use super::Tabletop;
use crate::fault::Fault;
use crate::form::Fields;
use crate::hall::Hall;
use crate::pages::{self, setup::CLOCKS};
use crate::plan::{Place, Plan};
use crate::room::{Opening, Request, Room, open_table};
use crate::store::{Change, Stored, Summary};
use crate::token::RoomId;
use crate::visitor::Visitor;

type Later<'a, T> = Pin<Box<dyn Future<Output = Result<T, Fault>> + Send + 'a>>;

pub trait Hosted: Sync {
    fn name(&self) -> &'static str;

    fn offer(&self, language: Language) -> Markup;

    fn listing(&self, visitor: &Visitor, table: &Summary) -> Markup;

    fn setup_page(&self, visitor: &Visitor, given: &Fields, fault: Option<&Fault>) -> Markup;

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

    fn review(&self, stored: &Stored, visitor: &Visitor, query: &Fields) -> Result<Markup, Fault>;

    fn export(&self, stored: &Stored) -> Result<String, Fault>;

    /// Checks a record, and gives what to store of it.
    fn import(&self, text: &str, most_steps: usize) -> Result<Change, String>;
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

    fn listing(&self, visitor: &Visitor, table: &Summary) -> Markup {
        pages::lobby::listing::<G>(visitor, table)
    }

    fn setup_page(&self, visitor: &Visitor, given: &Fields, fault: Option<&Fault>) -> Markup {
        pages::setup::page::<G>(visitor, given, fault)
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
        pages::replay::page(&stored.summary, &stored.record::<G>()?, visitor, query)
    }

    fn review(&self, stored: &Stored, visitor: &Visitor, query: &Fields) -> Result<Markup, Fault> {
        pages::review::part(&stored.summary, stored.record::<G>()?, visitor, query)
    }

    fn export(&self, stored: &Stored) -> Result<String, Fault> {
        Ok(stored.record::<G>()?.to_json())
    }

    fn import(&self, text: &str, most_steps: usize) -> Result<Change, String> {
        let record = Record::<G>::from_json(text).map_err(|error| error.to_string())?;
        // A game that was played to the limit has a step or two more, which ended it.
        if record.steps.len() > 2 * most_steps {
            return Err(format!("steps: there are more than {}", 2 * most_steps));
        }
        let table = Table::restore(&record).map_err(|error| error.to_string())?;
        let record = table.record();
        Ok(Change::dealt(&Plan::new(Vec::new(), None), record).with_steps(&record.steps, 0))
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
