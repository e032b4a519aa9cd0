//! Which class is the bot, and which files it needs.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choice::{SAMPLES, choose, one_of};
use super::numbering::{Clues, Numbering, numbering_of_referee};
use super::source::{Class, Source};
use crate::Obstacle;
use crate::submission::extension;

pub(super) const PLAYER: &str = "HolsDerGeierSpieler";
pub(super) const REFEREE: &str = "HolsDerGeier";

type Sources = Vec<Arc<Source>>;

/// The sources of one bot.
pub(crate) struct Project {
    /// The bot's own file comes first.
    pub sources: Sources,
    /// The class to start, with its package.
    pub main: String,
    pub is_course_bot: bool,
    pub clues: Clues,
    /// The submission's copies of the course's two classes, which ours replace.
    framework: Sources,
}

impl Project {
    /// The Java bot among `files`, if there is one. `class` or else `name` picks among several.
    pub fn in_folder(
        files: &[PathBuf],
        class: Option<&str>,
        name: &str,
    ) -> Result<Option<Self>, Obstacle> {
        let java = files.iter().filter(|path| extension(path) == "java");
        let all: Sources = java.map(|path| read(path)).collect::<io::Result<_>>()?;
        let Some((source, class)) = choose(&all, class, name)? else { return Ok(None) };
        let mut project = Self::around(source, class, &all)?;
        project.is_course_bot |= !source.has_main;
        let root = source_root(source);
        project.clues.own_referee = project.numbering_of(|referee| source_root(referee) == root);
        Ok(Some(project))
    }

    /// Whether the bot bears the name of one that comes with the course.
    pub fn may_be_sample(&self) -> bool {
        self.is_course_bot && self.main.rsplit('.').next().is_some_and(|it| SAMPLES.contains(&it))
    }

    fn around(source: &Arc<Source>, class: &Class, all: &[Arc<Source>]) -> Result<Self, String> {
        let (framework, mut others): (Sources, Sources) =
            all.iter().cloned().partition(|s| is_framework(s));
        let (mut sources, mut done) = (vec![source.clone()], 0);
        while let Some(next) = sources.get(done).cloned() {
            let needed: Sources = others.extract_if(.., |other| next.refers_to(other)).collect();
            for helper in &needed {
                let declares_it = |source: &&Arc<Source>| {
                    source.package == helper.package
                        && source.classes.iter().any(|class| class.name == helper.public_name())
                };
                if !sources.iter().any(|known| declares_it(&known)) {
                    let copies = needed.iter().filter(declares_it).collect();
                    sources.push(one_of(copies, helper.public_name())?.clone());
                }
            }
            done += 1;
        }
        let (main, clues) = (full_name(source, class), Clues::default());
        let mut project =
            Self { is_course_bot: plays(class, all), sources, main, clues, framework };
        project.clues.nearby_referee = project.numbering_of(|_| true);
        Ok(project)
    }

    /// The numbering of those `wanted` referees that could seat this bot, if they all agree.
    fn numbering_of(&self, wanted: impl Fn(&Source) -> bool) -> Option<Numbering> {
        let own = self.player_package();
        let seats_bot = |referee: &Source| {
            let has_player = |package: &&String| {
                self.framework
                    .iter()
                    .any(|it| it.public_name() == PLAYER && it.package == **package)
            };
            // Java's order: an import by name, the referee's own package, an import with a star.
            let visible = [&referee.package].into_iter().chain(referee.packages_before("*"));
            let package = referee.packages_before(PLAYER).chain(visible.filter(has_player)).next();
            *package.unwrap_or(&referee.package) == own
        };
        let referees = self.framework.iter().filter(|it| wanted(it) && seats_bot(it));
        let mut numberings = referees.filter_map(|referee| numbering_of_referee(&referee.text));
        numberings.next().filter(|&first| numberings.all(|other| other == first))
    }

    /// The package of the class that the bot extends.
    pub(super) fn player_package(&self) -> String {
        self.package_of(PLAYER).unwrap_or_else(|| self.sources[0].package.clone())
    }

    pub(super) fn declares(&self, name: &str) -> bool {
        classes(&self.sources).any(|class| class.name == name)
    }

    /// Where the bot expects one of the course's classes, if it shows.
    pub(super) fn package_of(&self, class: &str) -> Option<String> {
        let users = || self.sources.iter().filter(|source| source.mentions(class));
        let imported = users().flat_map(|source| source.packages_before(class)).min();
        let is_foreign = |package: &&String| {
            !package.starts_with("java")
                && !package.contains(|c: char| !c.is_alphanumeric() && !"._".contains(c))
        };
        let starred = || users().flat_map(|source| source.packages_before("*")).filter(is_foreign);
        let copies = self.framework.iter().filter(|source| source.public_name() == class);
        let reachable =
            |package: &&String| starred().chain(users().map(|s| &s.package)).any(|p| p == *package);
        let unexplained =
            starred().filter(|&package| self.sources.iter().all(|s| s.package != *package)).min();
        let own = || users().next().map(|source| &source.package);
        let copy = copies.map(|source| &source.package).find(reachable);
        imported.or(copy).or(unexplained).or_else(own).cloned()
    }
}

/// The Java files in one folder.
pub(crate) struct Neighbours {
    files: BTreeMap<PathBuf, Arc<Source>>,
    all: Sources,
    /// Those that a bot may be compiled with.
    shared: Sources,
}

impl Neighbours {
    /// In a class's collection, no bot may use a rival's code.
    pub fn of_class(folder: &Path) -> Self {
        let mut neighbours = Self::of_author(folder);
        let Self { all, shared, .. } = &mut neighbours;
        shared.retain(|source| !source.classes.iter().any(|class| plays(class, all)));
        neighbours
    }

    /// An author's new bot may build on an older one.
    pub fn of_author(folder: &Path) -> Self {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let java = paths.filter(|path| extension(path) == "java" && path.is_file());
        let files: BTreeMap<_, _> =
            java.filter_map(|path| Some((path.clone(), read(&path).ok()?))).collect();
        let all: Sources = files.values().cloned().collect();
        // The sample `Random` would hide `java.util.*` from a bot that never met it.
        let hides =
            |source: &Source| source.classes.iter().any(|c| c.name == SAMPLES[0] && plays(c, &all));
        Self { shared: all.iter().filter(|source| !hides(source)).cloned().collect(), files, all }
    }

    /// A file that cannot be read, or is too broken to tell, counts as one, so that it is reported.
    pub fn is_bot(&self, path: &Path) -> bool {
        self.files.get(path).is_none_or(|source| {
            let helps = |class| {
                !plays(class, &self.all)
                    && self
                        .all
                        .iter()
                        .any(|user| !Arc::ptr_eq(user, source) && user.refers_to(source))
            };
            source.classes.is_empty() || bots_in(source, &self.all).any(|(_, class)| !helps(class))
        })
    }

    pub fn project(&self, path: &Path) -> Result<Project, Obstacle> {
        let source = read(path)?;
        let known: Sources = [source.clone()].into_iter().chain(self.all.iter().cloned()).collect();
        let bots = bots_in(&source, &known).map(|(_, class)| class);
        let class =
            bots.min_by_key(|class| (!plays(class, &known), class.name != source.public_name()));
        let class = class.ok_or_else(|| {
            format!("is no bot: it neither extends {PLAYER} nor has a main method")
        })?;
        let usable: Sources =
            [source.clone()].into_iter().chain(self.shared.iter().cloned()).collect();
        Ok(Project {
            is_course_bot: plays(class, &known),
            ..Project::around(&source, class, &usable)?
        })
    }
}

fn read(path: &Path) -> io::Result<Arc<Source>> {
    Source::read(path).map(Arc::new)
}

/// The folder in which a file's packages begin, which is one for each project in a hand-in.
fn source_root(source: &Source) -> &Path {
    let folder = source.path.parent().unwrap_or(&source.path);
    let package: PathBuf = source.package.split_terminator('.').collect();
    let depth = if folder.ends_with(&package) { package.iter().count() } else { 0 };
    folder.ancestors().nth(depth).unwrap_or(folder)
}

pub(super) fn classes(sources: &[Arc<Source>]) -> impl Iterator<Item = &Class> {
    sources.iter().flat_map(|source| &source.classes)
}

pub(super) fn full_name(source: &Source, class: &Class) -> String {
    format!("{}.{}", source.package, class.name).trim_start_matches('.').into()
}

pub(super) fn is_framework(source: &Source) -> bool {
    [PLAYER, REFEREE].contains(&source.public_name())
}

/// Whether a class is a course bot.
pub(super) fn plays(class: &Class, all: &[Arc<Source>]) -> bool {
    let parent_of =
        |name: &&String| classes(all).find(|class| class.name == **name)?.parent.as_ref();
    // Ancestry can be circular in a file that will not compile.
    let mut ancestors = std::iter::successors(class.parent.as_ref(), parent_of).take(20);
    !class.is_abstract && ancestors.any(|name| name == PLAYER)
}

/// Course bots, and programs that are not a runner for the course's referee.
pub(super) fn bots_in<'a>(
    source: &'a Arc<Source>,
    all: &'a [Arc<Source>],
) -> impl Iterator<Item = (&'a Arc<Source>, &'a Class)> {
    let is_program = source.has_main && !source.mentions(REFEREE) && !source.mentions(PLAYER);
    let is_bot = move |class: &&Class| {
        plays(class, all) || (is_program && class.name == source.public_name())
    };
    source.classes.iter().filter(is_bot).map(move |class| (source, class))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Numbering::{Own, Swapped};

    fn referee(head: &str, numbering: Numbering) -> String {
        let (a, b) = if numbering == Own { (0, 1) } else { (1, 0) };
        format!(
            "{head} public class {REFEREE} {{ void f({PLAYER}[] s) {{
                s[0].register(this, {a}); s[1].register(this, {b}); }} }}"
        )
    }

    /// The numbering that settles the matter, and the one that a trial starts from.
    fn clues(bot_head: &str, others: &[(&str, String)]) -> [Option<Numbering>; 2] {
        let folder = tempfile::tempdir().unwrap();
        let bot = format!("{bot_head} public class Mine extends {PLAYER} {{}}");
        let place = if bot_head.starts_with("package") { "src/mine/Mine" } else { "src/Mine" };
        let write = |(name, text): &(&str, String)| {
            let path = folder.path().join(name).with_extension("java");
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(&path, text).unwrap();
            path
        };
        let files: Vec<_> = others.iter().chain([&(place, bot)]).map(write).collect();
        let clues = Project::in_folder(&files, None, "").ok().flatten().unwrap().clues;
        [clues.own_referee, clues.nearby_referee]
    }

    #[test]
    fn only_a_referee_that_the_bot_is_written_against_counts() {
        let player = |package| format!("package {package}; public abstract class {PLAYER} {{}}");
        let sample = [
            ("src/sample/HolsDerGeier", referee("package sample; import mine.*;", Own)),
            ("src/sample/HolsDerGeierSpieler", player("sample")),
        ];
        assert_eq!(clues("package mine;", &sample[..1]), [None; 2]);
        assert_eq!(clues("package mine;", &sample), [None; 2]);
        assert_eq!(clues("package mine; import sample.*;", &sample), [Some(Own); 2]);

        let own = [
            ("src/mine/HolsDerGeierSpieler", player("mine")),
            ("src/game/HolsDerGeier", referee("package game; import mine.*;", Swapped)),
        ];
        assert_eq!(clues("package mine;", &[sample, own].concat()), [Some(Swapped); 2]);
    }

    #[test]
    fn a_referee_from_another_project_or_two_that_disagree_leave_it_to_a_trial() {
        let other = ("sparring/HolsDerGeier", referee("", Own));
        let own = ("src/HolsDerGeier", referee("", Swapped));
        let old = ("src/HolsDerGeier (1)", referee("", Own));
        assert_eq!(clues("", std::slice::from_ref(&other)), [None, Some(Own)]);
        assert_eq!(clues("", &[other, own.clone()])[0], Some(Swapped));
        assert_eq!(clues("", &[old, own]), [None; 2]);
    }
}
