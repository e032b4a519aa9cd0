//! How each kind of submission is built and started.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::entry::{Entry, Origin};
use super::files::{self, contents, extension, fingerprint};
use super::main_file::{is_called, is_installed, main_file, shown, sources};
use super::manifest::{MANIFEST, Manifest, Words};
use super::runtime::{Runtime, is_interpreter, is_path};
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

const PYTHON: &str = "python3";
const COMPILED: &[&str] = &["./cardhall-bot.exe"];
/// Checks a file's syntax. With `-I`, none of the submission's modules is loaded.
const PARSE_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[rustfmt::skip]
pub(super) const LANGUAGES: &[Language] = &[
    Language { extension: "py", name: "Python", build: &[PYTHON, "-I", "-c", PARSE_PYTHON, "{}"], run: &[PYTHON, "{}"] },
    Language { extension: "js", name: "JavaScript", build: &["node", "--check", "{}"], run: &["node", "{}"] },
    Language { extension: "rs", name: "Rust", build: &["rustc", "-O", "--edition=2021", "--crate-name=bot", "-o", COMPILED[0], "{}"], run: COMPILED },
    Language { extension: "c", name: "C", build: &["cc", "-O2", "-o", COMPILED[0], "{}", "-lm"], run: COMPILED },
    Language { extension: "cpp", name: "C++", build: &["c++", "-O2", "-o", COMPILED[0], "{}"], run: COMPILED },
    Language { extension: "jar", name: "Java", build: &[], run: &["java", "-jar", "{}"] },
];

/// Runs compilers, and a manifest's own build command, but not the bot.
pub(crate) fn build(arena: &Arena, entry: &Entry) -> Result<Built, Obstacle> {
    let in_private_copy = |build: &dyn Fn(&Path) -> Result<Built, Obstacle>| {
        let mut copy = arena.new_folder()?;
        let built = build(copy.path()).inspect_err(|_| arena.host.examine(""))?;
        copy.disable_cleanup(true);
        Ok(built)
    };
    match &entry.origin {
        Origin::BuiltIn(_) | Origin::Guest(_) => unreachable!("a built-in bot is no program"),
        Origin::Command(line) => command(arena, line).inspect_err(|_| arena.host.examine("")),
        Origin::LooseJava(path, neighbours) => {
            in_private_copy(&|copy| java::build(arena, copy, neighbours.project(path)?))
        }
        Origin::Path(path) => {
            in_private_copy(&|copy| folder(arena, path, copy, entry.name.as_str()))
        }
    }
}

fn folder(arena: &Arena, source: &Path, copy: &Path, name: &str) -> Result<Built, Obstacle> {
    let note = |error: &io::Error| _ = arena.host.note(error);
    let archives = files::copy(source, copy).inspect_err(note)?;
    let mut files = contents(copy)?;
    files.retain(|path| !is_installed(path, copy));
    let manifest_file = files
        .iter()
        .find(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST)));
    let manifest = manifest_file.map(|path| Manifest::read(path)).transpose()?.unwrap_or_default();
    let fingerprint = fingerprint("", &[copy.into()])?;
    archives.put_back().inspect_err(note)?;

    let (about, main, build, run) = if let Some((run, file)) = manifest.run.zip(manifest_file) {
        let run = run.split()?;
        let build = manifest.build.map(|words| words.split()).transpose()?;
        (run.join(" "), file, build.or_else(|| syntax_check(&run)), run)
    } else if let Some(mut project) = java_bot(&files, copy, manifest.class.as_deref(), name)? {
        project.clues.declared = manifest.numbering;
        return Ok(Built { fingerprint, ..java::build(arena, copy, project)? });
    } else {
        let (main, language) = main_file(&files, copy)?;
        let file = format!("./{}", main.file_name().unwrap_or_default().to_string_lossy());
        let build = Some(fill(language.build, &file)).filter(|words| !words.is_empty());
        (
            format!("{}, {}", language.name, shown(main, copy)),
            main,
            build,
            fill(language.run, &file),
        )
    };
    let working_folder = main.parent().unwrap_or(copy);
    if let Some(words) = build {
        process::build(arena, &launch_in(arena, copy, working_folder, words)?)?;
        files::make_executable(copy)?;
    }
    let launch = launch_in(arena, copy, working_folder, run)?;
    Ok(Built { launch, about, fingerprint, course: None })
}

fn fill(words: &[&str], file: &str) -> Vec<String> {
    words.iter().map(|word| word.replace("{}", file)).collect()
}

/// For a manifest that starts a script in the usual way.
fn syntax_check(run: &[String]) -> Option<Vec<String>> {
    let [_, file] = run else { return None };
    let is_usual = |language: &&Language| {
        language.extension == extension(Path::new(file)) && fill(language.run, file) == run
    };
    LANGUAGES.iter().find(is_usual).map(|language| fill(language.build, file))
}

/// The Java bot, unless it is just a sample of the course beside a bot in another language.
fn java_bot(
    files: &[PathBuf],
    copy: &Path,
    class: Option<&str>,
    name: &str,
) -> Result<Option<Project>, Obstacle> {
    let mut others = sources(files);
    others.retain(|(_, language)| language.extension != "jar");
    let is_main = |path: &Path| is_called(path, "bot") || is_called(path, "main");
    match (Project::in_folder(files, class, name), others.first()) {
        (Ok(Some(project)), Some((other, _))) if class.is_none() && project.may_be_sample() => {
            if others.iter().any(|(path, _)| is_main(path)) {
                return Ok(None);
            }
            let (other, sample) = (shown(other, copy), project.main);
            Err(format!(
                "holds both {other} and {sample}, which is named like a sample of the course: call \
                 the main file `bot`, or add a {MANIFEST} with class = \"{sample}\""
            )
            .into())
        }
        (found, _) => found,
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
