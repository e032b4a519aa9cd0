//! The card room in the browser: one [`Server`] with everything embedded.
//!
//! Each room is a task that owns its table, stores a step, and only then shows it. Pages and
//! updates are drawn on the server from what one seat may see, so the browser's script knows no
//! rules and no secrets. All of that is generic; `games` holds how each game looks.
//!
//! ```no_run
//! use cardhall_web::{Config, Server};
//!
//! let server = Server::bind(Config::new("tables".into()))?;
//! println!("Open {}", server.url());
//! server.run()?;
//! # Ok::<(), cardhall_web::ServeError>(())
//! ```

mod assets;
mod fault;
mod form;
mod games;
mod hall;
mod http;
mod limits;
mod memo;
mod pages;
mod plan;
mod proxy;
mod reach;
mod records;
mod room;
mod server;
mod store;
mod token;
mod visitor;
mod workers;

pub use limits::{Limits, Rate};
pub use proxy::TrustedProxy;
pub use reach::PublicUrl;
pub use server::{Config, ServeError, Server};
