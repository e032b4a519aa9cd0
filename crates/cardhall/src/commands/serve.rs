use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use cardhall_locale::{Language, say};
use cardhall_terminal::Home;
use cardhall_web::{Config, PublicUrl, Server, TrustedProxy};
use clap::Args;

#[derive(Args)]
pub struct Serve {
    /// The address to listen on; 0.0.0.0 lets other computers in
    #[arg(long, value_name = "H", default_value = Config::DEFAULT_HOST)]
    host: String,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "P", default_value_t = Config::DEFAULT_PORT)]
    port: u16,
    /// The folder that keeps the games [default: the data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// What visitors type if a proxy stands in front, such as https://cards.example.org
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The address or network of that proxy, whose X-Forwarded-For then tells visitors apart
    #[arg(long, value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<TrustedProxy>,
}

impl Serve {
    pub fn run(self, language: Language) -> Result<()> {
        let Self { host, port, data, public_url, trusted_proxy: trusted_proxies } = self;
        let proxy_is_unnamed = public_url.is_some() && trusted_proxies.is_empty();
        let data = match data {
            Some(data) => data,
            None => Home::find()?.path().into(),
        };
        let server =
            Server::bind(Config { host, port, public_url, trusted_proxies, ..Config::new(data) })?;
        let mut lines = vec![say!(language, serving_at, url = server.url())];
        lines.extend(server.shared_urls().iter().map(|url| say!(language, serving_to_others, url)));
        if server.address().ip().is_loopback() && server.shared_urls().is_empty() {
            lines.push(say!(language, only_this_computer) + " cardhall serve --host 0.0.0.0");
        }
        if proxy_is_unnamed {
            lines.push(say!(language, proxy_is_unnamed));
        }
        lines.push(say!(language, serving_until));
        writeln!(io::stdout(), "{}", lines.join("\n"))?;
        Ok(server.run()?)
    }
}
