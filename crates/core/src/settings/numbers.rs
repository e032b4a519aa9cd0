//! Numbers as people type them. A comma may part a list, begin the decimals or group the thousands,
//! so what can be read in two ways is refused.

use std::str::FromStr;

/// What people put between the thousands.
const GROUP_MARKS: [char; 9] = [',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];

/// Text that is one number to some people, and another or two to others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ambiguous {
    #[error("{typed:?} may be a decimal or have a thousands separator; write {whole} or {decimal}")]
    Number { typed: String, whole: String, decimal: String },
    #[error(
        "{0:?} may be one number or several; write numbers without separators, as in 1500, and \
         put \", \" between them"
    )]
    List(String),
}

/// A number without its thousands separators. `1,000,000` and `5 000` have one reading, and `1,500`
/// and `1.500` have two. Other text stays as it is.
pub fn ungrouped(text: &str) -> Result<String, Ambiguous> {
    let text = text.trim();
    let Some(mark) = group_mark(text) else { return Ok(text.into()) };
    let whole = text.replace(mark, "");
    if !matches!(mark, ',' | '.') || text.matches(mark).count() > 1 {
        return Ok(whole);
    }
    let decimal = text.replace(mark, ".").trim_end_matches('0').trim_end_matches('.').into();
    Err(Ambiguous::Number { typed: text.into(), whole, decimal })
}

/// A finite number with a decimal point or comma, unless it is [`Ambiguous`]. `1.125` is taken as
/// a decimal, since only a thousands separator explains the zeros of `1.500`.
pub fn decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let is_plain = text.matches('.').count() == 1 && !text.ends_with('0');
    let text = if is_plain { text.into() } else { ungrouped(text).ok()? };
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The parts of a text between commas, semicolons and spaces.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The [`items`] of a list of numbers. Where separators are mixed, the weaker one may belong to a
/// number, as in `25, 1,500` and `25; 1 500`. So may any before a zero, as in `25,1,000`.
pub fn number_items(text: &str) -> Result<Vec<&str>, Ambiguous> {
    let all: Vec<_> = items(text).collect();
    let words = text.split(|c: char| c == ';' || c.is_whitespace());
    let parts = words.chain(text.split([',', ';'])).map(|part| part.trim().trim_matches(','));
    let mut inner = parts.filter(|part| (2..all.len()).contains(&items(part).count()));
    if let Some(part) = inner.find(|part| group_mark(part).is_some() || has_decimal_comma(part)) {
        return Err(Ambiguous::List(part.into()));
    }
    let is_zero_group = |item: &&str| is_digits(item, 3..=3) && item.starts_with('0');
    match all.iter().skip(1).any(is_zero_group) {
        true => Err(Ambiguous::List(text.trim().into())),
        false => Ok(all),
    }
}

/// The same for a list whose length cannot show a misreading. It also refuses `1,500`, and
/// `25,100,1,500`, which would rise if its last comma grouped the thousands.
pub fn open_list_items(text: &str) -> Result<Vec<&str>, Ambiguous> {
    let all = number_items(text)?;
    let rises_if_joined = |three: &[&str]| {
        let [before, high, low] = [three[0], three[1], three[2]].map(i64::from_str);
        let (Ok(before), Ok(high), Ok(low)) = (before, high, low) else { return false };
        (1..before.min(100)).contains(&high)
            && (100..1000).contains(&low)
            && 1000 * high + low > before
    };
    let is_one_number = all.len() == 2 && group_mark(text.trim()).is_some();
    match is_one_number || has_bare_separators(text) && all.windows(3).any(rises_if_joined) {
        true => Err(Ambiguous::List(text.trim().into())),
        false => Ok(all),
    }
}

/// Whether nothing but a lone comma, or nothing but space, stands between the items.
pub fn has_bare_separators(text: &str) -> bool {
    let text = text.trim();
    !(text.contains(';') || text.contains(',') && text.contains(char::is_whitespace))
}

/// Such as `2,5` or `2,50`.
pub fn has_decimal_comma(text: &str) -> bool {
    let parts = unsigned(text.trim()).split_once(',');
    parts.is_some_and(|(whole, rest)| is_digits(whole, 1..=15) && is_digits(rest, 1..=2))
}

/// The mark of a number in groups of three digits.
fn group_mark(text: &str) -> Option<char> {
    let mark = text.chars().find(|c| GROUP_MARKS.contains(c))?;
    let mut groups = unsigned(text).split(mark);
    let first = groups.next().filter(|first| is_digits(first, 1..=3) && !first.starts_with('0'));
    (first.is_some() && groups.all(|group| is_digits(group, 3..=3))).then_some(mark)
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn is_digits(text: &str, length: std::ops::RangeInclusive<usize>) -> bool {
    length.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}
