//! Checks that the languages have the same messages with the same arguments, and writes one struct
//! for each message, so that a wrong key or a missing argument does not compile.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LANGUAGES: [&str; 3] = ["en", "de", "fr"];

/// The arguments of each message.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=text");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = gather("en", &out)?;
    for language in &LANGUAGES[1..] {
        let translated = gather(language, &out)?;
        let mut keys = english.keys().chain(translated.keys());
        if let Some(key) = keys.find(|&key| english.get(key) != translated.get(key)) {
            return Err(format!("`{key}` or its arguments differ between en and {language}").into());
        }
    }
    let structs: String = english.iter().map(|(key, arguments)| declare(key, arguments)).collect();
    Ok(fs::write(out.join("messages.rs"), structs)?)
}

/// Joins a language's files into one catalogue in `out`.
fn gather(language: &str, out: &Path) -> Result<Messages, Box<dyn Error>> {
    let (mut catalogue, mut messages) = (String::new(), Messages::new());
    let files = fs::read_dir(Path::new("text").join(language))?.map(|entry| Ok(entry?.path()));
    for path in files.collect::<std::io::Result<BTreeSet<_>>>()? {
        let text = fs::read_to_string(&path)?;
        let resource = fluent_syntax::parser::parse(&*text)
            .map_err(|(_, errors)| format!("{path:?}: {errors:?}"))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            message.value.iter().for_each(|pattern| collect(pattern, &mut arguments));
            if messages.insert(message.id.name.into(), arguments).is_some() {
                return Err(format!("{path:?} defines `{}` again", message.id.name).into());
            }
        }
        catalogue += &(text + "\n");
    }
    fs::write(out.join(format!("{language}.ftl")), catalogue)?;
    Ok(messages)
}

fn collect(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect(&variant.value, arguments));
        }
    }
}

fn declare(key: &str, arguments: &BTreeSet<String>) -> String {
    let name = key.replace('-', "_");
    let fields: String = arguments.iter().map(|a| format!("pub {a}: FluentValue<'a>,")).collect();
    let pairs: String = arguments.iter().map(|a| format!("({a:?}, self.{a}),")).collect();
    let lifetime = if arguments.is_empty() { "" } else { "<'a>" };
    format!(
        "pub struct {name}{lifetime} {{ {fields} }}
        impl<'a> Message<'a> for {name}{lifetime} {{
            const KEY: &'static str = {key:?};
            fn arguments(self) -> Vec<(&'static str, FluentValue<'a>)> {{ vec![{pairs}] }}
        }}\n"
    )
}
