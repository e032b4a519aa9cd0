use cardhall_core::{Seat, View};
use cardhall_geier::{Bid, Geier, Open, Prize, Refusal};
use cardhall_locale::geier::{animal, signed, who_takes};
use cardhall_locale::{Language, Narrator, Wording, say};

use crate::style::{self, BLACK_INK, BOLD, FAINT, GREEN_INK, PLAIN, RED_INK, by_sign, pad, paint};
use crate::{Privacy, Reading, Scene, Screen};

const PRIZE_WIDTH: usize = 11;
const LONGEST_NAME: usize = 16;

impl Screen for Geier {
    const PRIVACY: Privacy = Privacy::Moves;

    fn board(scene: Scene<'_, Self>) -> Vec<String> {
        let Scene { narrator, open, seat, own, width } = scene;
        if open.due.is_empty() {
            return standings(narrator, open, width);
        }
        let (language, game) = (narrator.language, narrator.game);
        let list = |label: String, ranks| {
            let prizes: Vec<_> =
                game.prizes_of(ranks).map(|prize| paint(by_sign(prize), signed(prize))).collect();
            let text = format!("{label}  {}", prizes.join(" "));
            let lines =
                textwrap::wrap(&text, width - PRIZE_WIDTH - 4).into_iter().map(String::from);
            lines.filter(|_| !prizes.is_empty()).collect::<Vec<_>>()
        };
        let stake = paint(by_sign(open.stake).bold(), signed(open.stake));
        let facts = [
            vec![paint(
                BOLD,
                say!(language, round_of, round = open.round(game), rounds = game.cards()),
            )],
            vec![format!(
                "{} {stake}. {}",
                say!(language, at_stake),
                who_takes(language, open.stake)
            )],
            list(say!(language, carried_label), open.carried),
            vec![String::new()],
            list(say!(language, prizes_left), open.face_down),
        ];
        let prize = prize_card(language, game.prizes()[usize::from(open.prize)]);
        let hand = open.hands[seat.index()].iter().filter(|_| own.is_some());
        let hand = hand.map(|bid| style::card(BLACK_INK, &[format!("{bid:>2}")])).collect();
        [
            style::beside(&[prize, facts.concat()], 2),
            standings(narrator, open, width),
            style::flow(hand, 1, width),
        ]
        .concat()
    }

    fn offer(_: View<'_, Self>, language: Language) -> String {
        say!(language, offer_bid)
    }

    fn help(&self, language: Language) -> String {
        say!(language, help_geier)
    }

    fn words(language: Language) -> String {
        say!(language, words_geier)
    }

    fn stats(scene: Scene<'_, Self>) -> Vec<String> {
        standings(scene.narrator, scene.open, scene.width)
    }

    fn read(view: View<'_, Self>, language: Language, line: &str) -> Reading<Bid> {
        match Reading::text_form(line) {
            Reading::Unknown if line.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                Reading::Mistake(
                    view.game.refuse(language, Refusal::NoSuchBid { highest: view.game.cards() }),
                )
            }
            reading => reading,
        }
    }
}

fn prize_card(language: Language, prize: Prize) -> Vec<String> {
    let (ink, picture) = if prize < 0 { (RED_INK, r"/^\(ov)/^\") } else { (GREEN_INK, "<:3 )~~") };
    let (value, animal) = (signed(prize), animal(language, prize));
    let rows = [
        format!("{value:<PRIZE_WIDTH$}"),
        format!("{picture:^PRIZE_WIDTH$}"),
        format!("{animal:^PRIZE_WIDTH$}"),
        format!("{value:>PRIZE_WIDTH$}"),
    ];
    style::card(ink, &rows)
}

/// Each seat's score and bids. A bid keeps its column, so that hands are easy to compare.
fn standings(narrator: Narrator<'_, Geier>, open: &Open, width: usize) -> Vec<String> {
    let (language, playing) = (narrator.language, !open.due.is_empty());
    let score_label = say!(language, score_label);
    let score_width = style::width(&score_label);
    let sealed = say!(language, sealed);
    let name_width = narrator.players.iter().map(|player| style::width(player.name.as_str())).max();
    let taken = name_width.unwrap_or(0).min(LONGEST_NAME) + score_width + style::width(&sealed) + 6;
    let mut names = vec![String::new()];
    let mut scores = vec![paint(FAINT, score_label)];
    let mut bids = vec![paint(FAINT, say!(language, bids_left))];
    let mut marks = vec![String::new()];
    for seat in Seat::all(open.hands.len()) {
        names.push(paint(BOLD, style::clip(narrator.name(seat), LONGEST_NAME)));
        scores.push(paint(BOLD, format!("{:>score_width$}", open.scores[seat.index()])));
        let held = |bid: u8| match open.hands[seat.index()].contains(bid) {
            true => paint(PLAIN, bid),
            false => paint(FAINT, pad("·", bid.to_string().len())),
        };
        let row = (1..=narrator.game.cards()).filter(|_| playing).map(|bid| vec![held(bid)]);
        let rows = style::flow(row.collect(), 1, width.saturating_sub(taken));
        marks.push(if open.due.contains(seat) { String::new() } else { paint(FAINT, &sealed) });
        bids.extend(if playing { rows } else { vec![String::new()] });
        for column in [&mut names, &mut scores, &mut marks] {
            column.resize(bids.len(), String::new());
        }
    }
    let columns = [names, scores, bids, marks];
    style::beside(&columns[..if playing { 4 } else { 2 }], 2)
}
