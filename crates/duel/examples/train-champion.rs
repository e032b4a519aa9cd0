//! Rebuilds the weights of `champion`: see docs/duel-bots.md.

const GAMES: u64 = 1_600_000;
const REPORTS: u64 = 20;

fn main() -> std::io::Result<()> {
    let weights = cardhall_duel::train_champion(GAMES, 1.into(), |games, error| {
        if games % (GAMES / REPORTS) == 0 {
            eprintln!("{games} of {GAMES} games, error {error:.4}");
        }
    });
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/champion/weights.bin"), weights)
}
