use outpost_protocol::{HUMAN_RATINGS, Score, WhiteScore};
use outpost_rules::pgn::Game;
use outpost_rules::{ByColor, Color, History};

use crate::comparison::Context;
use crate::rating::{USUAL_RATING, rating_in};
use crate::{Assessments, Grade, Opening, Scale, Verdict};

const MOST_TURNING_POINTS: usize = 3;
const MOST_KEY_ERRORS: usize = 4;
/// With fewer mistakes and blunders, inaccuracies make up the number.
const FEWEST_KEY_ERRORS: usize = 2;
/// A side with this winning chance is on top.
const ON_TOP: f64 = 65.0;

/// A whole game, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
    /// `None` for a side that made no move.
    pub sides: ByColor<Option<SideSummary>>,
    pub opening: Option<&'static Opening>,
    pub start_score: WhiteScore,
    /// The scale of its scores, on which it is graded.
    pub scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideSummary {
    /// From 0 to 100.
    pub accuracy: f64,
    /// The average for a move.
    pub centipawn_loss: u32,
}

impl Review {
    /// Judges the game as far as the assessments fit it.
    pub fn new(game: &History, assessments: &Assessments) -> Review {
        Review::for_players(game, assessments, ByColor::from_fn(|_| USUAL_RATING), &|_| true)
    }

    /// Quicker, since it sketches no errors but one side's mistakes and blunders.
    pub fn of_serious_errors(game: &History, assessments: &Assessments, side: Color) -> Review {
        let is_serious = |verdict: &Verdict| verdict.before.turn() == side && verdict.grade >= Grade::Mistake;
        Review::for_players(game, assessments, ByColor::from_fn(|_| USUAL_RATING), &is_serious)
    }

    /// Judges the game's main line, and praises what is hard for players of the ratings in its tags.
    pub fn of_game(game: &Game, assessments: &Assessments) -> Review {
        let rating = |side| rating_in(game, side).unwrap_or(USUAL_RATING);
        Review::for_players(&game.tree.main_history(), assessments, ByColor::from_fn(rating), &|_| true)
    }

    /// With all the praise that any players could get.
    pub(crate) fn for_any_player(game: &History, assessments: &Assessments) -> Review {
        Review::for_players(game, assessments, ByColor::from_fn(|_| *HUMAN_RATINGS.start()), &|_| true)
    }

    fn for_players(
        game: &History,
        assessments: &Assessments,
        ratings: ByColor<u16>,
        is_sketched: &dyn Fn(&Verdict) -> bool,
    ) -> Review {
        let scale = assessments.scale();
        let judge = |(ply, (&played, assessment))| {
            let alternatives = assessments.alternatives.iter().find(|(at, _)| *at == ply).map(|&(_, others)| others);
            let context = Context::of(game, ply, scale);
            let context = Context { rating: ratings[context.before.turn()], ..context };
            let stored = assessments.explanations.get(&ply);
            let verdict = Verdict::in_context(context, played, assessment, alternatives, stored)?;
            Some(if is_sketched(&verdict) { verdict.sketched(context) } else { verdict })
        };
        let start_score = assessments.moves.first().map_or(Score::Centipawns(0), |assessment| assessment.best.score);
        let mut review = Review {
            verdicts: game.moves().iter().zip(&assessments.moves).enumerate().map_while(judge).collect(),
            sides: ByColor::from_fn(|_| None),
            opening: Opening::of_game(game.positions()),
            start_score: start_score.for_white(game.start().turn()),
            scale,
        };
        review.sides = ByColor::from_fn(|color| review.side_summary(color));
        review
    }

    /// White's winning chance at the start and after each move.
    pub fn chances(&self) -> Vec<f64> {
        let after_moves = self.verdicts.iter().map(|verdict| verdict.white_chance);
        std::iter::once(self.scale.winning_chance(self.start_score.0)).chain(after_moves).collect()
    }

    pub fn count(&self, color: Color, grade: Grade) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.before.turn() == color && verdict.grade == grade).count()
    }

    /// The places in `verdicts` of the largest errors that changed who stood better, in the order of play.
    pub fn turning_points(&self) -> Vec<usize> {
        let chances = self.chances();
        let standing = |chance: f64| (chance >= ON_TOP, chance <= 100.0 - ON_TOP);
        let edges_lost = Color::ALL.map(|side| self.turn(side));
        let turns = |&ply: &usize| {
            let changes = standing(chances[ply]) != standing(chances[ply + 1]) || edges_lost.contains(&Some(ply));
            self.verdicts[ply].grade >= Grade::Mistake && changes
        };
        let mut plies: Vec<_> = (0..self.verdicts.len()).filter(turns).collect();
        plies.sort_by(|&a, &b| self.verdicts[b].loss.total_cmp(&self.verdicts[a].loss));
        plies.truncate(MOST_TURNING_POINTS);
        plies.sort();
        plies
    }

    /// The places in `verdicts` that are most worth a second look, in the order of play: one side's, or anyone's.
    /// They are the largest errors, and one move that was praised.
    pub fn key_moments(&self, side: Option<Color>) -> Vec<usize> {
        let is_sides = |&ply: &usize| side.is_none_or(|side| self.verdicts[ply].before.turn() == side);
        let own_plies = || (0..self.verdicts.len()).filter(is_sides);
        let mut errors: Vec<_> = own_plies().filter(|&ply| self.verdicts[ply].grade.is_error()).collect();
        errors.sort_by(|&a, &b| self.verdicts[b].loss.total_cmp(&self.verdicts[a].loss));
        let mut plies: Vec<usize> = Vec::new();
        for ply in errors {
            let verdict = &self.verdicts[ply];
            // A move that was missed again and again is one lesson.
            let is_repeated = plies.iter().any(|&other| self.verdicts[other].best == verdict.best);
            let room = if verdict.grade >= Grade::Mistake { MOST_KEY_ERRORS } else { FEWEST_KEY_ERRORS };
            if !is_repeated && plies.len() < room {
                plies.push(ply);
            }
        }
        plies.extend(own_plies().find(|&ply| self.verdicts[ply].praise.is_some()));
        plies.sort();
        plies
    }

    /// Accuracy averages two means of the moves' accuracies: the harmonic one, which a single bad move pulls down, and
    /// one weighted by how sharp the play was around each move.
    fn side_summary(&self, color: Color) -> Option<SideSummary> {
        let (chances, window) = (self.chances(), (self.verdicts.len() / 10).clamp(2, 8));
        let (mut count, mut centipawns, mut inverses, mut weighted, mut weights) = (0.0, 0.0, 0.0, 0.0, 0.0);
        for (ply, verdict) in self.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.before.turn() == color) {
            let accuracy = (103.1668 * libm::exp(-0.043544 * verdict.loss) - 2.1669).clamp(0.0, 100.0);
            let weight = deviation(&chances[(ply + 2).saturating_sub(window)..ply + 2]).clamp(0.5, 12.0);
            count += 1.0;
            centipawns += f64::from(verdict.centipawn_loss);
            inverses += 1.0 / accuracy.max(1.0);
            weighted += weight * accuracy;
            weights += weight;
        }
        let accuracy = f64::midpoint(count / inverses, weighted / weights).min(100.0);
        (count > 0.0).then(|| SideSummary { accuracy, centipawn_loss: libm::round(centipawns / count) as u32 })
    }
}

fn deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    libm::sqrt(values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / values.len() as f64)
}
