//! The style sheet, the script and the art, under an address that changes when they do.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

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

static GZIPPED: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let gzip = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish())
    };
    ASSETS.iter().map(|(.., text)| gzip(text).expect("writing to memory works")).collect()
});

/// Answers under any folder, for the pages that stayed open while the server was upgraded.
pub async fn get(
    Path((_, file)): Path<(String, String)>,
    request: HeaderMap,
) -> Result<Response, Fault> {
    let index = ASSETS.iter().position(|(name, ..)| *name == file).ok_or(Fault::NotFound)?;
    let (_, kind, text) = ASSETS[index];
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (VARY, "accept-encoding"),
    ];
    let accepted = request.get(ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or("");
    Ok(if accepted.split(',').any(|encoding| encoding.trim() == "gzip") {
        (headers, [(CONTENT_ENCODING, "gzip")], &GZIPPED[index][..]).into_response()
    } else {
        (headers, text).into_response()
    })
}
