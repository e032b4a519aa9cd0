//! Which of the course's seat numberings a bot was written for.

use std::ops::ControlFlow;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use cardhall_core::{Bot, BotKind, Game, Journal, Outcome, Seed, Tally, play_on_record};
use serde::{Deserialize, Serialize};

use super::source::tokens;
use crate::confine::on_one_core;
use crate::program::Program;
use crate::remote::Remote;

/// What `getNummer()` and `letzterZug()` mean to a course bot.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Numbering {
    /// Its own seat, and its own last bid.
    Own,
    /// The opponent's seat, and the opponent's last bid.
    Swapped,
    /// Its own seat, but the opponent's last bid.
    Mixed,
}

/// A numbering, and why it was chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub numbering: Numbering,
    pub reason: String,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Clues {
    /// By the teacher.
    pub ordered: Option<Numbering>,
    /// By the author, in `bot.toml`.
    pub declared: Option<Numbering>,
    /// That of the referee that it is written against, in its own project.
    pub own_referee: Option<Numbering>,
    /// That of a referee that could seat it, but may be someone else's.
    pub nearby_referee: Option<Numbering>,
}

impl Clues {
    /// The choice, where it can be made without running the bot.
    pub fn settle(self) -> Option<Choice> {
        let clues = [
            (self.ordered, "set by hand"),
            (self.declared, "from bot.toml"),
            (self.own_referee, "as in its own referee"),
        ];
        clues
            .into_iter()
            .find_map(|(clue, reason)| Some(Choice { numbering: clue?, reason: reason.into() }))
    }
}

/// Reads a referee's two calls such as `spieler[0].register(this, 1)`.
pub(super) fn numbering_of_referee(text: &str) -> Option<Numbering> {
    let tokens = tokens(text);
    let registrations = tokens.windows(10).filter_map(|window| match *window {
        [_, index, "]", ".", "register", "(", "this", ",", number, ")"]
        | [_, _, index, ".", "register", "(", "this", ",", number, ")"] => {
            Some((index.chars().last().filter(char::is_ascii_digit), number))
        }
        _ => None,
    });
    let mut registrations: Vec<_> = registrations.take(2).collect();
    registrations.sort_by_key(|&(player, _)| player);
    match registrations[..] {
        [(_, "0"), (_, "1")] => Some(Numbering::Own),
        [(_, "1"), (_, "0")] => Some(Numbering::Swapped),
        _ => None,
    }
}

/// Finds out from the bot: first from the bids that it asks for, and where that leaves a doubt,
/// from how well it plays under each numbering.
pub(crate) fn choose_numbering<G: Game>(program: &Program, game: &G, clues: Clues) -> Choice {
    use Numbering::{Mixed, Own, Swapped};
    let choice = |numbering, reason: &str| Choice { numbering, reason: reason.into() };
    let Reads { plain, own, other } = reads(program, game);
    if !plain && !own {
        return choice(
            Own,
            if other { "it asks only for the other number's bid" } else { "it asks for no bids" },
        );
    }
    // A bot knows what it has bid, so if it asks for one bid only, it means the opponent's.
    let presumed = match clues.nearby_referee {
        _ if !other => choice(Swapped, "it asks only for its own number's bid"),
        Some(numbering) => choice(numbering, "as in the referee beside it"),
        None => choice(Own, "it asks for both bids, and no other numbering suits it better"),
    };
    let share = |numbering| trial(&program.with_argument(numbering), game).share();
    let (mut best, mut best_share) = (presumed.clone(), share(presumed.numbering));
    let rivals = [Own, Swapped].into_iter().chain((plain && other).then_some(Mixed));
    for numbering in rivals.filter(|&numbering| numbering != presumed.numbering) {
        let share = share(numbering);
        if share.low > best_share.high && share.value > best_share.value + CLEAR_LEAD {
            let (now, before) = (100.0 * share.value, 100.0 * best_share.value);
            let reason =
                format!("it won {now:.0}% of a trial, and {before:.0}% with {}", best.numbering);
            (best, best_share) = (Choice { numbering, reason }, share);
        }
    }
    best
}

/// A weak bot can gain a few points from wrong information by accident.
const CLEAR_LEAD: f64 = 0.05;
/// One opponent can be learned, one reacts, and one does neither.
const SPARRING_PARTNERS: [&str; 3] = ["rank", "menas", "random"];
const TRIAL_GAMES: u64 = 200;
/// For each set, so that a slow bot does not hold up the start.
const TRIAL_TIME: Duration = Duration::from_secs(2);

/// Which bids a bot asks for: with `letzterZug()`, by its own number, and by the other.
#[derive(Default)]
struct Reads {
    plain: bool,
    own: bool,
    other: bool,
}

/// Asked to, the host gives up each game in its last round, and names the calls as its reason.
fn reads<G: Game>(program: &Program, game: &G) -> Reads {
    let (sender, reports) = channel();
    for seat in 0..2 {
        let sender = sender.clone();
        let spy = Remote::new(program.with_argument("probe"), move |fault| {
            drop(sender.send(fault.output))
        });
        spar(game, Box::new(spy), seat, "random", 30);
    }
    let reports: Vec<String> = reports.try_iter().collect();
    let saw =
        |call| reports.iter().any(|report| report.starts_with("reads:") && report.contains(call));
    Reads { plain: saw("plain"), own: saw("own"), other: saw("other") }
}

fn trial<G: Game>(program: &Program, game: &G) -> Tally {
    let sets = SPARRING_PARTNERS.into_iter().flat_map(|partner| [(0, partner), (1, partner)]);
    let play = |(seat, partner)| {
        spar(game, Box::new(Remote::new(program.clone(), drop)), seat, partner, TRIAL_GAMES)
    };
    sets.map(play).fold(Tally::default(), std::ops::Add::add)
}

fn spar<G: Game>(game: &G, bot: Box<dyn Bot<G>>, seat: usize, partner: &str, games: u64) -> Tally {
    let partner = BotKind::named(partner).expect("a course bot plays Geier");
    let mut bots = vec![(partner.prepare)(game).fresh()];
    bots.insert(seat, bot);
    // These deals have nothing to do with a tournament's.
    let (seed, mut began) = (Seed::from(seat as u64), None);
    let in_time =
        |_: &Outcome, _: &Journal<G>| match began.get_or_insert_with(Instant::now).elapsed() {
            time if time < TRIAL_TIME => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        };
    on_one_core(|| {
        play_on_record(game, seed, bots.into_iter().map(|bot| (bot, Seed::from(2))), games, in_time)
            [seat]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_referee_shows_its_numbering_in_any_order() {
        let of = |calls| numbering_of_referee(&format!("class R {{ void f() {{ {calls} }} }}"));
        assert_eq!(of("s[0].register(this,0); s[1].register(this,1);"), Some(Numbering::Own));
        assert_eq!(of("p2.register(this, 1); p1.register(this, 0);"), Some(Numbering::Own));
        assert_eq!(of("s[0].register(this,1); s[1].register(this,0);"), Some(Numbering::Swapped));
        assert_eq!(of("eins.register(this, 1); zwei.register(this, 0);"), Some(Numbering::Swapped));
        assert_eq!(of("s[i].register(this, i);"), None);
    }
}
