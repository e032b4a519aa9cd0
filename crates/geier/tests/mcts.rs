use cardhall_core::{Entrant, Game, Match, Mcts, Random};
use cardhall_geier::Geier;

#[test]
fn the_generic_search_beats_chance_with_sealed_bids_at_every_table() {
    let game = Geier::preset("course").unwrap();
    for seats in Geier::SEATS {
        let mut entrants = vec![Entrant::copies_of(Random); seats];
        entrants[0] = Entrant::new(|| Mcts::new(150));
        let tally = Match::new(&game, entrants, 60, 1.into()).unwrap().play(|_| {})[0];
        assert!(tally.share().low > 1.0 / seats as f64, "{seats} seats: {tally:?}");
    }
}
