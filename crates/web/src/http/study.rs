//! Records and analyses. All of their work waits its turn in a queue.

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
use crate::form::{Fields, FileKind, RECORD_FIELD, errors};
use crate::games::{self, Tabletop};
use crate::hall::Hall;
use crate::pages;
use crate::visitor::Visitor;

pub async fn replay(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let (viewer, query) = (visitor.clone(), Fields::from(query));
    let page =
        hall.with_record(&visitor, id, move |game, stored| game.replay(stored, &viewer, &query));
    page.await.map(Page)
}

pub async fn review(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let review = hall.review_of(&visitor, id, |game, stored| game.review(stored)).await?;
    let (viewer, query) = (visitor.clone(), Fields::from(query));
    let parts = hall.with_record(&visitor, id, move |game, stored| {
        game.review_parts(stored, &review, &viewer, &query)
    });
    parts.await.map(Page)
}

pub async fn download(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
) -> Result<Response, Fault> {
    let file = hall.with_record(&visitor, id, move |game, stored| {
        Ok(attachment(
            &format!("{}-{id}.json", game.name()),
            "application/json",
            game.export(stored)?,
        ))
    });
    file.await
}

pub async fn upload_form(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
) -> Page {
    Page(pages::replay::upload_page(&visitor, None, &hall.limits))
}

pub async fn upload(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    fields: Fields,
) -> Response {
    let (language, limits) = (visitor.language, hall.limits.clone());
    let check = move || {
        fields.check()?;
        let missing = || Fault::Refused(say!(language, file_not_chosen));
        fields.file(RECORD_FIELD).ok_or_else(missing)?.read(language, FileKind::Record, |text| {
            let name = game_of_record(text).map_err(|error| errors::record(language, &error))?;
            let game = games::named(&name).map_err(|_| errors::unknown_game(language, &name))?;
            game.import(text, language, &limits)
        })
    };
    match hall.keep_upload(&visitor, check).await {
        Ok(id) => Redirect::to(&format!("/t/{id}/replay")).into_response(),
        Err(fault) => {
            let page = pages::replay::upload_page(&visitor, Some(&fault), &hall.limits);
            (fault.status(), Page(page)).into_response()
        }
    }
}

pub async fn strategy(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let (viewer, given) = (visitor.clone(), pages::strategy::asked(query));
    let game = Blackjack::from_fields(&given, visitor.language, &hall.limits);
    hall.analyses
        .run_for(&visitor, move || Page(pages::strategy::page(&viewer, &given, game)))
        .await
}

pub async fn printable_chart(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Pairs,
) -> Result<Response, Fault> {
    let (language, given) = (visitor.language, pages::strategy::asked(query));
    let game = Blackjack::from_fields(&given, language, &hall.limits)?;
    let draw = move || cardhall_report::chart::svg(language, game.rules(), &game.chart());
    Ok(attachment("strategy.svg", "image/svg+xml", hall.analyses.run_for(&visitor, draw).await?))
}

fn attachment(name: &str, kind: &str, content: String) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &disposition)], content).into_response()
}
