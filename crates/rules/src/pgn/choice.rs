//! Chooses the language of a game's moves, by playing them in each language that they show signs of.

use super::Cause;
use super::language::{self, LANGUAGES, Language};
use super::move_text::{Item, MoveText};
use super::token::Word;
use crate::{Position, Role};

/// An item of move text, and the line that it is on.
pub(super) type Transcript = [(u64, Item<'static>)];

struct Reading {
    /// `None` is English.
    language: Option<&'static Language>,
    moves: MoveText,
}

impl Reading {
    fn of(transcript: &Transcript, start: Position, language: Option<&'static Language>) -> Reading {
        let mut moves = MoveText::new(start, language);
        for (line, item) in transcript {
            moves.take(*line, item);
        }
        Reading { language, moves }
    }

    fn name(&self) -> &'static str {
        self.language.map_or("English", |language| language.name)
    }

    fn translate(&self, word: &str) -> Option<String> {
        self.language.map_or_else(|| Some(word.into()), |language| language.translate(word))
    }

    fn length(&self) -> usize {
        self.moves.tree().move_count()
    }
}

/// The reading that gets furthest. Where two do and differ, the game stops at the move in doubt.
pub(super) fn best_reading(english: MoveText, transcript: &Transcript) -> MoveText {
    let start = *english.tree().start();
    let words = || transcript.iter().filter_map(|(_, item)| written_move(item));
    let is_doubtful = words().any(language::is_doubtful_english);
    if !english.has_bad_move() && !is_doubtful {
        return english;
    }
    let has_no_rooks = start.board().role(Role::Rook).is_empty();
    let is_shown = |language: &&Language| {
        words().any(|word| language.is_shown_by(word) || has_no_rooks && language.writes_king_as_rook(word))
    };

    let english = Reading { language: None, moves: english };
    let mut best: Option<Reading> = None;
    let mut rival: Option<(usize, &'static str)> = None;
    for language in LANGUAGES.iter().filter(is_shown) {
        let reading = Reading::of(transcript, start, Some(language));
        match &best {
            Some(best) if reading.length() < best.length() => {}
            Some(best) if reading.length() == best.length() => {
                rival = rival.or(first_difference(best, &reading, transcript));
            }
            _ => {
                best = Some(reading);
                rival = None;
            }
        }
    }
    let Some(best) = best.filter(|best| best.length() >= english.length()) else { return english.moves };
    if best.length() == english.length() {
        if !is_doubtful {
            return english.moves;
        }
        // Whoever writes one pawn's move as `e4` does not write another as `Pc3`.
        if !words().any(|word| word.starts_with(|first| ('a'..='h').contains(&first))) {
            rival = rival.or(first_difference(&best, &english, transcript));
        }
    }
    let Some((place, other)) = rival else { return best.moves };

    let (line, item) = &transcript[place];
    let word = written_move(item).unwrap_or_default().chars().take(40).collect();
    let mut moves = Reading::of(&transcript[..place], start, best.language).moves;
    moves.take(*line, &Item::Stop(Cause::TwoLanguages { word, languages: [best.name(), other] }));
    for (line, item) in &transcript[place..] {
        moves.take(*line, item);
    }
    moves
}

fn written_move<'a>(item: &'a Item<'_>) -> Option<&'a str> {
    match item {
        Item::Word(Word::Move(text, _)) => Some(text),
        _ => None,
    }
}

/// The place of the first move that both can translate and that they translate differently, and the other's name.
fn first_difference(one: &Reading, other: &Reading, transcript: &Transcript) -> Option<(usize, &'static str)> {
    let differs = |word| one.translate(word).zip(other.translate(word)).is_some_and(|(ours, theirs)| ours != theirs);
    let place = transcript.iter().position(|(_, item)| written_move(item).is_some_and(differs))?;
    Some((place, other.name()))
}
