//! How each kind of submission is built and started.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::files::{self, contents, extension, fingerprint};
use super::manifest::{MANIFEST, Manifest, Words};
use super::runtime::{Runtime, is_interpreter, is_path};
use super::{Entry, Origin};
use crate::java::{self, Clues, Project};
use crate::process::{self, Launch};
use crate::{Arena, Obstacle};

/// A program that speaks the protocol.
pub(crate) struct Built {
    pub launch: Launch,
    /// What kind of bot it is, for people.
    pub about: String,
    pub fingerprint: String,
    /// For a course bot, what its submission says of the seat numbering.
    pub course: Option<Clues>,
}

/// A language whose bots need no manifest. `{}` stands for the main file.
pub(super) struct Language {
    pub extension: &'static str,
    name: &'static str,
    build: &'static [&'static str],
    run: &'static [&'static str],
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const COMPILED: &[&str] = &["./cardhall-bot.exe"];

#[rustfmt::skip]
pub(super) const LANGUAGES: &[Language] = &[
    Language { extension: "py", name: "Python", build: &[], run: &[PYTHON, "{}"] },
    Language { extension: "js", name: "JavaScript", build: &[], run: &["node", "{}"] },
    Language { extension: "rs", name: "Rust", build: &["rustc", "-O", "--edition=2021", "--crate-name=bot", "-o", COMPILED[0], "{}"], run: COMPILED },
    Language { extension: "c", name: "C", build: &["cc", "-O2", "-o", COMPILED[0], "{}", "-lm"], run: COMPILED },
    Language { extension: "cpp", name: "C++", build: &["c++", "-O2", "-o", COMPILED[0], "{}"], run: COMPILED },
    Language { extension: "jar", name: "Java", build: &[], run: &["java", "-jar", "{}"] },
];

/// Runs compilers, and a manifest's own build command, but not the bot.
pub(crate) fn build(arena: &Arena, entry: &Entry) -> Result<Built, Obstacle> {
    let private_copy = || arena.new_folder().map(tempfile::TempDir::keep);
    match &entry.origin {
        Origin::BuiltIn(_) => unreachable!("a built-in bot is no program"),
        Origin::Command(line) => command(arena, line),
        Origin::LooseJava(path, neighbours) => {
            java::build(arena, &private_copy()?, neighbours.project(path)?)
        }
        Origin::Path(path) => {
            let copy = private_copy()?;
            files::copy(path, &copy)?;
            folder(arena, &copy, entry.name.as_str())
        }
    }
}

fn folder(arena: &Arena, copy: &Path, name: &str) -> Result<Built, Obstacle> {
    let files = contents(copy)?;
    let manifest_file = files
        .iter()
        .find(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)));
    let manifest = manifest_file.map(|path| Manifest::read(path)).transpose()?.unwrap_or_default();
    let fingerprint = fingerprint("", &[copy.into()])?;

    let (about, main, build, run) = if let Some((run, file)) = manifest.run.zip(manifest_file) {
        let run = run.split()?;
        (run.join(" "), file, manifest.build.map(|words| words.split()).transpose()?, run)
    } else if let Some(mut project) = Project::in_folder(&files, manifest.class.as_deref(), name)? {
        project.clues.declared = manifest.numbering;
        return Ok(Built { fingerprint, ..java::build(arena, copy, project)? });
    } else {
        let (main, language) = main_file(&files)?;
        let file = format!("./{}", main.file_name().unwrap_or_default().to_string_lossy());
        let fill =
            |words: &[&str]| words.iter().map(|word| word.replace("{}", &file)).collect::<Vec<_>>();
        let build = Some(fill(language.build)).filter(|words| !words.is_empty());
        (language.name.into(), main, build, fill(language.run))
    };
    let working_folder = main.parent().unwrap_or(copy);
    if let Some(words) = build {
        process::build(arena, &launch_in(arena, copy, working_folder, words)?)?;
        files::make_executable(copy)?;
    }
    let launch = launch_in(arena, copy, working_folder, run)?;
    Ok(Built { launch, about, fingerprint, course: None })
}

/// The only source file, or else the one that is called `bot` or `main`.
fn main_file(files: &[PathBuf]) -> Result<(&PathBuf, &'static Language), String> {
    let language = |path: &Path| LANGUAGES.iter().find(|known| known.extension == extension(path));
    let sources: Vec<_> = files.iter().filter_map(|path| Some((path, language(path)?))).collect();
    let called = |stem| {
        sources
            .iter()
            .find(|(path, _)| path.file_stem().is_some_and(|s| s.eq_ignore_ascii_case(stem)))
    };
    match (called("bot").or(called("main")), &sources[..]) {
        (Some(&main), _) | (None, &[main]) => Ok(main),
        (None, []) => Err(format!(
            "holds no bot: expected source code or a {MANIFEST}, loose, in a folder or in a ZIP"
        )),
        (None, _) => {
            Err(format!("holds several programs: call the main file `bot`, or add a {MANIFEST}"))
        }
    }
}

/// A submission's command. It gains access only to programs that it names on the `PATH`.
fn launch_in(
    arena: &Arena,
    copy: &Path,
    folder: &Path,
    words: Vec<String>,
) -> Result<Launch, String> {
    let words = with_interpreter(folder, words);
    let own = folder.join(&words[0]);
    let runtime = match is_path(&words[0]) || own.is_file() {
        true => Runtime { program: own, readable: Vec::new() },
        false => arena.runtimes.find(&words[0])?,
    };
    Ok(Launch::new(runtime, &words[1..], folder, [copy.into()]))
}

/// A command that the user typed. It runs in place, and may read the script or class path it names.
fn command(arena: &Arena, line: &str) -> Result<Built, Obstacle> {
    let here = std::env::current_dir()?;
    let whole = Path::new(line).is_file().then(|| vec![here.join(line).to_string_lossy().into()]);
    let words =
        with_interpreter(&here, whole.map_or_else(|| Words::Line(line.into()).split(), Ok)?);
    let runtime = arena.runtimes.find(&words[0])?;

    let pieces = words[1..]
        .iter()
        .flat_map(|word| [word.as_str()].into_iter().chain(word.split_whitespace()));
    let takes_script = !is_path(&words[0]) || is_interpreter(&runtime.program);
    let script = pieces.map(|piece| here.join(piece)).find(|path| takes_script && path.is_file());
    let class_paths =
        words.windows(2).filter(|pair| matches!(&*pair[0], "-cp" | "-classpath" | "--class-path"));
    let classes = class_paths.flat_map(|pair| std::env::split_paths(&pair[1]));
    let mut own: Vec<_> =
        classes.chain(script).filter_map(|path| path.canonicalize().ok()).collect();
    if let Some(folder) = own.iter().find(|folder| arena.would_expose(folder)) {
        return Err(
            format!("may not read {}, which holds Cardhall's own files", folder.display()).into()
        );
    }
    own.extend(is_path(&words[0]).then(|| runtime.program.clone()));
    let fingerprint = fingerprint(line, &own)?;
    let launch = Launch::new(runtime, &words[1..], &here, own);
    Ok(Built { launch, about: "command".into(), fingerprint, course: None })
}

/// Spells out a script's `#!` line, so that its interpreter is found like any other.
fn with_interpreter(folder: &Path, words: Vec<String>) -> Vec<String> {
    let (script, mut line) = (folder.join(&words[0]), String::new());
    if is_path(&words[0]) && script.symlink_metadata().is_ok_and(|file| file.is_file()) {
        let _ =
            File::open(script).and_then(|file| BufReader::new(file.take(256)).read_line(&mut line));
    }
    let interpreter = line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    let interpreter = interpreter.skip_while(|word| matches!(*word, "/usr/bin/env" | "-S"));
    interpreter.map(String::from).chain(words).collect()
}
