//! Talks to Cardhall. The ideas are in strategy.rs.
//!
//! Standard output is for answers alone, so debug with `eprintln!`.

#[allow(dead_code)]
mod json;
mod strategy;

use json::Json;
use strategy::Strategy;

fn main() {
    let lines = std::io::stdin().lines().map_while(Result::ok);
    let mut messages = lines.map(|line| Json::parse(&line));
    let Some(start) = messages.next() else { return };
    let mut strategy = Strategy::new(&start);
    // `println!` flushes each line.
    println!("ok");
    for message in messages {
        if message["type"].text() == "move" {
            println!("{}", strategy.choose(&message));
        } else {
            if message["type"].text() == "end" {
                strategy.game_ends(&message);
            }
            println!("ok");
        }
    }
}
