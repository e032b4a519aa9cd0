mod board;

use cardhall_core::{Game, Seat, View};
use cardhall_duel::{Duel, Move, Refusal, SyntaxError};
use cardhall_locale::{Language, Wording, say};

use crate::{Privacy, Reading, Scene, Screen, Vocabulary};

impl Screen for Duel {
    const PRIVACY: Privacy = Privacy::Hands;

    fn board(scene: Scene<'_, Self>) -> Vec<String> {
        board::draw(&scene)
    }

    /// Real moves serve as the examples, so that whatever is shown can be typed.
    fn offer(view: View<'_, Self>, language: Language) -> String {
        let moves = view.moves();
        let set = moves.creatures.lowest().zip(moves.free.lowest());
        let attack = moves.targets.lowest().zip(moves.attackers.lowest());
        let traitor = moves.traitors.lowest().filter(|_| !moves.victims.is_empty());
        let examples = [
            set.map(|(card, slot)| Move::Set { card, slot }),
            attack.map(|(target, with)| Move::Attack { target, with }),
            moves.spells.lowest().or(traitor).map(|card| Move::Cast { card }),
            Some(Move::Finish),
            (moves.hand_size > 0).then_some(Move::Sacrifice { card: 1 }),
        ];
        let words = Vocabulary::of::<Self>(language);
        let examples: Vec<_> =
            examples.iter().flatten().map(|mv| words.shown(&mv.to_string())).collect();
        say!(language, offer_duel, examples = examples.join(" · "))
    }

    fn help(&self, language: Language) -> String {
        say!(language, help_duel)
    }

    fn words(language: Language) -> String {
        say!(language, words_duel)
    }

    fn stats(scene: Scene<'_, Self>) -> Vec<String> {
        let (language, game) = (scene.narrator.language, scene.narrator.game);
        let deck = |seat: Seat| {
            let deck = &game.decks()[seat.index()];
            say!(
                language,
                plays_deck,
                name = scene.narrator.name(seat),
                deck = deck.name.as_str(),
                cards = deck.deck.cards().len()
            )
        };
        let graves = scene.own.into_iter().flat_map(|own| own.graveyard.iter().rev());
        let graves: Vec<_> = graves.map(|&card| game.card(card).name.as_str()).collect();
        let graveyard =
            say!(language, own_graveyard, count = graves.len(), cards = graves.join(", "));
        let sides = [scene.seat.opponent(), scene.seat]
            .map(|seat| [deck(seat), board::status(&scene, seat)]);
        sides.concat().into_iter().chain([textwrap::fill(&graveyard, scene.width)]).collect()
    }

    fn read(view: View<'_, Self>, language: Language, line: &str) -> Reading<Move> {
        let casts_traitor = |text: &str| match Move::parse(text) {
            Ok(mv) => Duel::check(view, mv) == Err(Refusal::TraitorNeedsTarget),
            Err(_) => false,
        };
        let unfinished = |question| Reading::Unfinished { so_far: line.into(), question };
        let (moves, (first_words, last_word)) =
            (view.moves(), line.rsplit_once(' ').unwrap_or_default());
        match (Move::parse(line), last_word.parse()) {
            (Ok(_), _)
                if casts_traitor(line) && (moves.victims.is_empty() || moves.free.is_empty()) =>
            {
                Reading::Mistake(view.game.refuse(language, Refusal::TraitorNeedsTarget))
            }
            (Ok(_), _) if casts_traitor(line) => unfinished(say!(language, ask_target)),
            (Ok(mv), _) => Reading::Move(mv),
            (_, Ok(slot)) if casts_traitor(first_words) => match moves.victims.contains(slot) {
                true => unfinished(say!(language, ask_slot)),
                false => Reading::Mistake(view.game.refuse(language, Refusal::NoTarget { slot })),
            },
            (Err(SyntaxError::UnknownVerb), _) => Reading::Unknown,
            (Err(_), _) => Reading::Mistake(say!(language, duel_usage)),
        }
    }
}
