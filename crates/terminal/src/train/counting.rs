use cardhall_blackjack::counting::System;
use cardhall_blackjack::drill::{CountingDrill, Sum};
use cardhall_blackjack::{Rules, Value};
use cardhall_core::FastChance;
use cardhall_locale::analysis::value_mark;
use cardhall_locale::{Language, say};

use super::{Drill, Practice, cards};
use crate::Error;

impl Practice<'_> {
    /// Asks for the running count through the table's shoe and, now and then, the true count.
    pub fn counting(self, rules: &Rules, system: System) -> Result<(), Error> {
        let language = self.language;
        self.run(Counting { language, system, drill: CountingDrill::new(rules, system) })
    }
}

struct Counting {
    language: Language,
    system: System,
    drill: CountingDrill,
}

impl Counting {
    fn signed(&self, count: f64) -> String {
        if count == 0.0 { "0".into() } else { self.language.decimal(format!("{count:+}")) }
    }
}

impl Drill for Counting {
    type Question = Sum;

    fn topic(&self) -> String {
        format!("counting {}", self.system)
    }

    fn title(&self) -> String {
        say!(self.language, train_counting, system = self.system.to_string())
    }

    /// The values with one tag, for each tag.
    fn explain(&self) -> String {
        let mut values: Vec<Value> = (2..=10).chain([1]).collect();
        let tag = |&value: &Value| self.system.tag(value);
        values.sort_by(|a, b| tag(b).total_cmp(&tag(a)));
        let line = |alike: &[Value]| {
            let marks: Vec<_> = alike.iter().copied().map(value_mark).collect();
            format!("{:>6}  {}", self.signed(tag(&alike[0])), marks.join(" "))
        };
        values.chunk_by(|a, b| tag(a) == tag(b)).map(line).collect::<Vec<_>>().join("\n")
    }

    fn deal(&mut self, chance: &mut FastChance) -> Sum {
        self.drill.deal(chance)
    }

    fn can_ask(&self, sum: &Sum) -> bool {
        sum.answer(self.system).is_some()
    }

    fn show(&self, sum: &Sum, chance: &mut FastChance, width: usize) -> Vec<String> {
        let Sum::Running { cards: values, .. } = sum else { return Vec::new() };
        let shuffled = self.drill.began_a_shoe(sum).then(|| say!(self.language, train_shuffled));
        let [fan] = cards(self.language, [values], chance, width);
        shuffled.into_iter().chain(fan).collect()
    }

    fn offer(&self, sum: &Sum) -> String {
        let language = self.language;
        match *sum {
            Sum::Running { before, .. } => {
                say!(language, train_running, before = self.signed(before))
            }
            Sum::True { running, decks } => {
                say!(
                    language,
                    train_true,
                    running = self.signed(running),
                    decks = language.decimal(decks)
                )
            }
        }
    }

    /// The sum, written out.
    fn hint(&self, sum: &Sum) -> String {
        let decimal = |number: f64| self.language.decimal((number * 100.0).round() / 100.0);
        match sum {
            Sum::Running { before, cards } => {
                let tags = cards.iter().map(|&value| self.system.tag(value));
                let tags = tags.map(|tag| {
                    format!(" {} {}", if tag < 0.0 { '-' } else { '+' }, decimal(tag.abs()))
                });
                self.signed(*before) + &tags.collect::<String>()
            }
            Sum::True { running, decks } => {
                format!(
                    "{} / {} = {}",
                    self.signed(*running),
                    decimal(*decks),
                    decimal(running / decks)
                )
            }
        }
    }

    fn judge(&self, sum: &Sum, line: &str) -> Option<(bool, String)> {
        let typed = line.replace(',', ".").replace('−', "-").replace(' ', "");
        let typed = typed.parse().ok().filter(|number: &f64| number.is_finite())?;
        let answer = sum.answer(self.system)?;
        if typed == answer {
            return Some((true, say!(self.language, train_right)));
        }
        let (answer, working) = (self.signed(answer), self.hint(sum));
        Some((false, say!(self.language, train_miscounted, answer, working)))
    }
}
