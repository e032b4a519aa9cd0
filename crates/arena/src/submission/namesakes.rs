//! Bots that would have the same name are named by where they come from. Unlike a number, that does
//! not pass to another bot when one more is handed in.

use std::collections::{HashMap, HashSet};

use cardhall_core::Name;

use super::entry::{Entry, Origin};

impl Entry {
    /// Gives different bots different names, such as `a/bot.py` and `b/bot.py`. A bot that was
    /// named twice keeps its one name.
    pub fn tell_apart(entries: &mut [Self]) {
        let mut longer: Vec<_> = entries.iter().map(Self::longer_names).collect();
        let origins: Vec<_> = longer.iter().map(|names| names.first().cloned()).collect();
        loop {
            let mut bearers = HashMap::<_, HashSet<_>>::new();
            for (entry, origin) in entries.iter().zip(&origins) {
                bearers.entry(entry.name.clone()).or_default().insert(origin);
            }
            let mut renamed = false;
            for (entry, names) in entries.iter_mut().zip(&mut longer) {
                if let Some(name) = names.pop_if(|_| bearers[&entry.name].len() > 1) {
                    (entry.name, renamed) = (Name::whole(&name), true);
                }
            }
            if !renamed {
                return;
            }
        }
    }

    /// From its whole path or command down to the name of its file.
    fn longer_names(&self) -> Vec<String> {
        if let Origin::Command(command) = &self.origin {
            return vec![command.clone()];
        }
        let path = self.path().and_then(|path| std::path::absolute(path).ok()).unwrap_or_default();
        let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_string_lossy()).collect();
        (0..parts.len()).map(|first| parts[first..].join("/")).collect()
    }

    /// The places of the entries that a person means by `wanted`: those of that very name, or else
    /// in any letter case, or else the one whose name holds those words, such as a student's number.
    pub fn find(entries: &[Self], wanted: &str) -> Result<Vec<usize>, String> {
        let wanted = wanted.trim().trim_end_matches('/');
        let words = |text: &str| {
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
        };
        let holds_words = |entry: &Self| words(entry.name.as_str()).contains(&words(wanted));
        let path = std::path::Path::new(wanted).canonicalize().ok();
        let tests: [&dyn Fn(&Self) -> bool; 5] = [
            &|entry| entry.name.as_str() == wanted,
            &|entry| entry.name.as_str().to_lowercase() == wanted.to_lowercase(),
            &|entry| path.is_some() && entry.path().and_then(|it| it.canonicalize().ok()) == path,
            &|entry| holds_words(entry) && !entry.holds_no_code(),
            &holds_words,
        ];
        let places = |test: &dyn Fn(&Self) -> bool| -> Vec<_> {
            (0..entries.len()).filter(|&place| test(&entries[place])).collect()
        };
        let found = tests.into_iter().map(places).find(|places| !places.is_empty());
        let found = found.ok_or_else(|| format!("no bot is called {wanted}"))?;
        let first = &entries[found[0]].name;
        match found.iter().map(|&place| &entries[place].name).find(|&name| name != first) {
            Some(other) => Err(format!("{wanted} fits several bots, such as {first} and {other}")),
            None => Ok(found),
        }
    }
}
