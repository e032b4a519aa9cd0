//! From a program's values to the arguments that a person would type.

use anyhow::{Result, anyhow, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Command, CommandFactory, Parser};

use crate::cli::Cli;
use crate::rules::{Configurable, RuleFlags};

pub struct Request {
    /// Such as `blackjack edge`.
    pub command: String,
    /// By their names, with hyphens or underscores between the words.
    pub flags: Vec<(String, Flag)>,
    pub operands: Vec<String>,
}

pub enum Flag {
    Switch(bool),
    /// One value, or a list.
    Values(Vec<String>),
}

impl Request {
    pub(super) fn parse(&self) -> Result<Cli> {
        let mut all = Cli::command();
        let command = self.command.split(' ').try_fold(&all, |it, word| it.find_subcommand(word));
        let command = command.ok_or_else(|| anyhow!("there is no command {:?}", self.command))?;
        let mut arguments: Vec<_> = self.command.split(' ').map(String::from).collect();
        arguments.extend(typed(command, &self.flags)?);
        arguments.extend(["--json".into(), "--".into()].into_iter().chain(self.operands.clone()));
        all = all.no_binary_name(true);
        parse(all, arguments)
    }
}

/// The game that `--rules` and the rule flags give.
pub fn rules<G: Configurable>(flags: &[(String, Flag)]) -> Result<G> {
    #[derive(Parser)]
    #[command(no_binary_name = true)]
    struct Rules {
        #[command(flatten)]
        flags: RuleFlags,
    }
    let command = Rules::command();
    let arguments = typed(&command, flags)?;
    parse::<Rules>(command, arguments)?.flags.game()
}

fn typed(command: &Command, flags: &[(String, Flag)]) -> Result<Vec<String>> {
    let action = |name: &str| {
        command.get_arguments().find(|it| it.get_long() == Some(name)).map(|it| it.get_action())
    };
    let mut arguments = Vec::new();
    for (name, flag) in flags {
        let name = name.replace('_', "-");
        match (action(&name), flag) {
            (Some(ArgAction::SetTrue), Flag::Switch(true)) => arguments.push(format!("--{name}")),
            (Some(ArgAction::SetTrue), Flag::Switch(false)) => {
                arguments.extend(action(&format!("no-{name}")).map(|_| format!("--no-{name}")));
            }
            (Some(ArgAction::SetTrue), Flag::Values(_)) => bail!("--{name}: expected a boolean"),
            (_, Flag::Switch(value)) => arguments.push(format!("--{name}={value}")),
            (Some(ArgAction::Append), Flag::Values(values)) => {
                arguments.extend(values.iter().map(|value| format!("--{name}={value}")));
            }
            (_, Flag::Values(values)) => arguments.push(format!("--{name}={}", values.join(","))),
        }
    }
    Ok(arguments)
}

/// An error keeps its cause, and loses the advice on how to type a command line.
fn parse<P: Parser>(command: Command, arguments: Vec<String>) -> Result<P> {
    let parsed = command.try_get_matches_from(arguments).and_then(|it| P::from_arg_matches(&it));
    parsed.map_err(|error| {
        if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
            return anyhow!("--help and --version are for the command line");
        }
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
        let similar =
            error.get(ContextKind::SuggestedArg).map(|it| format!("; did you mean {it}?"));
        anyhow!(cause.map(str::trim).collect::<Vec<_>>().join(" ") + &similar.unwrap_or_default())
    })
}
