use cardhall_core::{
    Bot, BotKind, Entrant, FastChance, Game, Match, Observer, Outcome, Random, Tally, View,
};
use cardhall_geier::{Bid, Champion, Event, Geier, Nash, Rank, Ties};

fn built_in(name: &str, game: &Geier) -> Entrant<Geier> {
    (BotKind::named(name).unwrap().prepare)(game)
}

fn against(game: &Geier, others: Vec<Entrant<Geier>>, games: u64) -> Tally {
    let entrants = [vec![built_in("champion", game)], others].concat();
    Match::new(game, entrants, games, 1.into()).unwrap().play(|_| {})[0]
}

/// Bids one more than seat 0 did for the same prize in the last game.
#[derive(Clone, Default)]
struct Outbidder {
    last: [u8; 15],
    prize: usize,
}

impl Bot<Geier> for Outbidder {
    fn choose(&mut self, view: View<'_, Geier>, _: &mut FastChance) -> Bid {
        self.prize = view.open.prize.into();
        let hand = view.moves().0;
        Bid(hand.iter().find(|&bid| bid > self.last[self.prize]).unwrap_or(hand.get(0)))
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<Geier>> {
        Some(self)
    }
}

impl Observer<Geier> for Outbidder {
    fn observe(&mut self, event: &Event) {
        if let Event::Revealed { bids, .. } = event {
            self.last[self.prize] = bids[0].0;
        }
    }
}

/// Plays as `rank` for twenty games, and then takes the bid that beats the best answer to it.
struct Trapper {
    games: u32,
}

impl Bot<Geier> for Trapper {
    fn choose(&mut self, view: View<'_, Geier>, chance: &mut FastChance) -> Bid {
        let usual = Rank.choose(view, chance);
        let hand = view.moves().0;
        let trap = Bid(hand.iter().find(|&bid| bid > usual.0 + 1).unwrap_or(hand.get(0)));
        if self.games < 20 { usual } else { trap }
    }

    fn observer(&mut self) -> Option<&mut dyn Observer<Geier>> {
        Some(self)
    }
}

impl Observer<Geier> for Trapper {
    fn observe(&mut self, _: &Event) {}

    fn game_ends(&mut self, _: &Outcome) {
        self.games += 1;
    }
}

#[test]
fn it_learns_to_beat_menas_within_a_short_set() {
    let game = Geier::preset("course").unwrap();
    assert!(against(&game, vec![built_in("menas", &game)], 100).share().value > 0.9);
}

#[test]
fn it_sees_through_opponents_who_adapt() {
    let game = Geier::preset("course").unwrap();
    for opponent in [Entrant::new(Outbidder::default), Entrant::new(|| Trapper { games: 0 })] {
        assert!(against(&game, vec![opponent], 80).share().value > 0.8);
    }
}

#[test]
fn it_falls_back_against_an_opponent_who_cannot_be_exploited() {
    // Nash solves a game of five cards exactly.
    let game = Geier::new(vec![-1, 1, 2, 3, 4], Ties::Carry).unwrap();
    let share = against(&game, vec![built_in("nash", &game)], 1000).share();
    assert!(share.value > 0.46, "{share:?}");
}

#[test]
fn its_first_game_is_the_one_that_nash_plays() {
    let game = Geier::preset("course").unwrap();
    for seed in 0..3 {
        let play = |bot| {
            let contest = Match::new(&game, vec![bot, Entrant::copies_of(Random)], 1, seed.into());
            contest.unwrap().play(|_| {})
        };
        let (one, other) = (game.clone(), game.clone());
        let champion = play(Entrant::new(move || Champion::new(&one)));
        assert_eq!(champion, play(Entrant::new(move || Nash::new(&other))));
    }
}

#[test]
fn it_takes_half_again_an_even_share_at_a_full_table() {
    let game = Geier::preset("published").unwrap();
    let others = ["menas", "rank", "random", "random"].map(|name| built_in(name, &game));
    assert!(against(&game, others.into(), 60).share().value > 0.3);
}

#[test]
fn it_plays_legally_under_the_most_extreme_rules() {
    let largest = (0..31).map(|rank| if rank % 2 == 0 { 1_000_000 } else { -1_000_000 }).collect();
    for prizes in [vec![1], vec![0, 0], vec![0; 4], vec![-3, -2, -1], largest] {
        for (ties, seats) in [(Ties::Carry, 2), (Ties::Cancel, 5), (Ties::Discard, 3)] {
            let game = Geier::new(prizes.clone(), ties).unwrap();
            let tally = against(&game, vec![Entrant::copies_of(Random); seats - 1], 3);
            assert_eq!((tally.games(), tally.forfeits), (3, 0));
        }
    }
}
