//! What the suite measures. A new feature adds its lines here.

use crate::library;

/// One measurement: most often a `cardhall` command line.
pub struct Case {
    pub name: &'static str,
    /// `BOT` stands for a trivial compiled bot, `OUT` for an empty folder, and `@NAME` for one of
    /// the files in `inputs.rs`.
    pub arguments: &'static str,
    pub figure: Figure,
    /// The name of the program in the peers' folder that does the same work.
    pub peer: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// This many games or rounds, divided by the life of the process.
    Rate(f64),
    /// The life of the process.
    Life,
    /// The seconds that a call into the crates gives.
    Call(fn() -> anyhow::Result<f64>),
    /// The time that a card room takes over a request; see `browser.rs`.
    Request,
    /// The `seconds` that the command reports with `--json`.
    Seconds,
    /// The time from starting the process to its first prompt.
    FirstPrompt,
    /// The rate that the Python package's `speed.py` prints for these arguments.
    PythonRate,
    /// The seconds that it prints.
    PythonSeconds,
}

const fn case(name: &'static str, arguments: &'static str, figure: Figure) -> Case {
    Case { name, arguments, figure, peer: None }
}

impl Case {
    const fn beside(self, peer: &'static str) -> Self {
        Self { peer: Some(peer), ..self }
    }
}

/// The one peer that the suite brings along.
pub const BARE_PIPES: &str = "bare-pipes";

use Figure::{Call, FirstPrompt, Life, PythonRate, PythonSeconds, Rate, Request, Seconds};

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    case("match/simple", "match blackjack random random --rules simple --games 5e6 --threads 1", Rate(1e7)).beside("blackjack-random"),
    case("match/simple-2-threads", "match blackjack random random --rules simple --games 5e6 --threads 2", Rate(1e7)),
    case("match/vegas", "match blackjack random random --rules vegas --games 2e6 --threads 1", Rate(4e6)),
    case("match/geier", "match geier random random --games 2e6 --threads 1", Rate(2e6)).beside("geier-random"),
    case("match/geier-2-threads", "match geier random random --games 2e6 --threads 2", Rate(2e6)),
    case("match/goofspiel", "match geier random random --rules goofspiel --cards 15 --games 2e6 --threads 1", Rate(2e6)).beside("goofspiel-random"),
    case("match/geier-5-seats", "match geier menas menas-original rank random random --rules published --games 5e5 --threads 1", Rate(5e5)),
    case("match/nash", "match geier nash random --games 5000 --threads 1", Rate(5e3)),
    case("match/nash-31-cards", "match geier nash random --cards 31 --games 500 --threads 1", Rate(5e2)),
    case("match/nash-5-seats", "match geier nash menas rank random random --rules published --games 5000 --threads 1", Rate(5e3)),
    case("match/duel", "match duel random random --games 2e5 --threads 1", Rate(2e5)).beside("duel-random"),
    case("match/duel-2-threads", "match duel random random --games 2e5 --threads 2", Rate(2e5)),
    case("match/duel-greedy", "match duel greedy greedy --deck swarm --deck crypt --games 1e4 --threads 1", Rate(1e4)),
    case("match/duel-blitz", "match duel blitz blitz --games 4000 --threads 1", Rate(4e3)),
    case("match/duel-champion", "match duel champion champion --deck swarm --deck crypt --games 40 --threads 1", Rate(40.0)),
    case("match/one-game", "match duel greedy greedy --games 1 --json", Seconds),
    case("match/basic", "match blackjack basic --rules vegas --games 4e6 --threads 1", Rate(4e6)),
    case("match/perfect", "match blackjack perfect --rules vegas --games 3e4 --threads 1", Rate(3e4)),
    case("match/perfect-fresh-shoe", "match blackjack perfect --rules sevens --games 1e6 --threads 1", Rate(1e6)),
    case("edge/vegas", "blackjack edge --rules vegas --threads 1 --json", Seconds).beside("edge-vegas"),
    case("edge/one-deck", "blackjack edge --rules vegas --decks 1 --threads 1 --json", Seconds).beside("edge-one-deck"),
    case("edge/depleted", "blackjack edge --rules vegas --shoe 14,10,10,9,9,10,12,12,12,58 --threads 1 --json", Seconds).beside("edge-depleted"),
    case("edge/26-cards", "blackjack edge --rules vegas --shoe 2,2,2,2,2,2,2,2,2,8 --threads 1 --json", Seconds).beside("edge-26-cards"),
    case("edge/no-splits", "blackjack edge --rules vegas --max-hands 1 --threads 1 --json", Seconds).beside("edge-no-splits"),
    case("edge/one-deck-no-splits", "blackjack edge --rules vegas --decks 1 --max-hands 1 --threads 1 --json", Seconds).beside("edge-one-deck-no-splits"),
    case("edge/eight-hands", "blackjack edge --rules vegas --max-hands 8 --resplit-aces --hit-split-aces --threads 1 --json", Seconds),
    case("edge/rules-and-removal", "blackjack edge --rules vegas --rule-worth --removal --threads 1 --json", Seconds),
    case("hand/slowest", "blackjack hand A,A --up A --rules vegas --max-hands 8 --resplit-aces --hit-split-aces --json", Seconds),
    case("chart/vegas", "blackjack chart --rules vegas --threads 1 --json", Seconds),
    case("simulate/flat", "blackjack simulate --rules vegas --rounds 3e8 --threads 1", Rate(3e8)).beside("simulate-flat"),
    case("simulate/hilo", "blackjack simulate --rules vegas --count hilo --ramp 2:4,3:7,4:10 --indices tests/samples/illustrious-18-v1.toml --rounds 3e8 --threads 1", Rate(3e8)).beside("simulate-hilo"),
    case("simulate/flat-long", "blackjack simulate --rules vegas --rounds 1e9 --threads 1", Rate(1e9)),
    case("simulate/flat-long-2-threads", "blackjack simulate --rules vegas --rounds 1e9 --threads 2", Rate(1e9)),
    case("simulate/sevens", "blackjack simulate --rounds 1e8 --threads 1", Rate(1e8)),
    case("simulate/every-option", "blackjack simulate --rules european --decks 8 --soft17 hit --surrender early --max-hands 8 --resplit-aces --hit-split-aces --count halves --insure-at 3 --sit-out-below -1 --rounds 1e8 --threads 1", Rate(1e8)),
    case("simulate/7-seats", "blackjack simulate --rules vegas --seats 7 --count ko --insure-at 3 --rounds 3e7 --threads 1", Rate(3e7)),
    case("simulate/7-seats-1-deck", "blackjack simulate --rules vegas --decks 1 --seats 7 --count zen --insure-at 5 --surrender early --rounds 2e7 --threads 1", Rate(2e7)),
    case("simulate/small", "blackjack simulate --rules vegas --rounds 1000 --json", Seconds),
    case("simulate/indices", "blackjack indices --rules vegas --threads 2 --json", Seconds),
    case("arena/geier", "match geier BOT BOT --games 6000 --threads 1", Rate(6e3)).beside(BARE_PIPES),
    case("arena/geier-2-threads", "match geier BOT BOT --games 12000 --threads 2", Rate(12e3)),
    case("arena/blackjack", "match blackjack BOT --games 4e4 --threads 1", Rate(4e4)),
    case("arena/duel", "match duel BOT BOT --games 1000 --threads 1", Rate(1e3)),
    case("arena/one-game", "match geier BOT random --games 1 --json", Seconds),
    case("arena/tournament", "tournament geier BOT BOT BOT rank menas --games 1000 --threads 2 --out OUT", Rate(1e4)),
    case("solve/goofspiel-8", "geier solve --rules goofspiel --cards 8 --objective points --threads 1 --json", Seconds).beside("solve-goofspiel-8"),
    case("solve/goofspiel-11", "geier solve --rules goofspiel --cards 11 --objective points --threads 1 --json", Seconds),
    case("solve/goofspiel-11-2-threads", "geier solve --rules goofspiel --cards 11 --objective points --threads 2 --json", Seconds),
    case("solve/goofspiel-8-win", "geier solve --rules goofspiel --cards 8 --threads 1 --json", Seconds),
    case("solve/carry-10", "geier solve --cards 10 --objective points --threads 1 --json", Seconds),
    case("solve/carry-9-win", "geier solve --cards 9 --threads 1 --json", Seconds),
    case("solve/position-5", "geier solve --mine 2,3,4,5,10 --theirs 1,3,4,6,10 --prize 6 --left=-2,3,7,9 --lead 5 --threads 1 --json", Seconds),
    case("solve/position-8", "geier solve --mine 1,4,5,7,9,10,11,12 --theirs 1,4,7,8,9,11,12,13 --prize=-1 --left=-5,-4,-3,-2,1,3,8 --pot 5 --lead=-8 --threads 1 --json", Seconds),
    case("solve/position-9", "geier solve --mine 2,3,4,8,9,11,12,13,14 --theirs 2,3,4,5,9,10,11,13,14 --prize 1 --left=-5,-3,-2,-1,2,4,6,8 --lead=-6 --threads 1 --json", Seconds),
    case("solve/estimate-15", "geier solve --mine 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 --theirs 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 --prize 10 --left=-5,-4,-3,-2,-1,1,2,3,4,5,6,7,8,9 --json", Seconds),
    case("python/blackjack-beside-jax", "vector blackjack simple 1024", PythonRate).beside("env-jax"),
    case("python/blackjack-beside-pool", "vector blackjack simple 1024", PythonRate).beside("env-envpool"),
    case("python/vegas", "vector blackjack vegas 1024", PythonRate),
    case("python/geier", "vector geier course 1024", PythonRate),
    case("python/geier-64", "vector geier course 64", PythonRate),
    case("python/geier-16384", "vector geier course 16384", PythonRate),
    case("python/duel", "vector duel course 1024", PythonRate),
    case("python/geier-self-play", "self-play geier course 1024", PythonRate),
    case("python/duel-self-play", "self-play duel course 1024", PythonRate),
    case("python/single", "single blackjack simple", PythonRate).beside("env-single"),
    case("python/edge-vegas", "edge", PythonSeconds),
    case("python/simulate-3e8", "simulate", PythonSeconds),
    case("python/solve-carry-10", "solve", PythonSeconds),
    case("match/geier-champion", "match geier champion menas --games 1000 --set-size 500 --threads 1", Rate(1e3)),
    case("match/geier-champion-largest", "match geier champion menas rank hunch random --cards 31 --games 20 --threads 1", Life),
    case("review/blackjack-200-moves", "replay @blackjack-200-moves --review", Life),
    case("review/blackjack-2000-moves", "replay @blackjack-2000-moves --review", Life),
    case("review/geier", "replay @geier --review", Life),
    case("review/geier-31-cards", "replay @geier-31-cards --review", Life),
    case("review/geier-31-cards-5-seats", "replay @geier-31-cards-5-seats --review", Life),
    case("review/duel", "replay @duel --review", Life),
    case("review/duel-300-cards", "replay @duel-300-cards --review", Life),
    case("replay/blackjack-2000-moves", "replay @blackjack-2000-moves", Life),
    case("resume/blackjack-2000-moves", "resume @blackjack-2000-moves", FirstPrompt),
    case("deck/check-300-cards", "duel check @deck-300-cards", Life),
    case("deck/champion-300-cards", "match duel champion greedy --deck @deck-300-cards --games 10 --threads 1", Life),
    case("deck/champion-30-cards", "match duel champion greedy --deck @deck --games 10 --threads 1", Life),
    case("library/play-2000-moves", "", Call(library::play::<2000>)),
    case("library/play-20000-moves", "", Call(library::play::<20000>)),
    case("library/restore-2000-moves", "", Call(library::save_and_restore::<2000>)),
    case("library/restore-20000-moves", "", Call(library::save_and_restore::<20000>)),
    case("library/hint-blackjack", "", Call(library::blackjack_hint)),
    case("library/hint-geier-31-cards", "", Call(library::geier_hint::<2>)),
    case("library/hint-geier-5-seats", "", Call(library::geier_hint::<5>)),
    case("library/hint-duel", "", Call(library::duel_hint::<1>)),
    case("library/hint-duel-300-cards", "", Call(library::duel_hint::<10>)),
    case("browser/lobby", "get /", Request),
    case("browser/chart", "get /strategy?rules=european&decks=3&surrender=early", Request),
    case("browser/open-blackjack", "open blackjack", Request),
    case("browser/open-geier", "open geier level=hard", Request),
    case("browser/open-duel", "open duel level=hard", Request),
    case("browser/hint-blackjack", "hint blackjack", Request),
    case("browser/hint-geier", "hint geier cards=31", Request),
    case("browser/replay-200-moves", "upload @blackjack-200-moves replay", Request),
    case("browser/replay-2000-moves", "upload @blackjack-2000-moves replay", Request),
    case("browser/review-200-moves", "upload @blackjack-200-moves review", Request),
    case("browser/review-2000-moves", "upload @blackjack-2000-moves review", Request),
    case("browser/review-geier", "upload @geier review", Request),
    case("browser/review-duel", "upload @duel review", Request),
    case("match/duel-mcts", "match duel mcts greedy --games 20 --seed 1 --threads 1", Rate(20.0)),
    case("balance/deck", "duel balance crypt --seed 1 --threads 2 --json", Seconds),
    case("balance/matrix", "duel balance wildwood swarm crypt --seed 1 --threads 1", Rate(15e3)),
    case("prompt/blackjack", "play blackjack", FirstPrompt),
    case("prompt/geier", "play geier", FirstPrompt),
    case("prompt/duel", "play duel --seed 2", FirstPrompt),
];
