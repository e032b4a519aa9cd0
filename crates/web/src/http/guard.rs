//! What every request passes: the checks before it, and the cookie and headers after it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cardhall_locale::Language;
use headers::{Cookie, HeaderMapExt};

use super::Page;
use crate::fault::Fault;
use crate::hall::Hall;
use crate::pages;
use crate::proxy::client_address;
use crate::token::Secret;
use crate::visitor::{Preferences, Visitor};

const SEAT_COOKIE: &str = "cardhall";
const PREFERENCES_COOKIE: &str = "cardhall-preferences";
const SLOWEST_REQUEST: Duration = Duration::from_secs(120);

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    // A table's address lets anyone watch, so it stays here.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(hall): State<Arc<Hall>>, mut request: Request, next: Next) -> Response {
    let cookies = request.headers().typed_get::<Cookie>();
    let cookie = |name| cookies.as_ref()?.get(&cookie_name(&hall, name));
    let known = cookie(SEAT_COOKIE).and_then(|secret| secret.parse().ok());
    let secret = known.unwrap_or_else(Secret::fresh);
    let preferences = cookie(PREFERENCES_COOKIE).and_then(|t| serde_urlencoded::from_str(t).ok());
    let visitor = identify(&hall, &request, secret, preferences.unwrap_or_default());
    // A browser leaves our cookie off another site's requests. A new one would then unseat it.
    let navigates = text(request.headers(), "sec-fetch-dest").is_none_or(|to| to == "document");

    let admitted = admit(&hall, &request, &visitor);
    let renews = admitted.is_ok() && navigates;
    request.extensions_mut().insert(visitor.clone());
    let mut response = match admitted {
        Ok(()) => tokio::time::timeout(SLOWEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| Fault::Busy.into_response()),
        Err(fault) => fault.into_response(),
    };
    if let Some(fault) = response.extensions_mut().remove::<Fault>() {
        response = (fault.status(), Page(pages::fault(&visitor, &fault))).into_response();
    }

    let changed = response.extensions_mut().remove::<Preferences>();
    let headers = response.headers_mut();
    // Caches may share what has its own cache-control, so that gets no cookie.
    if renews && !headers.contains_key(header::CACHE_CONTROL) {
        set_cookie(headers, &hall, SEAT_COOKIE, &secret.to_string());
    }
    if let Some(text) = changed.and_then(|changed| serde_urlencoded::to_string(changed).ok()) {
        set_cookie(headers, &hall, PREFERENCES_COOKIE, &text);
    }
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn identify(hall: &Hall, request: &Request, secret: Secret, preferences: Preferences) -> Visitor {
    let headers = request.headers();
    let ConnectInfo(peer): &ConnectInfo<SocketAddr> =
        request.extensions().get().expect("the server adds it to every request");
    let accepted = || {
        let wanted = accept_language::parse(text(headers, "accept-language")?);
        wanted.iter().find_map(|locale| Language::of_locale(locale))
    };
    let host = text(headers, "host").and_then(|host| host.parse().ok());
    let page = request.uri().path_and_query().filter(|_| request.method() == Method::GET);
    Visitor {
        id: secret.visitor(),
        address: client_address(peer.ip(), headers, &hall.reach.proxies),
        host: host.unwrap_or(Authority::from_static("localhost")),
        language: preferences.language.or_else(accepted).unwrap_or_default(),
        preferences,
        location: page.map_or("/", |page| page.as_str()).into(),
    }
}

fn admit(hall: &Hall, request: &Request, visitor: &Visitor) -> Result<(), Fault> {
    hall.requests.admit(visitor.address)?;
    if !hall.reach.answers_to(&visitor.host) {
        return Err(Fault::UnknownHost);
    }
    // Browsers name the origin of every post and connection. Other sites may only link to pages.
    let headers = request.headers();
    let own_origin = headers.get(header::ORIGIN).is_none_or(|origin| {
        origin.to_str().is_ok_and(|origin| hall.reach.is_own(origin, &visitor.host))
    });
    let follows_link =
        request.method() == Method::GET && text(headers, "sec-fetch-dest") == Some("document");
    let own_site = matches!(text(headers, "sec-fetch-site"), None | Some("same-origin" | "none"));
    if own_origin && (own_site || follows_link) { Ok(()) } else { Err(Fault::CrossSite) }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// Under TLS the prefix keeps neighbouring hosts from planting a cookie.
fn cookie_name(hall: &Hall, name: &str) -> String {
    format!("{}{name}", if hall.reach.is_secure() { "__Host-" } else { "" })
}

fn set_cookie(headers: &mut HeaderMap, hall: &Hall, name: &str, value: &str) {
    let (name, secure) =
        (cookie_name(hall, name), if hall.reach.is_secure() { "; Secure" } else { "" });
    let cookie =
        format!("{name}={value}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax{secure}");
    headers.append(header::SET_COOKIE, cookie.parse().expect("hex and URL encoding are ASCII"));
}
