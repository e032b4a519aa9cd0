//! Records and analyses. All of their work runs in the queue of analyses.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use cardhall_blackjack::Blackjack;
use cardhall_core::game_of_record;
use cardhall_locale::say;

use super::tables::Pairs;
use super::{Id, Page};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::{self, Hosted, Tabletop};
use crate::hall::Hall;
use crate::pages;
use crate::store::Stored;
use crate::token::RoomId;
use crate::visitor::Visitor;

/// The only way to a stored record, whose seed is every hidden card: its game must be over, or
/// somebody must have brought the whole of it.
async fn with_released<T: Send + 'static>(
    hall: &Hall,
    id: RoomId,
    job: impl FnOnce(&dyn Hosted, &Stored) -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    let stored = hall.store.load(id).await?;
    if stored.summary.ended.is_none() && !stored.summary.plan.is_upload() {
        return Err(Fault::NotOver);
    }
    hall.analyses.run(move || job(games::named(&stored.summary.game)?, &stored)).await?
}

pub async fn replay(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let page =
        with_released(&hall, id, move |game, stored| game.replay(stored, &visitor, &query.into()));
    page.await.map(Page)
}

pub async fn review(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let part =
        with_released(&hall, id, move |game, stored| game.review(stored, &visitor, &query.into()));
    part.await.map(Page)
}

pub async fn download(State(hall): State<Arc<Hall>>, Id(id): Id) -> Result<Response, Fault> {
    let file = with_released(&hall, id, move |game, stored| {
        Ok(attachment(
            &format!("{}-{id}.json", game.name()),
            "application/json",
            game.export(stored)?,
        ))
    });
    file.await
}

pub async fn upload_form(Extension(visitor): Extension<Visitor>) -> Page {
    Page(pages::replay::upload_page(&visitor, None))
}

pub async fn upload(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    fields: Fields,
) -> Response {
    let (language, steps) = (visitor.language, hall.limits.steps_per_game);
    let kept = async {
        hall.new_tables.admit(visitor.address)?;
        fields.check()?;
        let file = fields.file("record").ok_or(Fault::Malformed)?.clone();
        let check = move || {
            let read = || {
                let name = game_of_record(&file.text).map_err(|error| error.to_string())?;
                let game =
                    games::named(&name).map_err(|_| format!("game: there is no {name:?}"))?;
                game.import(&file.text, steps)
            };
            read().map_err(|why| Fault::Refused(say!(language, bad_record, file = &file.name, why)))
        };
        let (id, change) = (RoomId::fresh(), hall.analyses.run(check).await??);
        hall.store.save(vec![(id, change)]).await.map(|()| id)
    };
    match kept.await {
        Ok(id) => Redirect::to(&format!("/t/{id}/replay")).into_response(),
        Err(fault) => (fault.status(), Page(pages::replay::upload_page(&visitor, Some(&fault))))
            .into_response(),
    }
}

pub async fn strategy(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let given = Fields::from(query);
    let game = Blackjack::from_fields(&given, visitor.language, &hall.limits);
    hall.analyses.run(move || Page(pages::strategy::page(&visitor, &given, game))).await
}

pub async fn printable_chart(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Pairs,
) -> Result<Response, Fault> {
    let game = Blackjack::from_fields(&query.into(), visitor.language, &hall.limits)?;
    let draw = move || cardhall_report::chart::svg(visitor.language, game.rules(), &game.chart());
    Ok(attachment("strategy.svg", "image/svg+xml", hall.analyses.run(draw).await?))
}

fn attachment(name: &str, kind: &str, content: String) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &disposition)], content).into_response()
}
