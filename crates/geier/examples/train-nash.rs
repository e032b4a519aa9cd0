//! Rebuilds the values that `nash` plays by.
//!
//! `cargo run --release -p cardhall-geier --example train-nash -- [EFFORT]`

use std::error::Error;

use cardhall_geier::nash::{Lesson, Values};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/nash/values.bin");

fn main() -> Result<(), Box<dyn Error>> {
    let effort: f64 = std::env::args().nth(1).map_or(Ok(1.0), |effort| effort.parse())?;
    if !(effort > 0.0 && effort.is_finite()) {
        return Err("the effort is a number above 0, and 1 unless given".into());
    }
    let mut values = Values::default();
    while let Some(Lesson { cards, error }) = values.learn(effort) {
        println!("{cards:2} cards: error {:.2}%", 100.0 * error);
    }
    std::fs::write(FILE, values.to_bytes())?;
    println!("wrote {FILE}");
    Ok(())
}
