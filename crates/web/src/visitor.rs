use std::net::IpAddr;

use axum::http::uri::Authority;
use cardhall_core::Name;
use cardhall_locale::{Language, say};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use crate::fault::Fault;
use crate::token::VisitorId;

/// Who sent a request.
#[derive(Clone)]
pub struct Visitor {
    pub id: VisitorId,
    pub address: IpAddr,
    /// The name under which the visitor reached the server.
    pub host: Authority,
    pub language: Language,
    pub preferences: Preferences,
    /// The page that was asked for, with its query.
    pub location: String,
}

/// What the browser remembers for a visitor, in a cookie.
#[serde_as]
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Preferences {
    pub name: Option<Name>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    #[serde(default)]
    pub language: Option<Language>,
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Visitor {
    /// Takes on the name from a form, unless it was left empty.
    pub fn rename(&mut self, typed: Option<&str>) -> Result<(), Fault> {
        if let Some(typed) = typed.filter(|typed| !typed.trim().is_empty()) {
            self.preferences.name = Some(typed.parse().map_err(|_| Fault::BadName)?);
        }
        Ok(())
    }

    pub fn name(&self) -> Name {
        let default = || say!(self.language, default_name).parse().expect("a valid name");
        self.preferences.name.clone().unwrap_or_else(default)
    }
}
