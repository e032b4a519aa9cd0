//! A line from a bot.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use cardhall_arena::Answer;
use cardhall_fuzz::assert_reads_back;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    hear::<cardhall_blackjack::Move>(line);
    hear::<cardhall_geier::Bid>(line);
    hear::<cardhall_duel::Move>(line);
});

/// A move means the same in each form that the protocol allows, and any line does so after a byte
/// order mark and before a carriage return.
fn hear<M: FromStr + Display + PartialEq + Debug>(line: &[u8]) {
    let answer = Answer::<M>::read(line);
    if let Answer::Move(mv) = &answer {
        assert_reads_back(mv);
        let text = mv.to_string();
        for form in [json!(text).to_string(), json!({ "move": text }).to_string(), text] {
            assert_eq!(Answer::read(form.as_bytes()), answer);
        }
    }
    let mark = "\u{feff}".as_bytes();
    if !line.starts_with(mark) {
        assert_eq!(Answer::read(&[mark, line, b"\r"].concat()), answer);
    }
}
