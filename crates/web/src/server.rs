use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;

use crate::hall::Hall;
use crate::reach::Reach;
use crate::store::{OpenError, Store};
use crate::{Limits, PublicUrl, TrustedProxy, http};

#[derive(Clone, Debug)]
pub struct Config {
    pub host: String,
    /// 0 takes any free port.
    pub port: u16,
    /// The folder for the database.
    pub data: PathBuf,
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<TrustedProxy>,
    pub limits: Limits,
}

impl Config {
    pub const DEFAULT_HOST: &str = "127.0.0.1";
    pub const DEFAULT_PORT: u16 = 8080;

    /// A server for this computer alone.
    pub fn new(data: PathBuf) -> Self {
        let (host, port) = (Self::DEFAULT_HOST.into(), Self::DEFAULT_PORT);
        Self {
            host,
            port,
            data,
            public_url: None,
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("cannot listen on {host}, port {port}: {cause}")]
    Listen { host: String, port: u16, cause: io::Error },
    #[error("cannot open {}: {cause}", .path.display())]
    Data { path: PathBuf, cause: OpenError },
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A server that has its port and its data.
pub struct Server {
    listener: TcpListener,
    hall: Arc<Hall>,
}

impl Server {
    pub fn bind(
        Config { host, port, data, public_url, trusted_proxies, limits }: Config,
    ) -> Result<Self, ServeError> {
        let listener = TcpListener::bind((host.trim().trim_matches(['[', ']']), port))
            .map_err(|cause| ServeError::Listen { host, port, cause })?;
        let open = |file| {
            let path = data.join(file);
            cardhall_files::make_folder(&data)
                .map_err(OpenError::from)
                .and_then(|()| Store::open(&path, limits.database_bytes))
                .map_err(|cause| ServeError::Data { path, cause })
        };
        let (store, uploads) = (open("tables.sqlite")?, open("uploads.sqlite")?);
        let reach = Reach::new(listener.local_addr()?, public_url, trusted_proxies);
        Ok(Self { listener, hall: Arc::new(Hall::new(store, uploads, reach, limits)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.hall.reach.listening
    }

    /// What to open on this computer. Cookies go by its host, so that is the same however the
    /// server is shared.
    pub fn url(&self) -> String {
        match self.address() {
            address if address.ip().is_unspecified() => {
                format!("http://127.0.0.1:{}", address.port())
            }
            address => format!("http://{address}"),
        }
    }

    /// What to open on other computers. Empty if they cannot reach the server.
    pub fn shared_urls(&self) -> &[String] {
        &self.hall.reach.shared
    }

    /// Serves until the process ends. Ending it at any moment loses nothing.
    pub fn run(self) -> Result<(), ServeError> {
        // Many systems allow only 256 or 1,024 open files until asked for more.
        drop(rlimit::increase_nofile_limit(2 * self.hall.limits.connections as u64 + 1024));
        self.listener.set_nonblocking(true)?;
        Ok(tokio::runtime::Runtime::new()?.block_on(self.accept())?)
    }

    /// `axum::serve` would wait for ever on a client that never finishes its request.
    async fn accept(self) -> io::Result<()> {
        let mut listener = tokio::net::TcpListener::from_std(self.listener)?;
        let routes = TowerToHyperService::new(http::routes(self.hall.clone()));
        tokio::spawn(self.hall.sweep());
        loop {
            let (stream, peer) = Listener::accept(&mut listener).await;
            drop(stream.set_nodelay(true));
            let routes = routes.clone();
            let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(Duration::from_secs(30));
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        }
    }
}
