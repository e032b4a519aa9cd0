//! Just enough of Java's grammar to see what a file declares and what it refers to.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::WINDOWS_1252;

use super::project::REFEREE;

const MOST_MEGABYTES: u64 = 4;
/// Finding a class's ancestors takes a look at every other.
const MOST_CLASSES: usize = 200;

/// Reads UTF-8 or, as older Java tools on Windows wrote it, Latin-1.
fn read_source(path: &Path) -> io::Result<String> {
    let bytes = cardhall_files::read_bytes(File::open(path)?, MOST_MEGABYTES)?;
    Ok(cardhall_files::decode(&bytes).unwrap_or_else(|_| WINDOWS_1252.decode(&bytes).0.into()))
}

pub(crate) struct Source {
    pub text: String,
    pub path: PathBuf,
    pub package: String,
    /// Those at the top level.
    pub classes: Vec<Class>,
    pub has_main: bool,
    /// Each name in the code, with all that stands before it: `java.util` for `java.util.List`.
    mentions: HashMap<String, HashSet<String>>,
}

pub(crate) struct Class {
    pub name: String,
    pub parent: Option<String>,
    pub is_abstract: bool,
    is_public: bool,
}

impl Source {
    pub fn parse(text: String) -> Self {
        let tokens = tokens(&text);
        let (mut package, mut classes) = (String::new(), Vec::new());
        let (mut depth, mut head) = (0_usize, 0);
        for (index, &token) in tokens.iter().enumerate() {
            match (depth, token, &tokens[head..index]) {
                (0, ";", ["package", name @ ..]) => package = name.concat(),
                (0, "{", declaration) => classes.extend(Class::parse(declaration)),
                _ => {}
            }
            depth = (depth + usize::from(token == "{")).saturating_sub(usize::from(token == "}"));
            if matches!(token, ";" | "{" | "}") {
                head = index + 1;
            }
        }
        let mut mentions = HashMap::<_, HashSet<_>>::new();
        for dotted in tokens.chunk_by(|a, b| *a == "." || *b == ".") {
            // No package is nested this deep.
            let names = dotted.iter().enumerate().take(40).step_by(2);
            // Projects like to call their package after the referee.
            for (index, &name) in
                names.filter(|&(at, &name)| name != REFEREE || at + 1 == dotted.len())
            {
                mentions
                    .entry(name.to_owned())
                    .or_default()
                    .insert(dotted[..index.saturating_sub(1)].concat());
            }
        }
        let has_main = tokens.windows(3).any(|three| three == ["void", "main", "("]);
        Self { package, classes, has_main, mentions, text, path: PathBuf::new() }
    }

    /// The class that the file must be named after.
    pub fn public_name(&self) -> &str {
        let public = self.classes.iter().find(|class| class.is_public);
        public.or(self.classes.first()).map_or("Bot", |class| &class.name)
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        let source = Self { path: path.into(), ..Self::parse(read_source(path)?) };
        if source.classes.len() > MOST_CLASSES {
            return Err(io::Error::other(format!("a file has more than {MOST_CLASSES} classes")));
        }
        Ok(source)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.mentions.contains_key(name)
    }

    /// The packages that the code puts before `name`, in imports or elsewhere.
    pub fn packages_before(&self, name: &str) -> impl Iterator<Item = &String> {
        self.mentions.get(name).into_iter().flatten().filter(|package| !package.is_empty())
    }

    /// Whether the compiler would need `other` for this file.
    pub fn refers_to(&self, other: &Self) -> bool {
        let names = |name| self.packages_before(name).any(|package| *package == other.package);
        let visible = self.package == other.package || names("*");
        other.classes.iter().map(|class| &*class.name).any(|name| {
            names(name)
                || (visible && self.mentions(name) && self.packages_before(name).next().is_none())
        })
    }
}

impl Class {
    fn parse(declaration: &[&str]) -> Option<Self> {
        let is_keyword = |token: &&str| matches!(*token, "class" | "interface" | "enum" | "record");
        let (modifiers, rest) = declaration.split_at(declaration.iter().rposition(is_keyword)?);
        let after_extends =
            rest.iter().rposition(|&token| token == "extends").map(|at| &rest[at + 1..]);
        let parent = after_extends
            .and_then(|tokens| tokens.chunk_by(|a, b| *a == "." || *b == ".").next()?.last());
        Some(Self {
            name: rest.get(1).filter(|name| name.starts_with(is_in_word))?.to_string(),
            parent: parent.map(ToString::to_string),
            is_abstract: modifiers.contains(&"abstract"),
            is_public: modifiers.contains(&"public"),
        })
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// Words and single signs, without comments and literal text.
pub(super) fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length =
            if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| text.starts_with(open)) {
                let (bytes, mut at) = (text.as_bytes(), open.len());
                while at < bytes.len() && !bytes[at..].starts_with(close.as_bytes()) {
                    at += 1 + usize::from(bytes[at] == b'\\' && open == close);
                }
                text.len().min(at + close.len())
            } else {
                let word = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
                let length = word.max(first.len_utf8());
                tokens.extend((!first.is_whitespace()).then(|| &text[..length]));
                length
            };
        text = &text[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_declare_nothing() {
        let source = Source::parse(
            r#"/* class A { */ package a.b; // class B {
            @Info(of = X.class) public final class Gück extends c.d.Base implements Runnable {
                String s = "\" } class C {"; char c = '{'; class Inner {}
            }
            abstract class Second {}"#
                .into(),
        );
        let classes: Vec<_> =
            source.classes.iter().map(|c| (&*c.name, c.parent.as_deref(), c.is_abstract)).collect();
        assert_eq!(classes, [("Gück", Some("Base"), false), ("Second", None, true)]);
        assert_eq!(source.package, "a.b");
        assert_eq!(source.packages_before("Base").collect::<Vec<_>>(), ["c.d"]);
    }

    #[test]
    fn an_import_hides_a_neighbour_of_the_same_name() {
        let neighbour = Source::parse("class Random {}".into());
        let refers =
            |head| Source::parse(format!("{head} class A {{ Random r; }}")).refers_to(&neighbour);
        assert!(refers("") && !refers("import java.util.Random;") && !refers("package other;"));
    }
}
