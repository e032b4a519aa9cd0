//! The style sheet, the script and the art, under an address that changes when they do.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;

use crate::fault::Fault;

macro_rules! joined {
    ($($file:literal),*) => { concat!($(include_str!(concat!("../assets/", $file))),*) };
}

const STYLE: &str = joined!(
    "style/base.css",
    "style/controls.css",
    "style/lobby.css",
    "style/room.css",
    "style/seats.css",
    "style/study.css",
    "style/blackjack.css",
    "style/geier.css",
    "style/creatures.css",
    "style/duel.css",
    "style/sideways.css"
);
const SCRIPT: &str = "text/javascript; charset=utf-8";

const ASSETS: &[(&str, &str, &str)] = &[
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("main.js", SCRIPT, joined!("script/main.js")),
    ("live.js", SCRIPT, joined!("script/live.js")),
    ("attention.js", SCRIPT, joined!("script/attention.js")),
    ("seat.js", SCRIPT, joined!("script/seat.js")),
    ("show.js", SCRIPT, joined!("script/show.js")),
    ("motion.js", SCRIPT, joined!("script/motion.js")),
    ("pick.js", SCRIPT, joined!("script/pick.js")),
    ("form.js", SCRIPT, joined!("script/form.js")),
    ("hint.js", SCRIPT, joined!("script/hint.js")),
    ("keys.js", SCRIPT, joined!("script/keys.js")),
    ("shield.js", SCRIPT, joined!("script/shield.js")),
    ("study.js", SCRIPT, joined!("script/study.js")),
    ("fetch.js", SCRIPT, joined!("script/fetch.js")),
    ("review.js", SCRIPT, joined!("script/review.js")),
    ("files.js", SCRIPT, joined!("script/files.js")),
    ("art.svg", "image/svg+xml", joined!("art.svg")),
    ("creatures.svg", "image/svg+xml", joined!("creatures.svg")),
    ("icon.svg", "image/svg+xml", joined!("icon.svg")),
];

/// The path of the folder that holds this release's assets.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    ASSETS.hash(&mut hasher);
    format!("/a/{:08x}", hasher.finish() as u32)
});

/// Answers under any folder, for the pages that stayed open while the server was upgraded.
pub async fn get(Path((_, file)): Path<(String, String)>) -> Result<impl IntoResponse, Fault> {
    let &(_, kind, body) = ASSETS.iter().find(|(name, ..)| *name == file).ok_or(Fault::NotFound)?;
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=31536000, immutable")], body))
}
