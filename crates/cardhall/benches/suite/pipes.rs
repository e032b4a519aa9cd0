//! The suite as a trivial bot, and the most games that bare pipes to two of them allow.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};

const GAMES: u32 = 5000;
const ROUNDS: u32 = 15;

/// Plays the first legal move, and reads no more of a line than that takes.
pub fn bot() -> Result<()> {
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        let is_move = line.starts_with(br#"{"type":"move""#);
        let list = line.split(|&byte| byte == b'[').nth(1).filter(|_| is_move);
        let answer = list.and_then(|list| list.split(|&byte| byte == b'"').nth(1));
        output.write_all(&[answer.unwrap_or(b"ok"), b"\n"].concat())?;
        line.clear();
    }
    Ok(())
}

/// Prints games a second, with no game behind them: a short line to each bot, and one back.
pub fn limit() -> Result<()> {
    let start = || {
        let mut bot = Command::new(std::env::current_exe()?);
        let bot = bot.arg("--bot").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        bot.stdin.zip(bot.stdout.map(BufReader::new)).context("no pipes")
    };
    let (mut bots, mut answer, began) = ([start()?, start()?], Vec::new(), Instant::now());
    for _ in 0..GAMES * ROUNDS {
        for (input, _) in &mut bots {
            input.write_all(b"1\n")?;
        }
        for (_, output) in &mut bots {
            answer.clear();
            output.read_until(b'\n', &mut answer)?;
        }
    }
    println!("{}", f64::from(GAMES) / began.elapsed().as_secs_f64());
    Ok(())
}

/// [`limit`] with all three processes on one core, which is the fastest way.
pub fn limit_on_one_core() -> Result<Command> {
    let mut command = Command::new("taskset");
    command.args(["-c", "0"]).arg(std::env::current_exe()?).arg("--pipe-limit");
    Ok(command)
}
