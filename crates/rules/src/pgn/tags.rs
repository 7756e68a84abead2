use super::Cause;
use super::token::trim_start;
use crate::{LooseFen, Position, Variant};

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
    "odds",
    "oddschess",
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
    /// The value of the tag with this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// Each tag's name and value, in order.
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

    /// Takes a tag away. One of the seven that every game has becomes unknown.
    pub fn clear(&mut self, name: &str) {
        match ROSTER.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(&(known, unknown)) => self.set(known, unknown.into()),
            None => self.0.retain(|tag| !tag.0.eq_ignore_ascii_case(name)),
        }
    }

    /// Puts the roster first, filling in what is missing.
    pub(super) fn complete_roster(&mut self) {
        for (place, (name, unknown)) in ROSTER.into_iter().enumerate() {
            let given = self.0.iter().position(|tag| tag.0.eq_ignore_ascii_case(name)).map(|at| self.0.remove(at).1);
            self.0.insert(place, (name.into(), given.unwrap_or_else(|| unknown.into())));
        }
    }

    /// Works out the start and the variant, as far as the tags tell them.
    pub(super) fn start(&self) -> Result<Start, Cause> {
        let spelled = self.get("Variant").unwrap_or_default();
        let key: String =
            spelled.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        let says_chess960 = CHESS960_NAMES.contains(&key.as_str());
        if !says_chess960 && !STANDARD_NAMES.contains(&key.as_str()) {
            return Err(Cause::Variant(spelled.into()));
        }
        let Some(fen) = self.fen().map(str::parse::<LooseFen>).transpose()? else {
            let variant = if says_chess960 { Variant::Chess960 } else { Variant::Standard };
            return Ok(Start { variant, ..Start::default() });
        };
        let objection = (!says_chess960 && !key.is_empty()).then(|| Cause::Chess960Castling(spelled.into()));
        let start = Start { position: fen.position, variant: Variant::Chess960, doubt: None };
        match objection {
            Some(cause) if fen.is_chess960 => Err(cause),
            _ if says_chess960 || fen.is_chess960 => Ok(start),
            _ if fen.position.variant() == Variant::Standard => Ok(Start { variant: Variant::Standard, ..start }),
            _ => Ok(Start { doubt: Some(Doubt { standard: fen.standard(), objection }), ..start }),
        }
    }

    /// Restates the start and the variant in their usual spelling.
    pub(super) fn restate(&mut self, start: &Position, variant: Variant) {
        if variant == Variant::Chess960 {
            self.set("Variant", "Chess960".into());
        }
        if self.fen().is_some() {
            self.set("SetUp", "1".into());
            self.set("FEN", start.to_string());
        }
    }

    fn fen(&self) -> Option<&str> {
        self.get("FEN").filter(|fen| !fen.trim().is_empty())
    }
}

/// Where a game begins, and by which rules.
#[derive(Clone, Default)]
pub(super) struct Start {
    pub position: Position,
    pub variant: Variant,
    pub doubt: Option<Doubt>,
}

/// A castling right that is either stale or Chess960's. It is stale unless the game castles by it.
#[derive(Clone)]
pub(super) struct Doubt {
    /// The start without such rights.
    pub standard: Position,
    /// The fault, should it be Chess960 after all.
    pub objection: Option<Cause>,
}

const OPENING_QUOTES: [char; 3] = ['"', '“', '„'];
pub(super) const CLOSING_QUOTES: [char; 3] = ['"', '”', '“'];

pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    pub is_quoted: bool,
    /// The text after the closing bracket.
    pub after: &'a str,
}

pub(super) fn is_in_roster(name: &str) -> bool {
    ROSTER.iter().any(|(known, _)| known.eq_ignore_ascii_case(name))
}

fn quoted_tag(line: &str) -> Option<Tag<'_>> {
    parse_tag(trim_start(line).strip_prefix('[')?).filter(|tag| tag.is_quoted)
}

pub(super) fn is_tag_line(line: &str) -> bool {
    quoted_tag(line).is_some()
}

/// Whether a line is a tag that games start with, and so hardly a part of a comment.
pub(super) fn starts_game(line: &str) -> bool {
    let is_usual = |tag: Tag<'_>| is_in_roster(tag.name) || matches!(tag.name, "FEN" | "SetUp" | "Variant");
    trim_start(line).starts_with("[Event ") || quoted_tag(line).is_some_and(is_usual)
}

/// Reads the tag at the start of `text`, which follows a `[`.
pub(super) fn parse_tag(text: &str) -> Option<Tag<'_>> {
    let text = trim_start(text);
    let name_length = text.find(|letter: char| !letter.is_alphanumeric() && !"_-+#=:".contains(letter))?;
    let (name, rest) = text.split_at(name_length);
    if !name.starts_with(char::is_alphanumeric) {
        return None;
    }
    if let Some(quoted) = trim_start(rest).strip_prefix(OPENING_QUOTES) {
        let (value, after) = parse_quoted_value(quoted)?;
        return Some(Tag { name, value, is_quoted: true, after });
    }
    let (value, after) = rest.split_once(']').filter(|_| rest.starts_with([' ', '\t', ']']))?;
    Some(Tag { name, value: value.trim().into(), is_quoted: false, after })
}

/// Returns the value and the text after the tag. Programs leave quotes and backslashes unescaped, so a value ends
/// only at `"]`.
fn parse_quoted_value(text: &str) -> Option<(String, &str)> {
    let after_bracket = |rest| trim_start(rest).strip_prefix(']');
    let mut value = String::new();
    let mut rest = text;
    // Where the value ends if its last backslash is no escape, as in "C:\".
    let mut ending_in_backslash = None;
    while let Some(at) = rest.find(|letter| letter == '\\' || CLOSING_QUOTES.contains(&letter)) {
        value.push_str(&rest[..at]);
        let mut letters = rest[at..].chars();
        let mut letter = letters.next()?;
        if letter != '\\' {
            if let Some(after) = after_bracket(letters.as_str()) {
                return Some((value, after));
            }
        } else if letters.as_str().starts_with(['"', '\\']) {
            letter = letters.next()?;
            if let Some(after) = after_bracket(letters.as_str()).filter(|_| letter == '"') {
                ending_in_backslash = Some((value.len(), after));
            }
        }
        value.push(letter);
        rest = letters.as_str();
    }
    ending_in_backslash.map(|(length, after)| (format!("{}\\", &value[..length]), after))
}
