//! Which of a submission's files is the bot, where no manifest says so.

use std::path::{Path, PathBuf};

use super::files::extension;
use super::manifest::MANIFEST;
use super::recipe::{LANGUAGES, Language};

type Source<'a> = (&'a PathBuf, &'static Language);

/// Whether a file of the submission at `root` lies among installed packages.
pub(super) fn is_installed(path: &Path, root: &Path) -> bool {
    path.ancestors().skip(1).take_while(|&folder| folder != root).any(|folder| {
        ["site-packages", "node_modules"].iter().any(|name| folder.ends_with(name))
            || folder.join("pyvenv.cfg").exists()
    })
}

pub(super) fn sources(files: &[PathBuf]) -> Vec<Source<'_>> {
    let language = |path: &Path| LANGUAGES.iter().find(|known| known.extension == extension(path));
    files.iter().filter_map(|path| Some((path, language(path)?))).collect()
}

pub(super) fn is_called(path: &Path, stem: &str) -> bool {
    path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem))
}

/// As its author knows it.
pub(super) fn shown(path: &Path, root: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).display().to_string()
}

/// The only source file, or else the one among the topmost that is called `bot` or `main`.
pub(super) fn main_file<'a>(files: &'a [PathBuf], root: &Path) -> Result<Source<'a>, String> {
    let (sources, depth) = (sources(files), |path: &Path| path.components().count());
    let top = sources.iter().map(|(path, _)| depth(path)).min();
    let called = |stem| {
        let fits = |(path, _): &Source| Some(depth(path)) == top && is_called(path, stem);
        Some(sources.iter().copied().filter(fits).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    };
    match called("bot").or_else(|| called("main")).as_deref().unwrap_or(&sources) {
        &[main] => Ok(main),
        [] => Err(match files.iter().find(|path| extension(path) == "zip") {
            Some(zip) => format!("holds no bot, and {} cannot be unpacked", shown(zip, root)),
            None => format!(
                "holds no bot: expected source code or a {MANIFEST}, loose, in a folder or in a ZIP"
            ),
        }),
        several => {
            let names: Vec<_> = several.iter().take(8).map(|(path, _)| shown(path, root)).collect();
            Err(format!(
                "holds several programs ({}): put one called `bot` at the top, or add a {MANIFEST}",
                names.join(", ")
            ))
        }
    }
}
