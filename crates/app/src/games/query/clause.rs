//! Cuts a query into its clauses, such as `najdorf`, `player:"Tal, Mikhail"` and `elo>2600`.

use outpost_rules::Setup;

use super::{BadQuery, QueryFault};

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const RELATIONS: [(&str, Relation); 5] = [
    (">=", Relation::AtLeast),
    ("<=", Relation::AtMost),
    (">", Relation::Above),
    ("<", Relation::Below),
    (":", Relation::Is),
];
/// Those of a FEN, after its board.
const LATER_FIELDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Player,
    White,
    Black,
    Event,
    Result,
    Eco,
    Year,
    Date,
    Elo,
    Fen,
    Material,
    Pawns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Is,
    Above,
    AtLeast,
    Below,
    AtMost,
}

#[derive(Clone, Debug)]
pub(super) struct Clause {
    pub written: String,
    pub keyword: Option<Keyword>,
    pub relation: Relation,
    /// Without its quotes.
    pub value: String,
}

impl Clause {
    pub fn is_quoted(&self) -> bool {
        self.written.contains(QUOTES)
    }

    pub fn fault(&self, cause: QueryFault) -> BadQuery {
        BadQuery { word: self.written.clone(), cause }
    }

    fn of(word: &str) -> Result<Clause, BadQuery> {
        let plain = Clause { written: word.into(), keyword: None, relation: Relation::Is, value: unquoted(word) };
        let (name, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_alphabetic).count());
        let Some((value, relation)) = RELATIONS.iter().find_map(|&(sign, it)| Some((rest.strip_prefix(sign)?, it)))
        else {
            return Ok(Clause { keyword: is_board(&plain.value).then_some(Keyword::Fen), ..plain });
        };
        match name.to_ascii_lowercase().parse() {
            Ok(keyword) => Ok(Clause { keyword: Some(keyword), relation, value: unquoted(value), ..plain }),
            // As in “Sicilian Defense: Najdorf Variation”.
            Err(_) if name.is_empty() || value.is_empty() => Ok(plain),
            Err(_) => Err(plain.fault(QueryFault::UnknownKeyword)),
        }
    }

    fn take_in(&mut self, word: &str) {
        self.written = format!("{} {word}", self.written);
        self.value = format!("{} {}", self.value, unquoted(word)).trim().into();
    }
}

pub(super) fn unquoted(text: &str) -> String {
    text.replace(QUOTES, "").trim().into()
}

fn is_board(word: &str) -> bool {
    word.matches('/').count() >= 7
}

/// A quote that is left open runs to the end, since it may still be being typed.
fn words(text: &str) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_word = |letter: char| {
        is_quoted ^= QUOTES.contains(&letter);
        letter.is_whitespace() && !is_quoted
    };
    text.split(ends_word).filter(|word| !word.is_empty()).collect()
}

pub(super) fn clauses(text: &str) -> Result<Vec<Clause>, BadQuery> {
    if text.parse::<Setup>().is_ok() {
        let (written, value) = (text.trim().to_string(), text.trim().to_string());
        return Ok(vec![Clause { written, keyword: Some(Keyword::Fen), relation: Relation::Is, value }]);
    }
    let mut clauses = Vec::new();
    let mut words = words(text).into_iter().peekable();
    while let Some(word) = words.next() {
        // As in `elo > 2700`.
        let is_keyword = word.to_ascii_lowercase().parse::<Keyword>().is_ok();
        let relation = words.next_if(|next| is_keyword && next.starts_with(['<', '>'])).unwrap_or_default();
        let mut clause = Clause::of(&[word, relation].concat())?;
        clause.written = format!("{word} {relation}").trim_end().into();
        let is_plain = |next: &&str| !next.contains([':', '<', '>']);
        if clause.keyword.is_some() && clause.value.is_empty() {
            clause.take_in(words.next_if(is_plain).ok_or_else(|| clause.fault(QueryFault::NoValue))?);
        }
        // A shell takes the quotes off a FEN.
        for _ in 0..LATER_FIELDS {
            let is_open = clause.keyword == Some(Keyword::Fen) && !clause.is_quoted();
            let is_field = |next: &&str| is_open && format!("{} {next}", clause.value).parse::<Setup>().is_ok();
            let Some(field) = words.next_if(is_field) else { break };
            clause.take_in(field);
        }
        clauses.push(clause);
    }
    Ok(clauses)
}
