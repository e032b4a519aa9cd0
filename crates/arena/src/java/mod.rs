//! Java bots: those that speak the protocol, and those written for the course's referee, which
//! are compiled against our own two classes and a host that speaks it for them.

mod choice;
mod numbering;
mod project;
mod source;

use std::fs;
use std::path::Path;

use crate::process::{self, Launch};
use crate::submission::{Built, fingerprint};
use crate::{Arena, Obstacle};
pub use numbering::{Choice, Numbering};
pub(crate) use numbering::{Clues, choose_numbering};
pub(crate) use project::{Neighbours, Project};
use project::{PLAYER, REFEREE};

/// Hidden, so no submission brings a folder of this name along.
const SOURCES: &str = ".sources";
const CLASSES: &str = ".classes";
const HOST: &str = "CardhallHost";
const MARK: &str = "GeierInfo";

/// `folder` is the bot's private one.
pub(crate) fn build(arena: &Arena, folder: &Path, project: Project) -> Result<Built, Obstacle> {
    let (javac, java) = (arena.runtimes.find("javac")?, arena.runtimes.find("java")?);
    let compile = |framework: Vec<(String, String)>| {
        // Annotation processors are the one way in which compiling would run a submission's code.
        let options = ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-XDstringConcat=inline"];
        let mut arguments: Vec<_> =
            options.into_iter().chain(["-cp", CLASSES, "-d", CLASSES]).map(String::from).collect();
        let own =
            project.sources.iter().map(|source| (source.public_name().into(), source.text.clone()));
        fs::create_dir_all(folder.join(CLASSES))?;
        for (index, (class, text)) in own.chain(framework).enumerate() {
            // A file gets the name that the compiler insists on, whatever an upload made of it.
            fs::create_dir_all(folder.join(format!("{SOURCES}/{index}")))?;
            arguments.push(format!("{SOURCES}/{index}/{class}.java"));
            fs::write(folder.join(&arguments[arguments.len() - 1]), text)?;
        }
        process::build(arena, &Launch::new(javac.clone(), &arguments, folder, []))
            .map_err(without_paths)
    };
    let (about, main) = if project.is_course_bot {
        // The members that other versions of the course added could clash with a bot's own.
        compile(framework(&project, false))
            .or_else(|plain| compile(framework(&project, true)).map_err(|_| plain))?;
        ("Java course bot", vec![HOST, &project.main])
    } else {
        compile(Vec::new())?;
        ("Java", vec![&*project.main])
    };
    let launch = Launch::new(java, &[vec!["-cp", CLASSES], main].concat(), folder, [folder.into()]);
    let about = format!("{about}, class {}", project.main);
    let texts: String = project.sources.iter().map(|source| &*source.text).collect();
    let course = project.is_course_bot.then_some(project.clues);
    Ok(Built { launch, about, fingerprint: fingerprint(&texts, &[])?, course })
}

/// Our classes, by name, each in the package in which the bot looks for it.
fn framework(project: &Project, with_variants: bool) -> Vec<(String, String)> {
    let player = project.player_package();
    let package_of = |class| project.package_of(class).unwrap_or_else(|| player.clone());
    let mut classes = vec![
        (REFEREE, package_of(REFEREE), include_str!("../../course/HolsDerGeier.java")),
        (PLAYER, player.clone(), include_str!("../../course/HolsDerGeierSpieler.java")),
        (HOST, String::new(), include_str!("../../course/CardhallHost.java")),
    ];
    let imports: String = (classes.iter().filter(|(_, package, _)| !package.is_empty()))
        .map(|(class, package, _)| format!("import {package}.{class};"))
        .collect();
    if with_variants && !project.declares(MARK) {
        classes.push((MARK, package_of(MARK), include_str!("../../course/GeierInfo.java")));
    }
    let place = |(class, package, text): (&str, String, &str)| {
        let text = match text.split_once("// Variants") {
            Some((plain, _)) if !with_variants => {
                format!("{plain}}}").replace(" throws Exception", "")
            }
            _ => text.into(),
        };
        let head = if package.is_empty() { package } else { format!("package {package};") };
        (class.into(), format!("{head}{imports}{text}"))
    };
    classes.into_iter().map(place).collect()
}

/// `Bot.java:3: error` says more to its author than `.sources/0/Bot.java:3: error`.
fn without_paths(obstacle: Obstacle) -> Obstacle {
    let line = |line| {
        let path = str::strip_prefix(line, SOURCES);
        path.and_then(|path| path.splitn(3, ['/', '\\']).nth(2)).unwrap_or(line)
    };
    Obstacle {
        output: obstacle.output.lines().map(line).collect::<Vec<_>>().join("\n"),
        ..obstacle
    }
}
