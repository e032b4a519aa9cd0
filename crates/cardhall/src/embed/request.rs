//! From a program's values to the arguments that a person would type.

use anyhow::{Result, anyhow, bail};
use clap::error::ContextKind;
use clap::{ArgAction, Command, CommandFactory, Parser};

use crate::cli::Cli;
use crate::rules::{Configurable, RuleFlags};
use crate::settings_file::Given;

pub struct Request {
    /// Such as `blackjack edge`.
    pub command: String,
    /// By their names, with hyphens or underscores between the words.
    pub flags: Vec<(String, Flag)>,
    pub operands: Vec<String>,
}

#[derive(Clone)]
pub enum Flag {
    Switch(bool),
    /// One value, or a list.
    Values(Vec<String>),
}

impl Flag {
    fn values(self) -> Vec<String> {
        match self {
            Self::Switch(value) => vec![value.to_string()],
            Self::Values(values) => values,
        }
    }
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

/// The game that `--rules` and the rule flags give. Any other name is read as in a rules file.
pub fn rules<G: Configurable>(flags: &[(String, Flag)]) -> Result<G> {
    #[derive(Parser)]
    #[command(no_binary_name = true)]
    struct Rules {
        #[command(flatten)]
        flags: RuleFlags,
    }
    let command = Rules::command();
    let (known, others): (Vec<_>, _) =
        flags.iter().cloned().partition(|(name, _)| action(&command, name).is_some());
    let given = |(key, flag)| Given { key, values: Flag::values(flag), source: None };
    let arguments = typed(&command, &known)?;
    let more = others.into_iter().map(given).collect();
    Ok(parse::<Rules>(command, arguments)?.flags.chosen_with(more)?.game)
}

fn action<'a>(command: &'a Command, name: &str) -> Option<&'a ArgAction> {
    let name = name.replace('_', "-");
    command.get_arguments().find(|it| it.get_long() == Some(&name)).map(|it| it.get_action())
}

fn typed(command: &Command, flags: &[(String, Flag)]) -> Result<Vec<String>> {
    let mut arguments = Vec::new();
    for (name, flag) in flags {
        let name = name.replace('_', "-");
        match (action(command, &name), flag.clone()) {
            (Some(ArgAction::SetTrue), Flag::Switch(true)) => arguments.push(format!("--{name}")),
            (Some(ArgAction::SetTrue), Flag::Switch(false)) => {
                let negated = format!("no-{name}");
                arguments.extend(action(command, &negated).map(|_| format!("--{negated}")));
            }
            (Some(ArgAction::SetTrue), Flag::Values(_)) => bail!("--{name}: expected a boolean"),
            (Some(ArgAction::Append), flag) => {
                arguments.extend(flag.values().iter().map(|value| format!("--{name}={value}")));
            }
            (_, flag) => arguments.push(format!("--{name}={}", flag.values().join(", "))),
        }
    }
    Ok(arguments)
}

/// An error keeps its cause, and loses the advice on how to type a command line.
fn parse<P: Parser>(command: Command, arguments: Vec<String>) -> Result<P> {
    let parsed = command.try_get_matches_from(arguments).and_then(|it| P::from_arg_matches(&it));
    parsed.map_err(|error| {
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
        let similar =
            error.get(ContextKind::SuggestedArg).map(|it| format!("; did you mean {it}?"));
        anyhow!(cause.map(str::trim).collect::<Vec<_>>().join(" ") + &similar.unwrap_or_default())
    })
}
