//! The openings that the player means to play.

use std::collections::HashMap;

use outpost_rules::{Color, GameTree, History, Move, Position, pgn};
use outpost_tutor::{Opening, words};
use serde::{Deserialize, Serialize};

use super::Schedule;
use crate::digest::digest;

const READY: &str = include_str!("repertoires.pgn");
/// Ends a line that goes round in a circle.
const LONGEST_LINE: usize = 120;

/// The same for a position however it was reached, in every version.
pub fn position_id(position: &Position) -> String {
    digest(&position.to_string().split(' ').take(4).collect::<String>())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repertoire {
    name: String,
    color: Color,
    pgn: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RepertoireError {
    #[error("A repertoire may take up to {} MB.", Repertoire::MOST_BYTES >> 20)]
    TooLarge,
    #[error("The PGN is faulty at {0}.")]
    Faulty(pgn::Fault),
    #[error("The PGN holds no move for {}.", words::side(*.0))]
    NoMove(Color),
}

impl Repertoire {
    pub const MOST_BYTES: usize = 2 << 20;

    /// Takes every variation of every game. All must read in full.
    pub fn read(name: &str, color: Color, text: &str) -> Result<Repertoire, RepertoireError> {
        if text.len() > Repertoire::MOST_BYTES {
            return Err(RepertoireError::TooLarge);
        }
        let games = pgn::read(text);
        if let Some(fault) = games.iter().find_map(|game| game.fault.as_ref()) {
            return Err(RepertoireError::Faulty(fault.clone()));
        }
        let given = [Some(name.trim()), games.first().and_then(|game| game.tags.get("Event"))];
        let name = given.into_iter().flatten().find(|name| !["", "?"].contains(name)).unwrap_or("My repertoire");
        let repertoire = Repertoire { name: name.chars().take(100).collect(), color, pgn: text.into() };
        if repertoire.book().own_positions.is_empty() {
            return Err(RepertoireError::NoMove(color));
        }
        Ok(repertoire)
    }

    pub fn of_opening(opening: &Opening, color: Color) -> Result<Repertoire, RepertoireError> {
        Repertoire::read(opening.name, color, &words::line(&Position::default(), &opening.moves))
    }

    /// The repertoires that come with Outpost.
    pub fn ready() -> Vec<Repertoire> {
        let of_game = |game: pgn::Game| {
            let color = if game.tags.get("Orientation") == Some("black") { Color::Black } else { Color::White };
            Repertoire { name: game.tags.get("Event").unwrap_or_default().into(), color, pgn: game.to_string() }
        };
        pgn::read(READY).into_iter().map(of_game).collect()
    }

    pub fn id(&self) -> String {
        digest(&format!("{}{}", self.color, self.pgn))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn color(&self) -> Color {
        self.color
    }

    pub fn pgn(&self) -> &str {
        &self.pgn
    }

    pub fn book(&self) -> Book {
        let mut book = Book { color: self.color, moves: HashMap::new(), trees: Vec::new(), own_positions: Vec::new() };
        for pgn::Game { tree, .. } in pgn::read_saved(&self.pgn) {
            let mut nodes = vec![(GameTree::ROOT, *tree.start())];
            while let Some((node, position)) = nodes.pop() {
                let known = book.moves.entry(position.hash()).or_default();
                let children: Vec<_> =
                    tree.children(node).iter().filter_map(|&child| Some((child, tree.move_to(child)?))).collect();
                if position.turn() == self.color && known.is_empty() && !children.is_empty() {
                    book.own_positions.push((position_id(&position), book.trees.len(), node));
                }
                known.extend(children.iter().map(|child| child.1));
                nodes.extend(children.iter().rev().map(|&(child, mv)| (child, position.after(mv))));
            }
            book.trees.push(tree);
        }
        book
    }
}

/// How many of a repertoire's positions are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub total: usize,
    pub unlearned: usize,
    pub due: usize,
}

/// A repertoire's moves, by position.
#[derive(Clone, Debug)]
pub struct Book {
    pub(super) color: Color,
    /// A position at the end of a line has no moves.
    moves: HashMap<u64, Vec<Move>>,
    trees: Vec<GameTree>,
    /// Where the player has a move to know, in the order of the lines: the position's id, its tree and its node.
    own_positions: Vec<(String, usize, outpost_rules::NodeId)>,
}

impl Book {
    /// Whether a move is in the book, or transposes into it.
    pub fn allows(&self, position: &Position, mv: Move) -> bool {
        self.moves.contains_key(&position.after(mv).hash())
    }

    /// The main line from a position.
    pub fn continuation(&self, position: &Position) -> Vec<Move> {
        let next = |position: &Position| {
            self.moves.get(&position.hash())?.first().copied().filter(|&mv| position.is_legal(mv))
        };
        let positions = std::iter::successors(Some(*position), |position| Some(position.after(next(position)?)));
        positions.take(LONGEST_LINE).filter_map(|position| next(&position)).collect()
    }

    pub fn standing(&self, recall: &dyn Fn(&str) -> Option<Schedule>, now: u64) -> Standing {
        let schedules: Vec<_> = self.own_positions.iter().filter_map(|own| recall(&own.0)).collect();
        let total = self.own_positions.len();
        let due = schedules.iter().filter(|schedule| schedule.due() <= now).count();
        Standing { total, unlearned: total - schedules.len(), due }
    }

    /// A whole line: through a position that is due, or else one to learn, or else the one that `seed` picks.
    pub fn next_line(&self, recall: &dyn Fn(&str) -> Option<Schedule>, now: u64, seed: u64) -> Option<History> {
        let due = self.own_positions.iter().find(|own| recall(&own.0).is_some_and(|it| it.due() <= now));
        let unlearned = || self.own_positions.iter().find(|own| recall(&own.0).is_none());
        let (_, tree, node) =
            due.or_else(unlearned).or_else(|| outpost_rules::Random::new(seed).choose(&self.own_positions))?;
        let mut line = self.trees[*tree].history(*node);
        self.continuation(line.position()).into_iter().try_for_each(|mv| line.play(mv)).ok()?;
        Some(line)
    }

    /// The number of moves of a game before it left the book for good, and a sentence on how.
    pub fn departure(&self, game: &History) -> Option<(usize, String)> {
        let ply = game.positions().iter().rposition(|position| self.moves.contains_key(&position.hash()))?;
        let (before, played) = game.steps().nth(ply).filter(|_| ply >= 2)?;
        let played = words::line(before, &[played]);
        Some(match self.continuation(before).first() {
            None => (ply, format!("followed to its end; {played} is the first move beyond it.")),
            Some(&known) if before.turn() == self.color => {
                (ply, format!("you left it with {played}; it has {}.", before.san(known)))
            }
            Some(_) => (ply, format!("your opponent left it with {played}.")),
        })
    }
}
