//! Which of a submission's classes is the bot, and which of two copies of a class counts.

use std::path::Path;
use std::sync::Arc;

use super::project::{bots_in, classes, full_name, is_framework, plays};
use super::source::{Class, Source};

/// The bots that come with the course's framework, and so with many submissions.
pub(super) const SAMPLES: &[&str] = &["Random", "Geier", "IntelligentererGeier", "Mensch"];

type Found<'a> = (&'a Arc<Source>, &'a Class);

/// The bot, if there is one. The class that is `wanted`, or else `name`, picks among several.
pub(super) fn choose<'a>(
    all: &'a [Arc<Source>],
    wanted: Option<&str>,
    name: &str,
) -> Result<Option<Found<'a>>, String> {
    let mut bots: Vec<_> = all.iter().flat_map(|source| bots_in(source, all)).collect();
    let is_own = |class: &Class| !SAMPLES.contains(&&*class.name);
    if let Some(wanted) = wanted {
        bots.retain(|(source, class)| class.name == wanted || full_name(source, class) == wanted);
        if bots.is_empty() {
            return Err(format!("holds no bot of the class {wanted}"));
        }
    } else if !bots.iter().any(|(_, class)| plays(class, all) && is_own(class)) {
        let attempts: Vec<_> = attempts(all, &bots).collect();
        if !attempts.is_empty() {
            bots = attempts;
        }
    }
    let is_parent = |name: &str| classes(all).any(|class| class.parent.as_deref() == Some(name));
    let preferences: [&dyn Fn(&Class) -> bool; 6] = [
        &|class| is_own(class) && plays(class, all),
        &|class| class.name == "Bot" && !plays(class, all),
        &|class| plays(class, all),
        &|class| class.name.eq_ignore_ascii_case(name),
        &|class| !is_parent(&class.name),
        &|class| !plays(class, all) && matches!(&*class.name, "Bot" | "Main"),
    ];
    for preferred in preferences {
        if bots.iter().any(|(_, class)| preferred(class)) {
            bots.retain(|(_, class)| preferred(class));
        }
    }
    let mut names: Vec<_> = bots.iter().map(|(source, class)| full_name(source, class)).collect();
    names.sort();
    names.dedup();
    if names.len() > 1 {
        names.truncate(8);
        let advice = "name one in a bot.toml, as class = \"NAME\"";
        return Err(format!("holds several bots ({}): {advice}", names.join(", ")));
    }
    let Some((_, class)) = bots.first() else { return Ok(None) };
    let chosen = one_of(bots.iter().map(|&(source, _)| source).collect(), &class.name)?;
    Ok(bots.iter().copied().find(|(source, _)| Arc::ptr_eq(source, chosen)))
}

/// Classes that were meant as course bots, but miss the course's class, as by a slip in `extends`.
/// Their author needs to see that, and not a sample in their place.
fn attempts<'a>(all: &'a [Arc<Source>], bots: &[Found]) -> impl Iterator<Item = Found<'a>> {
    let is_attempt = |source: &&Arc<Source>| {
        let is_in_use = |(bot, _): &Found| Arc::ptr_eq(bot, source) || bot.refers_to(source);
        source.mentions("gibKarte")
            && !source.has_main
            && !is_framework(source)
            && !bots.iter().any(is_in_use)
    };
    all.iter().filter(is_attempt).filter_map(|source| {
        let class = source.classes.iter().find(|class| class.name == source.public_name())?;
        (!class.is_abstract).then_some((source, class))
    })
}

/// Of the files that declare `class`, the one that is named after it. Those left must be alike.
pub(super) fn one_of<'a>(
    mut copies: Vec<&'a Arc<Source>>,
    class: &str,
) -> Result<&'a Arc<Source>, String> {
    let is_named = |copy: &&Arc<Source>| copy.path.file_stem().is_some_and(|stem| stem == class);
    if copies.iter().any(is_named) {
        copies.retain(is_named);
    }
    let first = copies[0];
    let differs =
        |copy: &&Arc<Source>| !copy.text.split_whitespace().eq(first.text.split_whitespace());
    let Some(other) = copies.into_iter().find(differs) else { return Ok(first) };
    let shared = first.path.ancestors().find(|folder| other.path.starts_with(folder));
    let [a, b] = [first, other].map(|copy| {
        copy.path.strip_prefix(shared.unwrap_or(Path::new(""))).unwrap_or(&copy.path).display()
    });
    Err(format!("has two versions of the class {class}, in {a} and {b}: remove one"))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use crate::java::Project;

    fn bot(class: &str, body: &str) -> String {
        format!(
            "public class {class} extends HolsDerGeierSpieler {{ int gibKarte() {{ {body} }} }}"
        )
    }

    /// The files that an entry called `Geier` is compiled from, or why it is refused.
    fn chosen(files: &[(&str, &str)]) -> String {
        let folder = tempfile::tempdir().unwrap();
        let write = |(name, text): &(&str, &str)| {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(&path, text).unwrap();
            path
        };
        let paths: Vec<PathBuf> = files.iter().map(write).collect();
        match Project::in_folder(&paths, None, "Geier") {
            Ok(project) => {
                let sources = project.unwrap().sources;
                let names = sources.iter().map(|it| it.path.file_name().unwrap().to_str().unwrap());
                names.collect::<Vec<_>>().join(" ")
            }
            Err(obstacle) => obstacle.problem.replace('\\', "/"),
        }
    }

    #[test]
    fn a_sample_never_plays_for_a_students_own_class() {
        let sample = ("Geier.java", &*bot("Geier", "Hand.gibKarte();"));
        let (own, program) = (bot("Mine", ""), "public class Bot { void main() {} }");
        assert_eq!(chosen(&[sample, ("Mine.java", &own)]), "Mine.java");
        assert_eq!(chosen(&[sample, ("Mine.java", &own.replace("Der", "der"))]), "Mine.java");
        assert_eq!(chosen(&[sample, ("Bot.java", program)]), "Bot.java");
        let helper = ("Hand.java", "class Hand { int gibKarte() {} }");
        assert_eq!(chosen(&[sample, helper]), "Geier.java Hand.java");
    }

    #[test]
    fn of_two_copies_the_one_named_after_the_class_counts_or_neither() {
        let (own, other) = (bot("Mine", "Card.f();"), bot("Mine", ""));
        let (old, new) = (("Card (1).java", "class Card {}"), ("Card.java", "class Card { }"));
        assert_eq!(chosen(&[("Mine.java", &own), old, new]), "Mine.java Card.java");
        assert_eq!(chosen(&[("Mine.java", &own), ("src/Mine.java", &own)]), "Mine.java");
        assert_eq!(
            chosen(&[("Mine.java", &other), ("src/Mine.java", &own)]),
            "has two versions of the class Mine, in Mine.java and src/Mine.java: remove one"
        );
    }
}
