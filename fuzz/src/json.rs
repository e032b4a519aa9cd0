//! Mutations that leave JSON well-formed. Changing bytes alone seldom gets past its syntax.

use cardhall_core::{Chance, FastChance};
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// A mutator for `fuzz_mutator!`. Every other time it leaves the work to libFuzzer.
pub fn mutate_json(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut chance = FastChance::new(u64::from(seed).into());
    let document = (chance.below(2) == 0).then(|| serde_json::from_slice(&data[..size]).ok());
    let Some(mut document) = document.flatten() else { return fuzzer_mutate(data, size, most) };
    change(&mut document, &mut chance);
    let text = document.to_string();
    if text.len() > most {
        return fuzzer_mutate(data, size, most);
    }
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

fn change(value: &mut Value, chance: &mut FastChance) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let at = chance.below(fields.len());
            fields.values_mut().nth(at).into_iter().for_each(|field| change(field, chance));
        }
        Value::Array(items) if !items.is_empty() => {
            let (at, other) = (chance.below(items.len()), chance.below(items.len()));
            match chance.below(8) {
                0 => items.truncate(at),
                1 => drop(items.remove(at)),
                2 => items.insert(other, items[at].clone()),
                _ => change(&mut items[at], chance),
            }
        }
        Value::String(text) => {
            let mut bytes = [text.as_bytes(), &[0; 16]].concat();
            let room = bytes.len();
            let size = fuzzer_mutate(&mut bytes, text.len(), room);
            *text = String::from_utf8_lossy(&bytes[..size]).into();
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = number(chance),
    }
}

/// Small, or near the end of an integer type or of a limit in round figures.
fn number(chance: &mut FastChance) -> Value {
    let near = |edge: i64, chance: &mut FastChance| edge.wrapping_add(chance.below(3) as i64 - 1);
    match chance.below(8) {
        0 => Value::Null,
        1 => json!(chance.fraction()),
        2 => json!(near(1 << chance.below(64), chance)),
        3 => json!(near(10_i64.pow(chance.below(19) as u32), chance)),
        4 => json!(-near(10_i64.pow(chance.below(19) as u32), chance)),
        _ => json!(chance.below(33)),
    }
}
