use cardhall_blackjack::drill::{Lesson, Situation, StrategyDrill};
use cardhall_blackjack::{Blackjack, Move, Rules};
use cardhall_core::{Accuracy, Advice, FastChance, Measure};
use cardhall_locale::analysis::{percent, row_name, rules_in_short, value_mark};
use cardhall_locale::coach::Hint;
use cardhall_locale::{Language, Wording, say};

use super::{Drill, Practice, cards};
use crate::Error;
use crate::screens::blackjack::{PLAYS, offer_moves};
use crate::style::{BOLD, flow, paint};

/// The stake that a hint's values are for, in euros.
const STAKE: f64 = 100.0;

impl Practice<'_> {
    /// Asks for the move of the table's chart.
    pub fn strategy(self, game: &Blackjack) -> Result<(), Error> {
        let (language, rules) = (self.language, game.rules());
        self.run(Strategy { language, rules, drill: StrategyDrill::new(game) })
    }
}

struct Strategy<'a> {
    language: Language,
    rules: &'a Rules,
    drill: StrategyDrill<'a>,
}

impl Strategy<'_> {
    fn lesson(&self, situation: &Situation) -> Lesson {
        self.drill.lesson(situation).expect("only situations with a choice are asked")
    }
}

impl Drill for Strategy<'_> {
    type Question = Situation;

    fn topic(&self) -> String {
        let Rules { shoe, soft17, hole, double, das, max_hands, surrender, .. } = self.rules;
        let Rules { resplit_aces, hit_split_aces, triple_seven, blackjack_pays, .. } = self.rules;
        let flags = [*das, *resplit_aces, *hit_split_aces, *triple_seven, blackjack_pays.is_some()];
        let (shoe, flags) = (shoe.0, flags.map(u8::from));
        format!("strategy {shoe:?} {soft17} {hole} {double} {max_hands} {surrender} {flags:?}")
    }

    fn title(&self) -> String {
        say!(self.language, train_strategy)
    }

    fn explain(&self) -> String {
        let rules = rules_in_short(self.language, self.rules).join(", ");
        format!("{rules}\n{}", say!(self.language, train_counting_too))
    }

    fn deal(&mut self, chance: &mut FastChance) -> Situation {
        self.drill.deal(chance)
    }

    fn can_ask(&self, situation: &Situation) -> bool {
        self.drill.lesson(situation).is_some()
    }

    fn show(&self, situation: &Situation, chance: &mut FastChance, width: usize) -> Vec<String> {
        let language = self.language;
        let [hand, up] = cards(language, [&situation.hand, &[situation.up]], chance, width);
        let block = |title, fan| [vec![paint(BOLD, title)], fan].concat();
        flow(
            vec![block(say!(language, train_you), hand), block(say!(language, dealer), up)],
            8,
            width,
        )
    }

    fn offer(&self, situation: &Situation) -> String {
        let lesson = self.lesson(situation);
        offer_moves(self.language, |mv| lesson.cost_of(mv).is_some())
    }

    fn answers(&self, situation: &Situation) -> Vec<String> {
        let lesson = self.lesson(situation);
        PLAYS.iter().filter(|&&mv| lesson.cost_of(mv).is_some()).map(Move::to_string).collect()
    }

    fn hint(&self, situation: &Situation) -> String {
        let values = self.lesson(situation).values;
        let splits = values.iter().any(|&(mv, _)| mv == Move::Split);
        let accuracy = if splits { Accuracy::Convention } else { Accuracy::Exact };
        let in_euros = values.into_iter().map(|(mv, value)| (mv, STAKE * value));
        let advice = Advice::<Blackjack>::new(in_euros, accuracy);
        let name = |mv| Blackjack::move_name(self.language, mv);
        let hint = Hint::of_all(self.language, Measure::Gain, &advice, name);
        crate::coach::hint(self.language, &hint, Some(STAKE))
    }

    fn judge(&self, situation: &Situation, line: &str) -> Option<(bool, String)> {
        let (language, lesson, mv) = (self.language, self.lesson(situation), line.parse().ok()?);
        let cost = lesson.cost_of(mv)?;
        let (row, up) = (row_name(language, lesson.row), value_mark(situation.up));
        let [answer, played] = [lesson.answer, mv].map(|mv| Blackjack::move_name(language, mv));
        Some(match cost {
            _ if mv == lesson.answer => (true, say!(language, train_right)),
            ..=0.0 => (true, say!(language, train_exception, row, up, answer)),
            _ => {
                let cost = percent(language, cost, 2);
                (false, say!(language, train_wrong, row, up, answer, played, cost))
            }
        })
    }
}
