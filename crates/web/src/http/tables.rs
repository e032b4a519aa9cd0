//! Preferences, new tables, and rooms.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use axum::extract::rejection::FormRejection;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use serde::Deserialize;

use super::{Id, Page};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::{self, Hosted};
use crate::hall::Hall;
use crate::room::{Action, Ask, PageRequest, Reply, Verb};
use crate::token::RoomId;
use crate::visitor::{Preferences, Visitor};

pub type Pairs = Query<Vec<(String, String)>>;

#[derive(Deserialize)]
pub struct Choice {
    back: String,
    #[serde(flatten)]
    preferences: Preferences,
}

pub async fn set_preferences(
    Extension(visitor): Extension<Visitor>,
    form: Result<Form<Choice>, FormRejection>,
) -> Result<impl IntoResponse, Fault> {
    let Form(Choice { back, preferences: new }) = form.map_err(|_| Fault::Malformed)?;
    let old = visitor.preferences;
    let preferences = Preferences {
        language: new.language.or(old.language),
        theme: new.theme.or(old.theme),
        ..old
    };
    // Only ever back to a page of ours.
    let plain = back.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    let own = plain && back.starts_with('/') && !back.starts_with("//");
    Ok((Extension(preferences), Redirect::to(if own { &back } else { "/" })))
}

pub async fn setup(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Path(game): Path<String>,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    Ok(Page(games::named(&game)?.setup_page(&visitor, &query.into(), None, &hall.limits)))
}

pub async fn create(
    State(hall): State<Arc<Hall>>,
    Extension(mut visitor): Extension<Visitor>,
    Path(game): Path<String>,
    fields: Fields,
) -> Result<Response, Fault> {
    let game = games::named(&game)?;
    let created = async {
        visitor.rename(fields.get("name"))?;
        fields.check().map_err(|fault| match fault {
            // The only files here are decks, whose limit is the lower one.
            Fault::TooLarge { .. } => Fault::TooLarge { bytes: hall.limits.deck_bytes },
            other => other,
        })?;
        let open = open_table(hall.clone(), game, visitor.clone(), fields.clone());
        match idempotency_key(&fields) {
            Some(key) => hall.opened.get_or_compute((visitor.id, key), open).await,
            None => open.await,
        }
    };
    Ok(match created.await {
        Ok(id) => {
            (Extension(visitor.preferences), Redirect::to(&format!("/t/{id}"))).into_response()
        }
        Err(fault) => {
            let page = game.setup_page(&visitor, &fields, Some(&fault), &hall.limits);
            (fault.status(), Page(page)).into_response()
        }
    })
}

async fn open_table(
    hall: Arc<Hall>,
    game: &dyn Hosted,
    visitor: Visitor,
    fields: Fields,
) -> Result<RoomId, Fault> {
    hall.new_tables.admit(visitor.address)?;
    let opened = game.create(&hall, &visitor, &fields).await;
    opened.inspect_err(|_| hall.new_tables.refund(visitor.address))
}

/// The same for two clicks on one button of one form, which gets a new id whenever it is drawn.
fn idempotency_key(fields: &Fields) -> Option<u64> {
    let choices = ["seat", "level", "preset"].map(|key| fields.all(key).collect::<Vec<_>>());
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    Some(hasher.hash_one((fields.get("form-id")?, choices)))
}

pub async fn room(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let invitation = Fields::from(query).get("join").map(String::from);
    room_page(&hall, &visitor, id, PageRequest { invitation, ..PageRequest::default() }).await
}

async fn room_page(
    hall: &Arc<Hall>,
    visitor: &Visitor,
    id: RoomId,
    request: PageRequest,
) -> Result<Page, Fault> {
    match hall.door(id)?.ask(visitor, Ask::Page(Box::new(request))).await? {
        Reply::Markup(page) => Ok(Page(page)),
        _ => Err(Fault::NotFound),
    }
}

/// The form with a player's name and deck. The invitation is in the address, where it survives a
/// body that is too large to read.
pub async fn sit(
    State(hall): State<Arc<Hall>>,
    Extension(mut visitor): Extension<Visitor>,
    Id(id): Id,
    Query(query): Pairs,
    given: Fields,
) -> Result<Response, Fault> {
    hall.actions.admit(visitor.id)?;
    let invitation = Fields::from(query).get("join").map(String::from);
    if given.get("name").is_some_and(|name| name.trim().is_empty()) {
        visitor.preferences.name = None;
    }
    let seated = async {
        visitor.rename(given.get("name"))?;
        let ask = Ask::Sit { invitation: invitation.clone(), given: Box::new(given.clone()) };
        hall.door(id)?.ask(&visitor, ask).await
    };
    let next = match seated.await {
        Ok(_) => format!("/t/{id}"),
        Err(Fault::NoFreeSeat) => too_late(id, invitation),
        Err(fault) => {
            let (status, request) =
                (fault.status(), PageRequest { invitation, given, fault: Some(fault) });
            return Ok((status, room_page(&hall, &visitor, id, request).await?).into_response());
        }
    };
    Ok((Extension(visitor.preferences), Redirect::to(&next)).into_response())
}

/// Where a guest with a valid invitation watches, and reads that every seat is taken.
fn too_late(id: RoomId, invitation: Option<String>) -> String {
    format!("/t/{id}?join={}", invitation.unwrap_or_default())
}

/// A form that was posted instead of sent over the connection.
pub async fn act(
    State(hall): State<Arc<Hall>>,
    Extension(mut visitor): Extension<Visitor>,
    Id(id): Id,
    form: Result<Form<Action>, FormRejection>,
) -> Result<Response, Fault> {
    let Form(action) = form.map_err(|_| Fault::Malformed)?;
    hall.actions.admit(visitor.id)?;
    visitor.rename(action.name.as_deref())?;
    let (verb, invitation) = (action.verb, action.invitation.clone());
    let next = match hall.door(id)?.ask(&visitor, Ask::Act(action)).await {
        Ok(Reply::Done) => format!("/t/{id}"),
        Ok(Reply::Elsewhere(other)) => format!("/t/{other}"),
        Ok(Reply::Lobby) => "/".into(),
        Ok(Reply::Markup(part)) => return Ok(Page(part).into_response()),
        Err(Fault::NoFreeSeat) if matches!(verb, Verb::Join) => too_late(id, invitation),
        Err(fault) => return Err(fault),
    };
    Ok((Extension(visitor.preferences), Redirect::to(&next)).into_response())
}
