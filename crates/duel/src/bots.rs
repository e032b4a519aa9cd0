//! The built-in bots, by name.

use cardhall_core::{BotKind, Entrant};

use crate::{Champion, Duel, Greedy};

pub(crate) const ALL: &[BotKind<Duel>] = &[
    BotKind::RANDOM,
    BotKind::MCTS,
    BotKind {
        name: "greedy",
        about: "Makes the move that most improves life, board and hand, until none does.",
        prepare: |_| Entrant::copies_of(Greedy),
    },
    BotKind {
        name: "squire",
        about: "Plans whole turns, and often settles for one that is not its best.",
        prepare: |_| Entrant::new(Champion::squire),
    },
    BotKind {
        name: "blitz",
        about: "Plans whole turns by a learned evaluation, at thousands of games a second.",
        prepare: |_| Entrant::new(Champion::blitz),
    },
    BotKind {
        name: "champion",
        about: "Plans as blitz does, and tries its best turns against the likely replies.",
        prepare: |_| Entrant::new(|| Champion::with_budget(Champion::NODES)),
    },
];
