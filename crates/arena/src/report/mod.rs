//! A finished tournament, and the files that show it.

mod page;
mod tables;

use std::path::Path;

use cardhall_core::{Estimate, Game, Seating};
use serde_json::{Value, json};

use crate::output::write;
use crate::sets::Played;
use crate::standings::by_lineup;
use crate::{Error, Format, Rejected, Standing};

/// The report, and the same figures for programs and spreadsheets.
pub const PUBLISHED: [&str; 4] = ["report.html", "results.json", "standings.csv", "pairings.csv"];
const VERSION: u32 = 1;

pub struct Results {
    pub game: &'static str,
    pub rules: Value,
    /// The one from which the rules were made.
    pub preset: Option<&'static str>,
    pub format: Format,
    /// Whether bots play alone, and are ranked by their mean score.
    pub alone: bool,
    /// Best first.
    pub standings: Vec<Standing>,
    /// For each of those, from 1. Equal results share a place.
    pub places: Vec<usize>,
    /// `meetings[a][b]` is how `a` did at the tables that it shared with `b`, in the order above.
    pub meetings: Vec<Vec<Option<Meeting>>>,
    pub rejected: Vec<Rejected>,
    pub games: u64,
    /// Into how many sets each line-up's games were cut.
    pub sets: u64,
    /// What a reader of the standings has to know.
    pub note: Option<String>,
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
        sets: u64,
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
        // Rounded, so that equal results stay equal whatever the order of their sums.
        let rank = |standing: &Standing| {
            let rating = standing.rating.map_or(0.0, |rating| rating.value);
            [merit(standing).value, rating].map(|value| -(value * 1e8).round() as i64)
        };
        ranked.sort_by_key(|(_, standing)| rank(standing));
        let place = |own| 1 + ranked.partition_point(|(_, other)| rank(other) < rank(own));
        let places = ranked.iter().map(|&(_, standing)| place(standing)).collect();
        let mut rows = vec![0; standings.len()];
        ranked.iter().enumerate().for_each(|(row, &(bot, _))| rows[bot] = row);

        let mut meetings = vec![vec![None; ranked.len()]; ranked.len()];
        for Played { lineup, result, .. } in played {
            for (&bot, own) in lineup.iter().zip(&result.bots) {
                for (&other, &ahead) in
                    lineup.iter().zip(&own.ahead).filter(|(other, _)| bot != **other)
                {
                    let meeting: &mut Meeting =
                        meetings[rows[bot]][rows[other]].get_or_insert_default();
                    meeting.games += own.tally.games();
                    meeting.ahead += f64::from(ahead);
                }
            }
        }
        let standings = ranked.into_iter().map(|(_, standing)| standing.clone()).collect();
        let (rules, games) = (json!(game), tables as u64 * format.games);
        Self {
            game: G::NAME,
            rules,
            preset: None,
            sets,
            format,
            alone,
            standings,
            places,
            meetings,
            rejected,
            games,
            note: None,
        }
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
        let player = |(standing, &place): (&Standing, &usize)| {
            let mut json = standing.json();
            json["place"] = place.into();
            json
        };
        json!({
            "version": VERSION,
            "game": self.game,
            "preset": self.preset,
            "rules": self.rules,
            "seats": self.format.seats,
            "games": self.games,
            "games_a_pairing": self.format.games,
            "sets_a_pairing": self.sets,
            "players": self.standings.iter().zip(&self.places).map(player).collect::<Value>(),
            "pairings": self.pairings().map(pairing).collect::<Value>(),
            "note": self.note,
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
