//! Who can reach the server, and under which names.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::TrustedProxy;

/// The address that visitors type, where a proxy or a name stands in front of the server.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    secure: bool,
    authority: Authority,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let form = "expected a scheme and a host without a path, such as https://cards.example.org";
        let url: Uri = text.trim().to_lowercase().parse().map_err(|_| form)?;
        let (Some(scheme @ ("http" | "https")), Some(authority), "/", None) =
            (url.scheme_str(), url.authority(), url.path(), url.query())
        else {
            return Err(form);
        };
        // Browsers leave the usual port out of an origin.
        let secure = scheme == "https";
        let usual = authority.port_u16() == Some(if secure { 443 } else { 80 });
        let authority = if usual { authority.host() } else { authority.as_str() };
        Ok(Self { secure, authority: authority.parse().map_err(|_| form)? })
    }
}

impl std::fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "http{}://{}", if self.secure { "s" } else { "" }, self.authority)
    }
}

pub(crate) struct Reach {
    pub listening: SocketAddr,
    public: Option<PublicUrl>,
    pub proxies: Vec<TrustedProxy>,
    /// The addresses that other computers can open, the likeliest first.
    pub shared: Vec<String>,
}

impl Reach {
    pub fn new(
        listening: SocketAddr,
        public: Option<PublicUrl>,
        proxies: Vec<TrustedProxy>,
    ) -> Self {
        let url = |ip| format!("http://{}", SocketAddr::new(ip, listening.port()));
        let shared = match (&public, listening.ip()) {
            (Some(public), _) => vec![public.to_string()],
            (None, ip) if ip.is_loopback() => Vec::new(),
            (None, ip) if ip.is_unspecified() => own_addresses(ip).into_iter().map(url).collect(),
            (None, ip) => vec![url(ip)],
        };
        Self { listening, public, proxies, shared }
    }

    pub fn is_secure(&self) -> bool {
        self.public.as_ref().is_some_and(|public| public.secure)
    }

    /// A server for this computer alone answers to no foreign name, because a web page could
    /// point its own name at the loopback address.
    pub fn answers_to(&self, host: &Authority) -> bool {
        !self.listening.ip().is_loopback()
            || is_loopback(host)
            || self.public.as_ref().is_some_and(|public| public.authority.host() == host.host())
    }

    /// Whether a page from `origin` is one of ours.
    pub fn is_own(&self, origin: &str, host: &Authority) -> bool {
        match &self.public {
            Some(public) if origin == public.to_string() => true,
            Some(_) if !is_loopback(host) => false,
            _ => origin.split_once("://").is_some_and(|(_, authority)| host == authority),
        }
    }

    /// The start of a link that a visitor at `host` can pass on.
    pub fn link_base(&self, host: &Authority) -> String {
        match self.shared.first() {
            Some(shared) if self.public.is_some() || is_loopback(host) => shared.clone(),
            _ => format!("http://{host}"),
        }
    }
}

fn is_loopback(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost")
        || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}

fn own_addresses(listening: IpAddr) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut addresses: Vec<_> = interfaces
        .filter(|interface| interface.is_oper_up() && !interface.is_link_local())
        .map(|interface| interface.ip())
        .filter(|ip| !ip.is_loopback() && (ip.is_ipv4() || listening.is_ipv6()))
        .collect();
    // Containers and virtual machines bring networks of their own in 172.16.0.0/12.
    addresses.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => u8::from(ip.is_private() && ip.octets()[0] == 172),
        IpAddr::V6(_) => 2,
    });
    addresses
}
