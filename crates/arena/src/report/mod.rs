//! A finished tournament, and the files that show it.

mod page;
mod tables;

use std::path::Path;

use cardhall_core::{Estimate, Game, Seating};
use serde_json::{Value, json};

use crate::sets::Played;
use crate::standings::by_lineup;
use crate::tournament::write;
use crate::{Error, Format, Rejected, Standing};

/// The report, and the same figures for programs and spreadsheets.
pub const PUBLISHED: [&str; 4] = ["report.html", "results.json", "standings.csv", "pairings.csv"];
const VERSION: u32 = 1;

pub struct Results {
    pub game: &'static str,
    pub rules: Value,
    pub format: Format,
    /// Whether bots play alone, and are ranked by their mean score.
    pub alone: bool,
    /// Best first.
    pub standings: Vec<Standing>,
    /// `meetings[a][b]` is how `a` did at the tables that it shared with `b`, by their places above.
    pub meetings: Vec<Vec<Option<Meeting>>>,
    pub rejected: Vec<Rejected>,
    pub games: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Meeting {
    pub games: u64,
    /// The games in which the one finished ahead of the other, and half of their ties.
    pub ahead: f64,
}

impl Meeting {
    pub fn share(self) -> f64 {
        self.ahead / self.games as f64
    }
}

impl Results {
    pub(crate) fn new<G: Game>(
        game: &G,
        format: Format,
        standings: Vec<Standing>,
        played: &[Played],
        rejected: Vec<Rejected>,
    ) -> Self {
        let alone = G::SEATING == Seating::Alone;
        let tables = by_lineup(played).len();
        // Shares compare only if everyone has met the same field.
        let all_tables = (0..format.seats)
            .fold(1.0, |ways, taken| ways * (standings.len() - taken) as f64 / (taken + 1) as f64);
        let merit = |standing: &Standing| -> Estimate {
            match standing.rating {
                None => standing.mean_score,
                Some(rating) if (tables as f64) < all_tables.round() => rating,
                Some(_) => standing.share,
            }
        };
        let mut ranked: Vec<_> = standings
            .iter()
            .enumerate()
            .filter(|(_, standing)| standing.tally.games() > 0)
            .collect();
        ranked.sort_by(|(_, a), (_, b)| merit(b).value.total_cmp(&merit(a).value));
        let mut places = vec![0; standings.len()];
        ranked.iter().enumerate().for_each(|(place, &(bot, _))| places[bot] = place);

        let mut meetings = vec![vec![None; ranked.len()]; ranked.len()];
        for Played { lineup, result, .. } in played {
            for (&bot, own) in lineup.iter().zip(&result.bots) {
                for (&other, &ahead) in
                    lineup.iter().zip(&own.ahead).filter(|(other, _)| bot != **other)
                {
                    let meeting: &mut Meeting =
                        meetings[places[bot]][places[other]].get_or_insert_default();
                    meeting.games += own.tally.games();
                    meeting.ahead += f64::from(ahead);
                }
            }
        }
        let standings = ranked.into_iter().map(|(_, standing)| standing.clone()).collect();
        let (rules, games) = (json!(game), tables as u64 * format.schedule.games);
        Self { game: G::NAME, rules, format, alone, standings, meetings, rejected, games }
    }

    /// Each two bots that have met, in both orders.
    fn pairings(&self) -> impl Iterator<Item = (&Standing, &Standing, Meeting)> {
        self.standings.iter().zip(&self.meetings).flat_map(|(bot, row)| {
            self.standings
                .iter()
                .zip(row)
                .filter_map(move |(other, meeting)| Some((bot, other, (*meeting)?)))
        })
    }

    pub fn json(&self) -> Value {
        let pairing = |(bot, other, meeting): (&Standing, &Standing, Meeting)| json!({ "bot": bot.profile.name, "opponent": other.profile.name, "games": meeting.games, "share": meeting.share() });
        json!({
            "version": VERSION,
            "game": self.game,
            "rules": self.rules,
            "seats": self.format.seats,
            "games": self.games,
            "games_a_pairing": self.format.schedule.games,
            "players": self.standings.iter().map(Standing::json).collect::<Value>(),
            "pairings": self.pairings().map(pairing).collect::<Value>(),
            "not_playing": self.rejected,
        })
    }

    /// Writes the files in [`PUBLISHED`].
    pub fn publish(&self, folder: &Path) -> Result<(), Error> {
        let texts = [
            page::html(self),
            self.json().to_string(),
            tables::standings(self),
            tables::pairings(self),
        ];
        PUBLISHED
            .into_iter()
            .zip(texts)
            .try_for_each(|(name, text)| write(&folder.join(name), &text))
    }
}
