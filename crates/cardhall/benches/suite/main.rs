//! Times the command line, the crates, the browser and Python: `cargo bench -p cardhall [-- FILTER]`.
//!
//! If `CARDHALL_PEERS` names a folder, a case's peer is looked for there: a program that prints its
//! own figure, in the case's unit, as its last line. The two then run in turn.

mod browser;
mod cases;
mod inputs;
mod library;
mod pipes;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use cases::{BARE_PIPES, CASES, Case, Figure};

const RUNS: usize = 5;

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("--bot") => return pipes::bot(),
        Some("--pipe-limit") => return pipes::limit(),
        _ => {}
    }
    let filters: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let peers = std::env::var_os("CARDHALL_PEERS").map(PathBuf::from);
    let files = tempfile::tempdir()?;
    inputs::write(files.path())?;
    let has_package = output_of(python(["-c", "import cardhall"])).is_ok();
    println!(
        "Medians of {RUNS} runs\n{:<34}{:>14}{:>14}{:>9}",
        "case", "Cardhall", "peer", "ratio"
    );
    for case in CASES
        .iter()
        .filter(|case| filters.is_empty() || filters.iter().any(|part| case.name.contains(part)))
    {
        if matches!(case.figure, Figure::PythonRate | Figure::PythonSeconds) && !has_package {
            println!(
                "{:<34}  skipped: python3 has no cardhall; `pip install .` adds it",
                case.name
            );
            continue;
        }
        let peer = peers
            .as_ref()
            .zip(case.peer)
            .map(|(folder, name)| folder.join(name))
            .filter(|path| path.exists());
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            ours.push(measure(case, files.path()).context(case.name)?);
            let bare_pipes =
                (case.peer == Some(BARE_PIPES)).then(pipes::limit_on_one_core).transpose()?;
            theirs.extend(
                bare_pipes.or(peer.as_ref().map(Command::new)).map(printed_figure).transpose()?,
            );
        }
        report(case, median(ours).context("no run")?, median(theirs));
    }
    Ok(())
}

fn measure(case: &Case, inputs: &Path) -> Result<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardhall"));
    let (bot, out) =
        (format!("cmd:'{}' --bot", std::env::current_exe()?.display()), tempfile::tempdir()?);
    let fill = |word| match word {
        "BOT" => bot.clone(),
        "OUT" => out.path().display().to_string(),
        word => word.replace('@', &inputs.join("").display().to_string()),
    };
    let words: Vec<_> = case.arguments.split(' ').map(fill).collect();
    let data = tempfile::tempdir()?;
    command.env("CARDHALL_HOME", data.path());
    if !matches!(case.figure, Figure::Request) {
        command.args(&words);
    }
    let began = Instant::now();
    match case.figure {
        Figure::Rate(work) => output_of(command).map(|_| work / began.elapsed().as_secs_f64()),
        Figure::Life => output_of(command).map(|_| began.elapsed().as_secs_f64()),
        Figure::Call(call) => call(),
        Figure::Request => browser::seconds(command, &words),
        Figure::Seconds => {
            let result: serde_json::Value = serde_json::from_str(&output_of(command)?)?;
            result["seconds"].as_f64().context("no `seconds` in the result")
        }
        Figure::PythonRate | Figure::PythonSeconds => {
            let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../python/benches/speed.py");
            printed_figure(python([script].into_iter().chain(case.arguments.split(' '))))
        }
        Figure::FirstPrompt => {
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
            let mut shown = Vec::new();
            BufReader::new(child.stdout.as_mut().context("no output")?)
                .read_until(b'>', &mut shown)?;
            let seconds = began.elapsed().as_secs_f64();
            ensure!(shown.ends_with(b">") && child.wait()?.success(), "no prompt appeared");
            Ok(seconds)
        }
    }
}

fn python<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new("python3");
    command.args(arguments);
    command
}

fn printed_figure(program: Command) -> Result<f64> {
    let silent = format!("{} printed no figure", program.get_program().display());
    output_of(program)?.lines().last().and_then(|line| line.trim().parse().ok()).context(silent)
}

fn output_of(mut command: Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn median(mut figures: Vec<f64>) -> Option<f64> {
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied()
}

fn report(case: &Case, ours: f64, theirs: Option<f64>) {
    let is_rate = matches!(case.figure, Figure::Rate(_) | Figure::PythonRate);
    let show = |figure: f64| match figure {
        _ if !is_rate => format!("{:.2} ms", figure * 1e3),
        1e6.. => format!("{:.2} M/s", figure / 1e6),
        1e4.. => format!("{:.1} k/s", figure / 1e3),
        _ => format!("{figure:.0}/s"),
    };
    let beside = theirs.map(|theirs| {
        format!("{:>14}{:>8.2}x", show(theirs), if is_rate { ours / theirs } else { theirs / ours })
    });
    println!("{:<34}{:>14}{}", case.name, show(ours), beside.unwrap_or_default());
}
