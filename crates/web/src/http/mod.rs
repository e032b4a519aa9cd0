//! The addresses of the card room.

mod guard;
mod lobby;
mod socket;
mod study;
mod tables;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, Path};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};

use crate::assets;
use crate::fault::Fault;
use crate::hall::Hall;
use crate::token::RoomId;

/// The largest form without a file.
const FORM_BYTES: usize = 4096;

pub fn routes(hall: Arc<Hall>) -> Router {
    let uploads = DefaultBodyLimit::max(hall.limits.upload_bytes);
    Router::new()
        .route("/", get(lobby::page))
        .route("/preferences", post(tables::set_preferences))
        .route("/new/{game}", get(tables::setup).post(tables::create).layer(uploads))
        .route("/t/{id}", get(tables::room).post(tables::act))
        .route("/t/{id}/seat", post(tables::sit).layer(uploads))
        .route("/t/{id}/live", get(socket::connect))
        .route("/t/{id}/replay", get(study::replay))
        .route("/t/{id}/review", get(study::review))
        .route("/t/{id}/record", get(study::download))
        .route("/records", get(study::upload_form).post(study::upload).layer(uploads))
        .route("/strategy", get(study::strategy))
        .route("/strategy.svg", get(study::printable_chart))
        .route("/a/{release}/{file}", get(assets::get))
        .fallback(async || Fault::NotFound)
        .layer(DefaultBodyLimit::max(FORM_BYTES))
        .layer(middleware::from_fn_with_state(hall.clone(), guard::guard))
        .with_state(hall)
}

struct Page(maud::Markup);

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        Html(self.0.into_string()).into_response()
    }
}

/// The guard, which knows the visitor's language, turns it into a page.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

/// The room in the path.
struct Id(RoomId);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Fault> {
        let Path(id) = Path::from_request_parts(parts, state).await.map_err(|_| Fault::NotFound)?;
        Ok(Self(id))
    }
}
