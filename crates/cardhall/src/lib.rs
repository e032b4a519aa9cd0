//! The `cardhall` command: arguments in, one library call, result out.
//!
//! ```
//! assert_eq!(cardhall::run(["cardhall", "bot", "list", "geier"].map(Into::into)), 0);
//! ```

mod arena;
mod cli;
mod commands;
pub mod embed;
mod flags;
mod games;
mod out_file;
mod output;
mod rules;
mod settings_file;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;

/// Runs a command line, the program's name first, and gives the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut arguments = rules::join_shoe_counts(arguments);
    commands::play::put_verb_first(&mut arguments);
    commands::duel::quote_classic_arguments(&mut arguments);
    let cli = match cli::Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return usage.exit_code() as u8;
        }
    };
    cli.run().unwrap_or_else(|error| {
        // Whoever was reading, such as `head`, has seen enough.
        if is_broken_pipe(&error) {
            return 0;
        }
        let _ = writeln!(io::stderr(), "error: {}", output::printable(&format!("{error:#}")));
        1
    })
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(cardhall_terminal::Error::Console(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
