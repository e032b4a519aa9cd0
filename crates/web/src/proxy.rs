//! A visitor's address, also where a proxy stands in front of the server.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address, or the network, of a proxy whose `X-Forwarded-For` header is believed.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network = text.trim().parse().ok().or_else(|| parse_address(text).map(IpNet::from));
        network.map(Self).ok_or("expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

/// The address that limits are counted by.
///
/// Each proxy appends its own peer to the header, and what stands before that may be forged. So
/// the list is read from its end, up to the first address that is no trusted proxy's.
pub(crate) fn client_address(
    peer: IpAddr,
    headers: &HeaderMap,
    proxies: &[TrustedProxy],
) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut address = peer.to_canonical();
    while proxies.iter().any(|proxy| proxy.0.contains(&address))
        && let Some(hop) = hops.next().and_then(|hop| parse_address(str::from_utf8(hop).ok()?))
    {
        address = hop;
    }
    match address {
        // One connection to the internet has a whole /64 to choose from.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Some proxies add the port, or brackets.
fn parse_address(text: &str) -> Option<IpAddr> {
    let with_port = text.trim().parse().map(|socket: SocketAddr| socket.ip());
    let address = with_port.or_else(|_| text.trim().trim_matches(['[', ']']).parse());
    address.ok().map(|address| address.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_appended_is_believed() {
        let proxies = ["127.0.0.1", " 10.0.0.0/8"].map(|proxy| proxy.parse().unwrap());
        for (peer, lines, client) in [
            ("127.0.0.1", &[][..], "127.0.0.1"),
            ("192.0.2.9", &["192.0.2.1"], "192.0.2.9"),
            ("::ffff:127.0.0.1", &["192.0.2.7, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7", "192.0.2.1:4711,10.1.2.3"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7, unknown"], "127.0.0.1"),
            ("127.0.0.1", &["[2001:db8:0:1:2:3:4:5]:80"], "2001:db8:0:1::"),
        ] {
            let name = || "x-forwarded-for".parse().unwrap();
            let headers = lines.iter().map(|line| (name(), line.parse().unwrap())).collect();
            let found = client_address(peer.parse().unwrap(), &headers, &proxies);
            assert_eq!(found.to_string(), client, "{lines:?}");
        }
    }
}
