use super::Cause;
use crate::{Position, Variant};

/// The seven tags that every exported game has, with the values that stand for unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const STANDARD_NAMES: &[&str] = &[
    "",
    "standard",
    "standardchess",
    "normal",
    "regular",
    "chess",
    "classical",
    "classic",
    "orthodox",
    "fromposition",
    "setup",
];
const CHESS960_NAMES: &[&str] = &[
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerandomchess",
    "fischerrandomchess",
    "frc",
    "dfrc",
    "wildfr",
    "freestyle",
];

/// A game's tags, in order. Names are compared without regard to case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds a tag, or replaces its value.
    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|tag| tag.0.eq_ignore_ascii_case(name)) {
            Some(tag) => *tag = (name.into(), value),
            None => self.0.push((name.into(), value)),
        }
    }

    /// Puts the roster first, filling in what is missing.
    pub(super) fn complete_roster(&mut self) {
        for (place, (name, unknown)) in ROSTER.into_iter().enumerate() {
            let given = self.0.iter().position(|tag| tag.0.eq_ignore_ascii_case(name)).map(|at| self.0.remove(at).1);
            self.0.insert(place, (name.into(), given.unwrap_or_else(|| unknown.into())));
        }
    }

    /// Works out the start and the variant, and restates both in their usual spelling.
    pub(super) fn settle_start(&mut self) -> Result<(Position, Variant), Cause> {
        let spelled = self.get("Variant").unwrap_or_default();
        let key: String =
            spelled.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        let says_chess960 = CHESS960_NAMES.contains(&key.as_str());
        if !says_chess960 && !STANDARD_NAMES.contains(&key.as_str()) {
            return Err(Cause::Variant(spelled.into()));
        }
        let given: Option<Position> =
            self.get("FEN").filter(|fen| !fen.trim().is_empty()).map(str::parse).transpose()?;
        let start = given.unwrap_or_default();
        if start.variant() == Variant::Chess960 && !says_chess960 && !key.is_empty() {
            return Err(Cause::Chess960Castling(spelled.into()));
        }
        let variant = if says_chess960 { Variant::Chess960 } else { start.variant() };
        if variant == Variant::Chess960 {
            self.set("Variant", "Chess960".into());
        }
        if given.is_some() {
            self.set("SetUp", "1".into());
            self.set("FEN", start.to_string());
        }
        Ok((start, variant))
    }
}

/// Reads the tag at the start of `text`, which follows a `[`. Returns its name, its value and the text after it.
///
/// Programs leave quotes and backslashes unescaped, or leave the quotes off, so a value ends only at `"]`.
pub(super) fn parse_tag(text: &str) -> Option<(&str, String, &str)> {
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && !"_-+#=:".contains(letter))?);
    if !name.starts_with(char::is_alphanumeric) {
        return None;
    }
    let Some(quoted) = rest.trim_start().strip_prefix(['"', '“', '„']) else {
        let (value, after) = rest.split_once(']').filter(|_| rest.starts_with([' ', '\t', ']']))?;
        return Some((name, value.trim().into(), after));
    };
    let (mut value, mut letters, mut ending_in_backslash) = (String::new(), quoted.chars(), None);
    let after_bracket = |rest| str::trim_start(rest).strip_prefix(']');
    while let Some(letter) = letters.next() {
        match (letter, after_bracket(letters.as_str()).filter(|_| "\"”“".contains(letter))) {
            (_, Some(after)) => return Some((name, value, after)),
            ('\\', _) if letters.as_str().starts_with(['"', '\\']) => {
                let escaped = letters.next()?;
                if escaped == '"' {
                    ending_in_backslash =
                        after_bracket(letters.as_str()).map(|after| (value.len(), after)).or(ending_in_backslash);
                }
                value.push(escaped);
            }
            _ => value.push(letter),
        }
    }
    ending_in_backslash.map(|(length, after)| (name, format!("{}\\", &value[..length]), after))
}
