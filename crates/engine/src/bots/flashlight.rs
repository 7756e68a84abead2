//! Flashlight, the first generation. It does not search: it describes positions, and follows a few short scenarios.

use std::cmp::Reverse;

use outpost_protocol::{Line, Report, Score};
use outpost_rules::{History, Move, Outcome, Position, Random};

use super::Turn;
use crate::descriptor::{DescriptorSettings, SideDescription};

/// How many first moves become scenarios.
const DIRECTIONS: usize = 5;
/// A first move that looks this many centipawns worse than the best is unsuitable.
const UNSUITABLE: i32 = 300;
const LIKELY_REPLIES: usize = 3;
/// The longest forced mate that it sees, in moves.
const MATE_SIGHT: i32 = 2;
/// Up to this many centipawns of seeded taste separate moves that look alike.
const WHIM: u32 = 6;
const MATE: i32 = 100_000;

pub(super) fn play(turn: &Turn<'_>) -> Report {
    let started_ms = (turn.clock)();
    let mut report = Planner::new(turn.game).plan(turn);
    report.elapsed_ms = (turn.clock)().saturating_sub(started_ms);
    turn.vary(report)
}

pub(super) struct Planner<'a> {
    game: &'a History,
    settings: DescriptorSettings,
    pub positions_seen: u64,
}

impl Planner<'_> {
    pub fn new(game: &History) -> Planner<'_> {
        Planner { game, settings: DescriptorSettings::default(), positions_seen: 0 }
    }

    /// The shortest mate in sight, or else the scenarios, best first.
    pub fn plan(&mut self, turn: &Turn<'_>) -> Report {
        let position = self.game.position();
        let moves = turn.allowed_moves();
        let forced_win = (1..=MATE_SIGHT).find_map(|length| {
            let moves = moves.iter().find_map(|&mv| self.forced_mate(position, mv, length))?;
            Some(Line { score: Score::Mate(length), moves })
        });
        let mut report = Report::default();
        report.lines = forced_win.map_or_else(|| self.scenarios(&moves, &mut turn.random()), |line| vec![line]);
        report.depth = report.lines.iter().map(|line| line.moves.len() as u32).max().unwrap_or(0);
        report.selective_depth = report.depth;
        report.nodes = self.positions_seen;
        report
    }

    /// What the position after a reply is worth, and the follow-up that looks best unless the game is over.
    pub fn meet(&mut self, answered: &Position) -> (i32, Option<Move>) {
        if answered.outcome().is_some() {
            return (-self.appeal(answered), None);
        }
        let (last_look, follow_up) = self.ranked(answered, &answered.legal_moves())[0];
        (last_look, Some(follow_up))
    }

    /// One way that play may go, if `mv` mates within `length` moves whatever the replies.
    fn forced_mate(&mut self, position: &Position, mv: Move, length: i32) -> Option<Vec<Move>> {
        self.positions_seen += 1;
        let next = position.after(mv);
        if let Some(outcome) = next.outcome() {
            return outcome.winner().map(|_| vec![mv]);
        }
        if length == 1 || self.repeats(&next) {
            return None;
        }
        let mut line = Vec::new();
        for reply in next.legal_moves() {
            let answered = Some(next.after(reply)).filter(|answered| answered.outcome().is_none())?;
            let finish = answered.legal_moves().iter().find_map(|&mv| self.forced_mate(&answered, mv, length - 1))?;
            line = [vec![mv, reply], finish].concat();
        }
        Some(line)
    }

    /// Drops the unsuitable first moves and plays out the rest, most promising first.
    fn scenarios(&mut self, moves: &[Move], random: &mut Random) -> Vec<Line> {
        let position = self.game.position();
        let directions = self.ranked(position, moves);
        let mut scenarios = Vec::new();
        for &(first_look, mv) in &directions {
            // Unsuitable moves get a second look only while every suitable one runs into mate.
            let has_a_way = scenarios.iter().any(|&(value, _)| value > -MATE);
            if has_a_way && (scenarios.len() >= DIRECTIONS || first_look < directions[0].0 - UNSUITABLE) {
                break;
            }
            let (value, line) = self.scenario(position, mv, first_look);
            let taste = if value == -MATE { 0 } else { random.below(WHIM) as i32 };
            scenarios.push((value + taste, line));
        }
        scenarios.sort_by_key(|&(value, _)| Reverse(value));
        scenarios.truncate(DIRECTIONS);
        let score = |value| if value == -MATE { Score::Mate(-1) } else { Score::Centipawns(value) };
        scenarios.into_iter().map(|(value, moves)| Line { score: score(value), moves }).collect()
    }

    /// The worst of the likely replies to `mv`, each met by the follow-up that looks best.
    fn scenario(&mut self, position: &Position, mv: Move, first_look: i32) -> (i32, Vec<Move>) {
        let next = position.after(mv);
        let ends_here = (first_look, vec![mv]);
        if next.outcome().is_some() || self.repeats(&next) {
            return ends_here;
        }
        let replies = self.ranked(&next, &next.legal_moves());
        let endings = replies.into_iter().take(LIKELY_REPLIES).map(|(their_view, reply)| {
            let answered = next.after(reply);
            if answered.outcome().is_some() {
                return (-their_view, vec![mv, reply]);
            }
            let (last_look, follow_up) = self.ranked(&answered, &answered.legal_moves())[0];
            // Counting the first look too prefers a gain now to the same gain later.
            ((3 * last_look.min(MATE / 10) + first_look) / 4, vec![mv, reply, follow_up])
        });
        endings.min_by_key(|&(value, _)| value).unwrap_or(ends_here)
    }

    /// The moves with their appeal to the side that makes them, greatest first.
    fn ranked(&mut self, position: &Position, moves: &[Move]) -> Vec<(i32, Move)> {
        let mut ranked: Vec<_> = moves.iter().map(|&mv| (self.appeal(&position.after(mv)), mv)).collect();
        ranked.sort_by_key(|&(appeal, _)| Reverse(appeal));
        ranked
    }

    /// What the description is worth, in centipawns, to the side that has just moved.
    fn appeal(&mut self, position: &Position) -> i32 {
        self.positions_seen += 1;
        match position.outcome() {
            Some(Outcome::Checkmate { .. }) => return MATE,
            Some(_) => return 0,
            None if self.repeats(position) => return 0,
            None => {}
        }
        let describe = |color| self.settings.describe_side(position.board(), color);
        let (mover, waiter) = (describe(!position.turn()), describe(position.turn()));
        // What the mover leaves hanging can be taken at once; what it threatens can still be saved.
        strength(&mover, &waiter) - strength(&waiter, &mover) - at_stake(&mover) + at_stake(&waiter) / 10
    }

    fn repeats(&self, position: &Position) -> bool {
        let reversible = self.game.positions().iter().rev().take(position.quiet_plies() as usize);
        reversible.into_iter().any(|earlier| earlier.hash() == position.hash())
    }
}

fn material(side: &SideDescription) -> i32 {
    side.material.of(10_300)
}

fn at_stake(side: &SideDescription) -> i32 {
    side.hanging_material.of(material(side))
}

fn strength(side: &SideDescription, opponent: &SideDescription) -> i32 {
    // With little left to fear, the plan changes to queening pawns and boxing the king in.
    let endgame = material(opponent) <= 1000;
    let plan = match endgame {
        true => side.pawn_progress.of(1200) - opponent.king_room.of(200),
        false => side.pawn_progress.of(100) + side.centre_control.of(40),
    };
    material(side) + side.mobility.of(300) + side.king_safety.of(80) + plan
}
