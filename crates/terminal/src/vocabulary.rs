//! Commands in the player's language. A typed line is put into English before it is read, so each
//! grammar exists once. The words stand in `commands.ftl`.

use cardhall_locale::{Language, say};

use crate::Screen;

pub struct Vocabulary(Vec<Phrase>);

/// One way to say an English word.
struct Phrase {
    english: String,
    /// A linking word keeps its place, and a verb goes first.
    is_link: bool,
    written: String,
    folded: Vec<String>,
}

/// Text without case, accents and apostrophes. An umlaut may also be typed as in `aufhoeren`.
pub fn fold(text: &str) -> String {
    let plain = deunicode::deunicode(text).to_lowercase().replace(['\'', '`'], "");
    plain.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

impl Vocabulary {
    /// The words of a table.
    pub fn of<G: Screen>(language: Language) -> Self {
        Self::with(language, &G::words(language))
    }

    /// The common words, and `own` ones that win over them.
    pub fn with(language: Language, own: &str) -> Self {
        let common = say!(language, words_common);
        let lines = own.lines().chain(common.lines()).filter_map(|line| line.split_once(':'));
        let phrases = lines.flat_map(|(english, phrases)| {
            phrases.split(',').map(move |phrase| Phrase {
                english: english.trim_start_matches('+').into(),
                is_link: english.starts_with('+'),
                written: phrase.trim().into(),
                folded: phrase.split_whitespace().map(fold).collect(),
            })
        });
        Self(phrases.collect())
    }

    /// `bet 50` for `50 setzen`. What it does not know stays as it is.
    pub fn to_english(&self, line: &str) -> String {
        let words: Vec<_> = line.split_whitespace().collect();
        let folded: Vec<_> = words.iter().copied().map(fold).collect();
        let (mut verbs, mut rest, mut at) = (Vec::new(), Vec::new(), 0);
        while at < words.len() {
            let matches = self.0.iter().filter(|phrase| folded[at..].starts_with(&phrase.folded));
            // The longest, and of equals the first.
            let found = matches.rev().max_by_key(|phrase| phrase.folded.len());
            match found {
                Some(link @ Phrase { is_link: true, .. }) => rest.push(link.english.as_str()),
                Some(verb) => verbs.push(verb.english.as_str()),
                None => rest.push(words[at]),
            }
            at += found.map_or(1, |phrase| phrase.folded.len());
        }
        verbs.extend(rest.into_iter().filter(|word| !word.is_empty()));
        // An empty line has a meaning of its own.
        if verbs.is_empty() { line.into() } else { verbs.join(" ") }
    }

    /// An English command as screens show it.
    pub fn shown(&self, command: &str) -> String {
        let phrase = |word: &str| self.0.iter().find(|phrase| phrase.english == word);
        let word = |word| phrase(word).map_or(word, |phrase| phrase.written.as_str());
        command.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    /// Each English command, and its form on the screen.
    pub fn completions(&self, commands: impl IntoIterator<Item = String>) -> Vec<String> {
        commands.into_iter().flat_map(|command| [self.shown(&command), command]).collect()
    }
}

#[cfg(test)]
mod tests {
    use cardhall_blackjack::{Blackjack, Money, Move};
    use cardhall_duel::Duel;
    use cardhall_locale::Wording;

    use super::*;
    use crate::command::Command;

    #[test]
    fn what_screens_call_a_blackjack_move_is_that_move() {
        use Move::*;
        let amount = Money::euros(25);
        for language in Language::all() {
            let words = Vocabulary::of::<Blackjack>(language);
            for mv in
                [Bet(amount), Leave, Insure(amount), Decline, Hit, Stand, Double, Split, Surrender]
            {
                for name in [Blackjack::move_name(language, mv), words.shown(&mv.to_string())] {
                    for typed in [name.to_uppercase(), deunicode::deunicode(&name)] {
                        assert_eq!(words.to_english(&typed).parse(), Ok(mv), "{typed}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_first_column_of_the_help_can_be_typed() {
        for language in Language::all() {
            let words = Vocabulary::of::<Duel>(language);
            let typed = |help: String| -> Vec<_> {
                let columns = help.lines().filter_map(|line| line.split_once("  "));
                columns
                    .map(|(forms, _)| words.to_english(forms.split(',').next().unwrap()))
                    .collect()
            };
            let moves = [
                "set 2 to 5",
                "attack 3 with 5",
                "attack 0 with 5",
                "cast 2",
                "sacrifice 2",
                "finish",
            ];
            assert_eq!(typed(say!(language, help_duel)), moves);
            let mut commands = typed(say!(language, help_common));
            commands.push("help".into());
            assert!(Command::WORDS.iter().all(|word| commands.iter().any(|typed| typed == word)));
        }
    }

    #[test]
    fn word_order_and_spelling_are_free_where_the_meaning_is_clear() {
        let [duel, blackjack] = [Vocabulary::of::<Duel>, Vocabulary::of::<Blackjack>]
            .map(|words| words(Language::German));
        assert_eq!(duel.to_english("3 mit 5 angreifen"), "attack 3 with 5");
        assert!(cardhall_duel::Move::parse(&duel.to_english("mit 5 3 angreifen")).is_err());
        for typed in ["aufhoeren", "aufho\u{308}ren"] {
            assert_eq!(blackjack.to_english(typed), "leave");
        }
        assert_eq!(blackjack.to_english("aufgeben"), "surrender");
        assert_eq!(blackjack.to_english("spiel aufgeben"), "concede");
        assert_eq!(blackjack.to_english("mit"), "mit");
    }
}
