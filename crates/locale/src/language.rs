use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::say;

/// Its text form is the two-letter code.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "fr")]
    French,
}

/// A message with its arguments. [`say!`] builds one.
pub trait Message<'a> {
    const KEY: &'static str;

    fn arguments(self) -> Vec<(&'static str, FluentValue<'a>)>;
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied()
    }

    /// The language of a locale such as `de`, `de-CH` or `fr_FR.UTF-8`, if it is one of ours.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.trim().split(['-', '_', '.']).next()?.parse().ok()
    }

    pub fn say<'a, M: Message<'a>>(self, message: M) -> String {
        self.format(M::KEY, message.arguments())
    }

    /// `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, list_and, rest = items.join(", "), last),
            only => only.unwrap_or_default(),
        }
    }

    /// A number that Rust has formatted, with this language's decimal mark.
    pub fn decimal(self, number: impl ToString) -> String {
        number.to_string().replace('.', if self == Self::English { "." } else { "," })
    }

    /// A whole number with this language's thousands separator.
    pub fn grouped(self, number: u64) -> String {
        let mark = match self {
            Self::English => ',',
            Self::German => '.',
            Self::French => '\u{a0}',
        };
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{mark}{:03}", self.grouped(thousands), number % 1000),
        }
    }

    fn format(self, key: &str, arguments: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let (arguments, mut errors) = (arguments.into_iter().collect(), Vec::new());
        let text = bundle.format_pattern(
            pattern.expect("checked at build time"),
            Some(&arguments),
            &mut errors,
        );
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let catalogue = match self {
                Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
                Self::German => include_str!(concat!(env!("OUT_DIR"), "/de.ftl")),
                Self::French => include_str!(concat!(env!("OUT_DIR"), "/fr.ftl")),
            };
            let code = self.to_string().parse().expect("a language code");
            let mut bundle = FluentBundle::new_concurrent(vec![code]);
            // Terminals print the marks that would isolate an argument's direction.
            bundle.set_use_isolating(false);
            let resource =
                FluentResource::try_new(catalogue.into()).expect("checked at build time");
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}
