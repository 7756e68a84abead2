//! From a query's clauses to what they ask of a game.

use std::ops::RangeInclusive;
use std::str::FromStr;

use outpost_rules::GameResult;
use strum::VariantArray;

use super::clause::{Clause, Relation, clauses};
use super::material::Material;
use super::pawns::Structure;
use super::{BadQuery, GameQuery, Keyword, Label, QueryFault, Target, Term, TextTest};
use crate::games::Date;

const DASHES: [char; 4] = ['-', '–', '—', '−'];
/// What people write between two players.
const VERSUS: [&str; 2] = ["vs", "vs."];

/// The least and the greatest number that a value may stand for.
type Span = (u32, u32);

impl FromStr for GameQuery {
    type Err = BadQuery;

    fn from_str(text: &str) -> Result<GameQuery, BadQuery> {
        let mut query = GameQuery::default();
        for mut clause in clauses(text)? {
            if clause.keyword.is_none_or(|keyword| keyword == Keyword::Eco) && !clause.is_quoted() {
                clause.value = with_both_letters(&clause.value).unwrap_or(clause.value);
            }
            match clause.keyword {
                Some(keyword) => query.add(keyword, &clause),
                None => query.add_word(&clause),
            }
            .map_err(|cause| clause.fault(cause))?;
        }
        query.terms.sort_by_key(Term::cost);
        Ok(query)
    }
}

impl GameQuery {
    fn add(&mut self, keyword: Keyword, clause: &Clause) -> Result<(), QueryFault> {
        let (value, number) = (clause.value.as_str(), self.terms.len());
        let wrong = || QueryFault::Value(keyword);
        let name = |labels| TextTest::of_name(number, value).map(|test| Term::Text(labels, test)).ok_or_else(wrong);
        let numbers = |span: fn(&str) -> Option<Span>| range(clause, &DASHES, |text| span(text).ok_or_else(wrong));
        let term = match keyword {
            Keyword::Eco => Term::Codes(numbers(code_span)?),
            Keyword::Year => Term::Dates(numbers(year_span)?),
            Keyword::Date => Term::Dates(range(clause, &[], date_span)?),
            // Nobody means two players of just one rating.
            Keyword::Elo if clause.relation == Relation::Is && rating_span(value).is_some() => return Err(wrong()),
            Keyword::Elo => Term::Ratings(numbers(rating_span)?),
            _ if clause.relation != Relation::Is => return Err(QueryFault::NoRange),
            Keyword::Player => name(&[Label::White, Label::Black])?,
            Keyword::White => name(&[Label::White])?,
            Keyword::Black => name(&[Label::Black])?,
            Keyword::Event => Term::Text(&[Label::Event], TextTest::of_parts(number, value).ok_or_else(wrong)?),
            Keyword::Result if value == "*" => Term::Result(None),
            Keyword::Result if value.eq_ignore_ascii_case("draw") => Term::Result(Some(GameResult::Draw)),
            Keyword::Result => Term::Result(Some(result(value).ok_or_else(wrong)?)),
            Keyword::Fen => return self.add_target(Target::of_fen(value).map_err(QueryFault::Fen)),
            Keyword::Material => return self.add_target(Material::read(value).map(Target::from).ok_or_else(wrong)),
            Keyword::Pawns => return self.add_target(Structure::read(value).map(Target::from).ok_or_else(wrong)),
        };
        self.terms.push(term);
        Ok(())
    }

    fn add_target(&mut self, target: Result<Target, QueryFault>) -> Result<(), QueryFault> {
        self.targets.push(target?);
        Ok(())
    }

    /// A result, a range of codes, a date and a range of years need no keyword.
    fn add_word(&mut self, clause: &Clause) -> Result<(), QueryFault> {
        let word = clause.value.as_str();
        let text = |number, word| TextTest::of_parts(number, word).map(|test| Term::Text(Label::VARIANTS, test));
        let ends = word.split_once(DASHES).map(<[&str; 2]>::from);
        if clause.is_quoted() {
            self.terms.extend(text(self.terms.len(), word));
        } else if let Some(result) = result(word) {
            self.terms.push(Term::Result(Some(result)));
        } else if ends.is_some_and(|ends| ends.iter().all(|end| end.len() == 3 && code_span(end).is_some())) {
            self.add(Keyword::Eco, clause)?;
        } else if let Some(((first, last), words)) = bare_dates(word).zip(text(self.terms.len(), word)) {
            self.terms.push(Term::Either(Box::new([Term::Dates(first..=last), words])));
        } else if !VERSUS.contains(&word) {
            for part in word.split(|letter| DASHES.contains(&letter) || matches!(letter, ',' | ':')) {
                self.terms.extend(text(self.terms.len(), part));
            }
        }
        Ok(())
    }
}

/// Reads `A..B`, or with one of the `dashes` `A-B`. Either end may be left out.
fn range(
    clause: &Clause,
    dashes: &[char],
    span: impl Fn(&str) -> Result<Span, QueryFault>,
) -> Result<RangeInclusive<u32>, QueryFault> {
    let value = clause.value.as_str();
    let (first, last) = match (clause.relation, value.split_once("..").or_else(|| value.split_once(dashes))) {
        (Relation::Above, _) => (span(value)?.1 + 1, u32::MAX),
        (Relation::AtLeast, _) => (span(value)?.0, u32::MAX),
        (Relation::Below, _) => (0, span(value)?.0.checked_sub(1).ok_or(QueryFault::Backwards)?),
        (Relation::AtMost, _) => (0, span(value)?.1),
        (Relation::Is, None) => span(value)?,
        (Relation::Is, Some((first, ""))) => (span(first)?.0, u32::MAX),
        (Relation::Is, Some(("", last))) => (0, span(last)?.1),
        (Relation::Is, Some((first, last))) => (span(first.trim())?.0, span(last.trim())?.1),
    };
    if first <= last { Ok(first..=last) } else { Err(QueryFault::Backwards) }
}

fn result(text: &str) -> Option<GameResult> {
    GameResult::from_pgn(&text.replace(DASHES, "-").replace('½', "1/2"))
}

/// A code's place among the 500, from 0 for `A00`. A subcode, as in `B90a`, is passed over.
pub(crate) fn code_number(code: &str) -> Option<u32> {
    Some(code_span(code.trim_start().get(..3)?)?.0)
}

/// `B90-B99` for `B90-99`.
fn with_both_letters(text: &str) -> Option<String> {
    let (first, last) = text.split_once(DASHES).filter(|(first, last)| first.len() == 3 && last.len() == 2)?;
    let last = [first.get(..1)?, last].concat();
    code_span(first).and(code_span(&last)).map(|_| format!("{first}-{last}"))
}

/// `B9` stands for `B90` to `B99`, and `B` for a whole volume.
fn code_span(text: &str) -> Option<Span> {
    let (letter, digits) = text.as_bytes().split_first().filter(|(_, digits)| digits.len() <= 2)?;
    let volume = b"ABCDE".iter().position(|volume| volume.eq_ignore_ascii_case(letter))? as u32;
    let start = digits.iter().try_fold(volume, |number, &digit| Some(10 * number + char::from(digit).to_digit(10)?))?;
    let width = 10u32.pow(2 - digits.len() as u32);
    Some((start * width, (start + 1) * width - 1))
}

fn year_span(text: &str) -> Option<Span> {
    date_span(text).ok().filter(|_| text.len() == 4)
}

fn date_span(text: &str) -> Result<Span, QueryFault> {
    text.parse().map(Date::span).map_err(QueryFault::Date)
}

fn rating_span(text: &str) -> Option<Span> {
    text.parse().ok().map(|rating: u16| (rating.into(), rating.into()))
}

/// A year alone is found as text.
fn bare_dates(word: &str) -> Option<Span> {
    let years = || word.split_once(DASHES).and_then(|(first, last)| Some((year_span(first)?.0, year_span(last)?.1)));
    date_span(word).ok().filter(|_| word.len() > 4 && word.ends_with(|last: char| last.is_ascii_digit())).or_else(years)
}
