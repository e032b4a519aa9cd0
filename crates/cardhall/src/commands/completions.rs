use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;

pub fn print(shell: Shell, command: Command) -> io::Result<()> {
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_choices(command), "cardhall", &mut script);
    io::stdout().write_all(&script)
}

/// The games parse their own rules, so clap knows a flag's choices only from `<stand|hit>`.
fn with_choices(command: Command) -> Command {
    let offer = |flag: Arg| match flag.get_value_names() {
        Some([name])
            if name.contains('|') && !name.contains(|c: char| c.is_uppercase() || c == ',') =>
        {
            let choices = PossibleValuesParser::new(name.split('|').map(String::from));
            flag.value_parser(choices)
        }
        _ => flag,
    };
    command.mut_args(offer).mut_subcommands(with_choices)
}
