//! What to know about an opponent before a game.

use std::cmp::Reverse;

use outpost_rules::{Color, History, Move, Position};
use strum::VariantArray;

use super::{Habits, PositionIndex, Results, Sample};
use crate::games::{GameFilter, NamedPlayer, TimeClass, searchable};
use crate::repertoire::{Gap, GapSearch};
use crate::storage::Library;

const LINES_SHOWN: usize = 6;
const WEAK_LINES_SHOWN: usize = 3;
const GAPS_SHOWN: usize = 6;
const CHOICES_NAMED: usize = 3;
const LONGEST_LINE: usize = 12;
/// A usual line comes in one game of this many.
const USUAL: usize = 12;
/// A weak line comes in one game of this many, and has a score this far under both a half and their own.
const RAREST_WEAK_LINE: usize = 100;
const WEAK_BY_POINTS: usize = 10;
/// The most that one game's score can vary, in percent squared.
const GAME_VARIANCE: usize = 50 * 50;
/// A shortfall of the root of this many standard errors is chance one time in twenty.
const LEAST_SURPRISE: f64 = 2.7;
/// So many games at one speed are enough to prepare by.
const ENOUGH_AT_A_SPEED: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct KnownLine {
    pub line: History,
    /// Of the games that reached its end, by any order of moves.
    pub results: Results,
}

/// How they open as White, or as Black against one first move.
#[derive(Clone, Debug, PartialEq)]
pub struct FirstMoves {
    pub against: Option<Move>,
    pub games: usize,
    /// The commonest few in SAN, each with its share in percent.
    pub choices: Vec<(String, u8)>,
}

/// An opponent with one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct OpponentSide {
    pub color: Color,
    pub results: Results,
    pub first_moves: Vec<FirstMoves>,
    pub usual_lines: Vec<KnownLine>,
    pub weak_lines: Vec<KnownLine>,
    /// Their moves that the player's repertoires have no answer to. `None` if there is none for the other colour.
    pub gaps: Option<Vec<Gap>>,
}

impl OpponentSide {
    pub fn new(habits: &Habits, library: &Library) -> OpponentSide {
        let lines = repeated_lines(habits);
        OpponentSide {
            color: habits.color,
            results: habits.all,
            first_moves: first_moves(habits),
            usual_lines: usual_lines(habits, &lines),
            weak_lines: weak_lines(habits, &lines),
            gaps: gaps(habits, library),
        }
    }
}

/// How many of a player's games there are at each speed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speeds {
    /// The fastest first. Only those that they have played.
    pub counts: Vec<(TimeClass, usize)>,
    /// Those with no clock are included.
    pub games: usize,
}

impl Speeds {
    pub fn of(index: &PositionIndex, filter: &GameFilter) -> Speeds {
        let sample = Sample::new(index, &GameFilter { time_class: None, ..filter.clone() }, &[]);
        let count = |class| sample.games.iter().filter(|game| game.details().time_class() == Some(class)).count();
        let counts = TimeClass::VARIANTS.iter().map(|&class| (class, count(class))).filter(|&(_, games)| games > 0);
        Speeds { counts: counts.collect(), games: sample.games.len() }
    }

    /// The one to show first, since people open differently in bullet: the slowest on the clock that has enough games.
    /// `None` stands for all, where there are too few to part, or many whose speed is not known.
    pub fn most_telling(&self) -> Option<TimeClass> {
        let unknown = self.games - self.counts.iter().map(|(_, games)| games).sum::<usize>();
        let mut enough =
            self.counts.iter().filter(|&&(class, games)| games >= ENOUGH_AT_A_SPEED && class != TimeClass::Daily);
        enough.next_back().filter(|_| self.counts.len() > 1 && unknown < ENOUGH_AT_A_SPEED).map(|&(class, _)| class)
    }
}

/// Every line that they have played more than once, each position by its commonest order of moves.
fn repeated_lines(habits: &Habits) -> Vec<KnownLine> {
    let mut lines: Vec<KnownLine> = Vec::new();
    let mut seen = std::collections::HashSet::new();
    let mut pending = vec![History::default()];
    while let Some(line) = pending.pop() {
        if line.moves().len() > LONGEST_LINE || !seen.insert(line.position().hash()) {
            continue;
        }
        for (mv, results) in habits.moves(line.position()).into_iter().rev() {
            let mut longer = line.clone();
            if results.games > 1 && longer.play(mv).is_ok() {
                pending.push(longer);
            }
        }
        if !line.moves().is_empty() {
            lines.push(KnownLine { results: habits.results_in(line.position()), line });
        }
    }
    lines
}

fn continues(longer: &KnownLine, shorter: &KnownLine) -> bool {
    longer.line.moves().starts_with(shorter.line.moves())
}

/// The longest lines that are still common.
fn usual_lines(habits: &Habits, lines: &[KnownLine]) -> Vec<KnownLine> {
    let common: Vec<_> = lines.iter().filter(|it| it.results.games * USUAL >= habits.results().games).collect();
    let is_longest = |line: &&KnownLine| common.iter().all(|other| other.line == line.line || !continues(other, line));
    let mut longest: Vec<_> = common.iter().copied().filter(is_longest).cloned().collect();
    longest.sort_by_key(|line| Reverse(line.results.games));
    longest.truncate(LINES_SHOWN);
    longest
}

/// A shortfall counts by the root of its games, as chance does. No two are of the same line.
fn weak_lines(habits: &Habits, lines: &[KnownLine]) -> Vec<KnownLine> {
    let usual_score = habits.results().score(habits.color).unwrap_or(50).min(50);
    // More games have more lines, of which more look bad by chance.
    let games = habits.results().games;
    let least_weight = GAME_VARIANCE as f64 * LEAST_SURPRISE.max((games as f64).ln());
    let weight = |line: &KnownLine| {
        let shortfall = usual_score.checked_sub(line.results.score(habits.color)?)?;
        let (finished, weight) = (line.results.finished(), shortfall.pow(2) * line.results.finished());
        (shortfall >= WEAK_BY_POINTS && finished * RAREST_WEAK_LINE >= games && weight as f64 >= least_weight)
            .then_some(weight)
    };
    let mut candidates: Vec<_> = lines.iter().filter(|line| weight(line).is_some()).collect();
    candidates.sort_by_key(|line| Reverse(weight(line)));
    let mut weak: Vec<KnownLine> = Vec::new();
    for line in candidates {
        if weak.len() < WEAK_LINES_SHOWN && weak.iter().all(|known| !continues(known, line) && !continues(line, known))
        {
            weak.push(line.clone());
        }
    }
    weak
}

fn first_moves(habits: &Habits) -> Vec<FirstMoves> {
    let start = Position::default();
    let after = |against: Option<Move>| {
        let position = against.map_or(start, |mv| start.after(mv));
        let games = habits.moves(&position).iter().map(|(_, results)| results.games).sum();
        let shares = habits.shares(&position).into_iter().take(CHOICES_NAMED);
        let choices = shares.map(|(mv, share)| (position.san(mv), (100.0 * share).round() as u8)).collect();
        (games > 0).then_some(FirstMoves { against, games, choices })
    };
    let met = habits.color.pick(vec![None], habits.moves(&start).iter().map(|&(mv, _)| Some(mv)).collect());
    met.into_iter().filter_map(after).take(CHOICES_NAMED).collect()
}

fn gaps(habits: &Habits, library: &Library) -> Option<Vec<Gap>> {
    let repertoires: Vec<_> = library.repertoires().filter(|it| it.color() != habits.color).collect();
    let mut gaps: Vec<Gap> = Vec::new();
    for repertoire in &repertoires {
        let mut search = GapSearch::new(repertoire, &repertoires);
        while let Some(position) = search.question().map(|line| *line.position()) {
            search.answer(habits.shares(&position));
        }
        for gap in search.gaps() {
            if gaps.iter().all(|known| known.line.position().hash() != gap.line.position().hash()) {
                gaps.push(gap);
            }
        }
    }
    gaps.sort_by(|one, other| other.share.total_cmp(&one.share));
    gaps.truncate(GAPS_SHOWN);
    (!repertoires.is_empty()).then_some(gaps)
}

/// The players of the library's imported games whose names have the searched words, those with most games first.
pub fn frequent_players(library: &Library, search: &str, most: usize) -> Vec<NamedPlayer> {
    let entries = library.entries().filter(|entry| entry.is_real() && !entry.is_played_here());
    let others = entries.flat_map(|entry| {
        let own = entry.side(library.names());
        Color::ALL.into_iter().filter(move |&color| Some(color) != own).map(|color| entry.names[color].as_str())
    });
    let search = searchable(search);
    let fits = |player: &NamedPlayer| {
        let name = searchable(player.name());
        search.split_whitespace().all(|word| name.contains(word))
    };
    NamedPlayer::count(others).into_iter().filter(fits).take(most).collect()
}
