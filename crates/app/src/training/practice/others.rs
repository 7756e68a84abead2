//! Positions like the player's own, from other people's games. A puzzle starts with somebody's error, so it also
//! makes a move to check, a threat to name, and a won position to play out.

use std::sync::Arc;

use outpost_rules::{Color, History, Position, Random};
use outpost_tutor::idea::Idea;
use outpost_tutor::insights::Topic;
use outpost_tutor::{Opening, Phase, Puzzle};

use super::{Practice, Provenance, SAFE_PERCENT, TIME_LIMIT_MS, Task};
use crate::exercise::{Detail, Exercise};
use crate::repertoire::Repertoire;
use crate::review::Leniency;
use crate::storage::Library;
use crate::training::{Assignment, Day, middlegame};

/// Against the clock, puzzles are this much below the player's rating.
const EASIER: i32 = 300;

/// How far the solver is ahead in material at the end.
fn final_lead(puzzle: &Puzzle) -> i32 {
    let solution = puzzle.solution();
    let (board, solver) = (solution.position().board(), solution.start().turn());
    board.points(solver) - board.points(!solver)
}

/// Whether the solution was there before the opponent's move, and so was a threat that it ignored.
fn was_threatened(puzzle: &Puzzle) -> bool {
    let line = puzzle.line();
    let (Some(passed), [error, solution @ ..]) = (line.start().after_pass(), line.moves()) else { return false };
    let is_bystander = solution.iter().all(|mv| ![error.from(), error.to()].contains(&mv.to()));
    let mut replay = History::new(passed);
    let is_played_alike = solution.iter().all(|&mv| replay.play(mv).is_ok());
    // A guard that walks away makes the same capture good, so the blow must win as much without the error.
    let wins = |position: &Position| solution.last().is_some_and(|&last| position.exchange_gains(last, 200));
    let is_decisive = || match replay.outcome() {
        Some(outcome) => outcome.winner().is_some(),
        None => !puzzle.has_theme("mate") && replay.steps().next_back().is_some_and(|(before, _)| wins(before)),
    };
    let holds_up = || solution.len() == 1 || passed.exchange_gains(solution[0], 0) && replay.positions()[1].in_check();
    is_bystander && is_played_alike && is_decisive() && holds_up()
}

impl Practice {
    /// The rating that its puzzles should be near.
    pub fn puzzle_rating(&self, library: &Library) -> i32 {
        library.training().puzzle_rating() - if self.weakness.topic == Topic::TimeTrouble { EASIER } else { 0 }
    }

    /// Whether a puzzle makes an exercise of this drill.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        let has = |themes: &[&str]| themes.iter().any(|theme| puzzle.has_theme(theme));
        match self.weakness.topic {
            Topic::HangingPieces => has(&["hangingPiece"]),
            Topic::Forks => has(&["fork"]),
            Topic::Pins => has(&["pin", "skewer"]),
            Topic::Combinations => !has(&["oneMove", "mate", "hangingPiece", "fork", "pin", "skewer"]),
            Topic::KingSafety | Topic::MissedMates => has(&["mate"]),
            Topic::MissedTactics => !has(&["mate"]),
            Topic::HastyMoves | Topic::TimeTrouble => has(&["oneMove", "short"]),
            Topic::IgnoredThreats => was_threatened(puzzle),
            Topic::ThrownWins => !has(&["mate"]) && (3..=6).contains(&final_lead(puzzle)),
            Topic::LostPositions => !has(&["mate", "endgame"]) && (2..=3).contains(&final_lead(puzzle)),
            Topic::Phase(phase) => has(&[phase.id()]),
            Topic::Opening => has(&["opening"]),
            Topic::RepeatedPosition => has(&[self.weakness.position.as_ref().map_or(Phase::Opening, Phase::of).id()]),
            // Its positions come from the course.
            Topic::PositionalPlay => true,
        }
    }

    /// An exercise from elsewhere, and if it can be helped none that the day has seen. `seed` is a random number.
    pub fn other_task(&self, library: &Library, puzzles: &[Puzzle], day: &Day, seed: u64) -> Option<Task> {
        let mut random = Random::new(seed);
        let mut fresh = |make: &dyn Fn(&mut Random) -> Option<Task>| {
            (0..8).filter_map(|_| make(&mut random)).find(|task| !day.has_seen(&task.id))
        };
        let of_course = |random: &mut Random| self.course_task(library, day, random);
        let special = match self.weakness.topic {
            Topic::PositionalPlay => return fresh(&of_course).or_else(|| of_course(&mut Random::new(seed))),
            Topic::Phase(Phase::Middlegame) if seed.is_multiple_of(2) => fresh(&of_course),
            Topic::Opening => {
                let lines = self.repertoire_lines(library);
                lines.into_iter().find(|task| !day.has_seen(&task.id))
            }
            _ => None,
        };
        let task = special.or_else(|| self.puzzle_task(library, puzzles, day, seed))?;
        Some(Task { exercise: task.exercise.noted_in_diary(), ..task })
    }

    fn course_task(&self, library: &Library, day: &Day, random: &mut Random) -> Option<Task> {
        let ideas = Some(self.ideas()).filter(|ideas| !ideas.is_empty()).unwrap_or_else(|| Idea::all().collect());
        // The lower of two draws favours the ideas that the player has gone against most.
        let idea = *ideas.get([(); 2].map(|()| random.below(ideas.len() as u32)).into_iter().min()? as usize)?;
        let (id, exercise) = middlegame::pick(idea, library, day, random.below(u32::MAX).into())?;
        Some(Task { id, provenance: Provenance::Course(idea), exercise })
    }

    /// The lines in the opening of the player's repertoires, or else of those that come with Outpost.
    fn repertoire_lines(&self, library: &Library) -> Vec<Task> {
        let Some((family, side)) = &self.weakness.opening else { return Vec::new() };
        let own = lines_in(family, *side, library.repertoires(), library);
        if own.is_empty() {
            return lines_in(family, *side, Repertoire::ready().into_iter(), library);
        }
        own.into_iter().map(|task| Task { exercise: Assignment::Line.given(task.exercise), ..task }).collect()
    }

    fn puzzle_task(&self, library: &Library, shipped: &[Puzzle], day: &Day, seed: u64) -> Option<Task> {
        let topic = self.weakness.topic;
        let is_checked = matches!(
            topic,
            Topic::HastyMoves
                | Topic::HangingPieces
                | Topic::Forks
                | Topic::Pins
                | Topic::Combinations
                | Topic::KingSafety
        );
        let is_safe = is_checked && Random::new(!seed).chance(SAFE_PERCENT);
        let fits = |puzzle: &&Puzzle| {
            !day.has_seen(&puzzle.id) && if is_safe { looks_unsafe(puzzle) } else { self.fits(puzzle) }
        };
        let fresh = || library.puzzle_near(self.puzzle_rating(library), shipped.iter().filter(fits), seed);
        let puzzle = shipped.iter().filter(|puzzle| day.has_open(&puzzle.id)).find(fits).or_else(fresh)?;
        let (line, solution) = (puzzle.line(), puzzle.solution());
        let (solver, end) = (solution.start().turn(), *solution.position());
        let exercise = match topic {
            _ if is_safe => Exercise::safe_move(History::new(*solution.start()), solution.moves()[0]),
            _ if is_checked => {
                let moral = Vec::from_iter(puzzle.explanation().map(Box::new).map(Detail::Explanation));
                Exercise::unsafe_move(
                    History::new(*line.start()),
                    line.moves()[0],
                    solution.moves().to_vec(),
                    None,
                    moral,
                )
            }
            Topic::IgnoredThreats => Exercise::threat(line.start(), None, Vec::new())?,
            Topic::ThrownWins => Exercise::play_out(end, solver, true, self.rating, seed),
            Topic::LostPositions => Exercise::play_out(end, !solver, false, self.rating, seed),
            Topic::TimeTrouble => Exercise::puzzle(puzzle, Leniency::AsGood).within(TIME_LIMIT_MS),
            _ => Assignment::puzzle(puzzle),
        };
        Some(Task { id: puzzle.id.clone(), provenance: Provenance::Others, exercise })
    }
}

/// Whether the solution starts with a move that gives no check, and can be answered by a capture.
fn looks_unsafe(puzzle: &Puzzle) -> bool {
    let solution = puzzle.solution();
    let after = solution.positions()[1];
    !after.in_check() && after.legal_moves().iter().any(|&reply| after.victim(reply).is_some())
}

fn lines_in(family: &str, side: Color, repertoires: impl Iterator<Item = Repertoire>, library: &Library) -> Vec<Task> {
    let end = |opening: &Opening| opening.moves.iter().fold(Position::default(), |position, &mv| position.after(mv));
    let named: Vec<_> = Opening::all().iter().filter(|opening| opening.family() == family).map(end).collect();
    let mut tasks = Vec::<Task>::new();
    for repertoire in repertoires.filter(|repertoire| repertoire.color() == side) {
        let book = Arc::new(repertoire.book());
        for line in named.iter().filter_map(|position| book.line_through(position)) {
            let id = crate::exercise::position_id(line.position());
            if tasks.iter().all(|task| task.id != id) {
                let exercise = Exercise::rehearsal(book.clone(), &line, library);
                tasks.push(Task { id, provenance: Provenance::Repertoire(repertoire.name().into()), exercise });
            }
        }
    }
    tasks
}
