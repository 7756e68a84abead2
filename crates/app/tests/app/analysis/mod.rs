//! The analysis screen, driven as a player drives it.

mod backlog;
mod figures;
mod room;
mod saving;

use outpost_app::analysis::study::CommentSide;
use outpost_app::analysis::{
    Analysis, AnalysisEffect, AnalysisEvent, AnalysisNews, Destination, Edit, EngineOptions, EvaluationStatus,
    LinkTooLong, ReviewFocus, SavingEvent, ShareKind,
};
use outpost_app::board::{Brush, Direction, Shape};
use outpost_app::exercise::Mark;
use outpost_app::machine::Machine;
use outpost_app::review::{ReviewQueue, Reviewed};
use outpost_app::route::{BadValue, LinkError, Route, Source, Subject};
use outpost_protocol::{LineCount, Reply, Request, Task};
use outpost_rules::{Color, Outcome, Random};
use outpost_tutor::Grade;
use outpost_words::{Say, review};
use proptest::prelude::*;

use crate::engine::{answer, game, review};
use crate::rig::square;

const SCHOLAR: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

pub const ENGINE_ON: EngineOptions = EngineOptions { is_on: true, lines: 1, is_unlimited: false, shows_threat: false };

struct Screen {
    analysis: Analysis,
    now: u64,
    effects: Vec<AnalysisEffect>,
}

impl Screen {
    fn at(text: &str, subject: &Subject) -> Screen {
        let analysis = Analysis::new(game(text), subject, None);
        let mut screen = Screen { analysis, now: 0, effects: Vec::new() };
        screen.send(AnalysisEvent::Start);
        screen
    }

    fn of(text: &str) -> Screen {
        Screen::at(text, &Subject::default())
    }

    fn of_fen(fen: &str) -> Screen {
        Screen::of(&format!("[FEN \"{fen}\"]\n\n*"))
    }

    fn of_link(link: &str) -> Screen {
        let subject = match link.parse().unwrap() {
            Route::Analysis(subject) => subject,
            other => panic!("{other:?} is no analysis"),
        };
        let Source::Pgn(text) = &subject.source else { panic!("{link} holds no game") };
        Screen::at(text, &subject)
    }

    fn send(&mut self, event: AnalysisEvent) {
        self.effects.extend(self.analysis.update(self.now, event));
    }

    fn edit(&mut self, edit: Edit) {
        self.send(AnalysisEvent::Edit(edit));
    }

    /// Answers the engine's requests until none is left.
    fn settle(&mut self) {
        while let replies @ [_, ..] = &self.replies()[..] {
            replies.iter().for_each(|reply| self.send(AnalysisEvent::Reply(reply.clone())));
        }
    }

    fn go(&mut self, ply: usize) {
        self.send(AnalysisEvent::Go(Destination::Ply(ply)));
    }

    fn play(&mut self, moves: &str) {
        for san in moves.split(' ') {
            self.edit(Edit::Play(self.analysis.history().position().parse_move(san).unwrap()));
        }
    }

    fn rest(&mut self) {
        while let Some(due) = self.analysis.wake_at() {
            self.now = due;
            self.send(AnalysisEvent::Tick);
        }
    }

    fn review(&mut self) {
        let reviewed = review("id", self.analysis.main_line().clone());
        self.send(AnalysisEvent::Reviewed(reviewed.game, reviewed.assessments));
    }

    fn pgn(&self) -> String {
        self.analysis.study().compact_pgn().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn saves(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, AnalysisEffect::Saving(SavingEvent::Edited(_)))).count()
    }

    fn link(&self, kind: ShareKind) -> String {
        kind.route(self.analysis.study(), Color::White).unwrap().to_string()
    }
}

fn arrow(from: &str, to: &str, brush: Brush) -> Shape {
    Shape { from: square(from), to: square(to), brush }
}

#[test]
fn shapes_are_saved_on_their_move_and_shown_on_no_other() {
    let mut screen = Screen::of("1. e4 e5");
    screen.go(1);
    screen.edit(Edit::Draw(arrow("g1", "f3", Brush::Green)));
    screen.edit(Edit::Draw(arrow("d4", "d4", Brush::Red)));
    assert_eq!(screen.saves(), 2);
    assert!(screen.pgn().contains("[%csl Rd4] [%cal Gg1f3]"), "{}", screen.pgn());
    screen.go(2);
    assert_eq!(screen.analysis.shapes(), []);

    let mut reopened = Screen::of(&screen.pgn());
    reopened.go(1);
    assert_eq!(reopened.analysis.shapes().len(), 2);
}

#[test]
fn a_deleted_line_comes_back_after_another_move_has_been_played() {
    let mut screen = Screen::of("1. e4 e5 2. Nf3");
    screen.go(2);
    screen.edit(Edit::Delete);
    screen.play("c5");
    screen.edit(Edit::Undo);
    screen.edit(Edit::Undo);
    assert_eq!(screen.pgn(), "1. e4 e5 2. Nf3 *");
    screen.edit(Edit::Redo);
    screen.edit(Edit::Redo);
    assert_eq!(screen.pgn(), "1. e4 c5 *");
}

#[test]
fn a_comment_is_saved_when_typing_rests_and_holds_a_typed_command_once() {
    let mut screen = Screen::of("1. e4");
    let comment = "[%clk 0:01:00] good";
    for end in 1..=comment.len() {
        screen.send(AnalysisEvent::TypeComment(CommentSide::After, comment[..end].into()));
    }
    assert_eq!(screen.saves(), 0);
    screen.rest();
    assert_eq!(screen.saves(), 1);

    for typed in ["[%clk 0:01:0]", "[%clk 0:01:00] good!"] {
        screen.send(AnalysisEvent::TypeComment(CommentSide::After, typed.into()));
        screen.rest();
    }
    assert_eq!(screen.pgn().matches("%clk").count(), 1);
    screen.edit(Edit::Undo);
    assert_eq!(screen.pgn(), "1. e4 *");
}

#[test]
fn leaving_saves_a_comment_that_was_still_being_typed() {
    let mut screen = Screen::of("1. e4");
    screen.send(AnalysisEvent::TypeComment(CommentSide::After, "last words".into()));
    screen.send(AnalysisEvent::Leave);
    assert_eq!(screen.saves(), 1);
    assert!(screen.pgn().contains("last words"));
}

#[test]
fn a_move_past_the_end_of_a_reviewed_game_is_a_variation_and_the_review_stays() {
    let mut screen = Screen::of("1. e4 e5 2. Nf3");
    screen.review();
    screen.play("Nc6 Bb5");
    assert_eq!(screen.pgn(), "1. e4 e5 2. Nf3 (2. Nf3 Nc6 3. Bb5) *");
    assert!(screen.analysis.review().is_some());

    screen.go(3);
    screen.play("d6");
    assert_eq!(screen.pgn(), "1. e4 e5 2. Nf3 (2. Nf3 Nc6 (2... d6) 3. Bb5) *");
}

#[test]
fn a_review_leaves_with_the_moves_and_returns_with_them() {
    let mut screen = Screen::of(SCHOLAR);
    screen.review();
    screen.edit(Edit::Delete);
    assert!(screen.analysis.review().is_none());
    screen.edit(Edit::Undo);
    assert!(screen.analysis.review().is_some());
}

#[test]
fn a_step_says_the_move_its_grade_and_its_comment_but_no_untested_reason() {
    let mut screen = Screen::of(&SCHOLAR.replace("Nf6", "Nf6 {Oh no}"));
    screen.review();
    screen.go(6);
    screen.effects.retain(|effect| matches!(effect, AnalysisEffect::Announce(_)));
    let Some(AnalysisEffect::Announce(AnalysisNews::Step { last, verdict: Some(verdict), comment })) =
        screen.effects.pop()
    else {
        panic!("nothing was said")
    };
    assert_eq!(last.map(|step| step.0.san(step.1)).as_deref(), Some("Nf6"));
    assert_eq!((verdict.grade, comment.as_deref()), (Grade::Blunder, Some("Oh no")));
    assert_eq!(review::remark(&verdict), "");
}

#[test]
fn the_engine_never_waits_on_a_position_that_the_rules_have_ended() {
    for (fen, outcome) in [
        ("8/8/8/3k4/8/8/8/4K3 w - - 0 1", Outcome::InsufficientMaterial),
        ("8/8/8/3k4/8/8/8/R3K3 w - - 100 90", Outcome::FiftyMoves),
    ] {
        let mut screen = Screen::of_fen(fen);
        screen.send(AnalysisEvent::SetEngine(ENGINE_ON));
        assert_eq!(screen.analysis.evaluation().status(), EvaluationStatus::Over(outcome));
    }
}

#[test]
fn a_small_ending_asks_for_every_move_shows_progress_and_can_be_cancelled() {
    let mut screen = Screen::of_fen("8/8/8/3k4/8/8/8/R3K3 w - - 0 1");
    screen.send(AnalysisEvent::SetEngine(ENGINE_ON));
    let Some(AnalysisEffect::Engine(Request::Start(id, job))) = screen.effects.pop() else { panic!("no job") };
    assert_eq!(job.task, Task::Analyse(LineCount::All));
    screen.send(AnalysisEvent::Reply(Reply::Solving(id, 40)));
    assert_eq!(screen.analysis.evaluation().status(), EvaluationStatus::Solving(40));
    screen.send(AnalysisEvent::SetEngine(EngineOptions::default()));
    assert!(matches!(screen.effects.pop(), Some(AnalysisEffect::Engine(Request::Cancel(other))) if other == id));
}

#[test]
fn a_link_opens_the_variation_or_the_shown_line_that_was_in_view() {
    let mut screen = Screen::of(SCHOLAR);
    screen.go(1);
    screen.play("c5 Nf3");
    let opened = Screen::of_link(&screen.link(ShareKind::Game));
    assert_eq!(opened.analysis.history(), screen.analysis.history());

    screen.review();
    screen.go(6);
    screen.send(AnalysisEvent::ShowProof);
    screen.rest();
    assert!(screen.analysis.study().is_on_detour());
    let opened = Screen::of_link(&screen.link(ShareKind::Game));
    assert_eq!((opened.analysis.history(), opened.saves()), (screen.analysis.history(), 0));
}

#[test]
fn find_the_move_holds_the_games_move_and_is_not_offered_at_mate() {
    let mut screen = Screen::of(SCHOLAR);
    assert!(!ShareKind::offered(screen.analysis.study()).contains(&ShareKind::FindMove));
    screen.go(6);
    assert!(screen.link(ShareKind::FindMove).ends_with("solution=Qxf7%23"));
    assert!(screen.link(ShareKind::Position).starts_with("#/analysis?fen="));
}

#[test]
fn a_game_of_sixty_moves_has_a_short_link_and_a_huge_one_is_refused() {
    let mut screen = Screen::of_fen(crate::rig::START);
    let mut random = Random::new(3);
    for _ in 0..120 {
        let position = *screen.analysis.history().position();
        let goes_on = |mv: &_| position.after(*mv).count_moves() > 0;
        let moves: Vec<_> = position.legal_moves().into_iter().filter(goes_on).collect();
        screen.edit(Edit::Play(moves[random.below(moves.len() as u32) as usize]));
    }
    assert!(screen.link(ShareKind::Game).len() < 700);

    screen.send(AnalysisEvent::TypeComment(
        CommentSide::After,
        (0..2_000).map(|_| format!("{:x} ", random.bits())).collect(),
    ));
    screen.rest();
    assert_eq!(ShareKind::Game.route(screen.analysis.study(), Color::White), Err(LinkTooLong));
}

#[test]
fn a_packed_link_that_was_cut_short_says_so() {
    let link = Screen::of(SCHOLAR).link(ShareKind::Game);
    assert!(link.starts_with("#/analysis?z="), "{link}");
    assert!(matches!(link[..40].parse::<Route>(), Err(LinkError::Parameter { cause: BadValue::Damaged, .. })));
}

#[test]
fn the_end_of_a_game_is_told_with_its_result_in_the_pgn() {
    let mut screen = Screen::of("1. f3 e5 2. g4");
    screen.play("Qh4#");
    let is_told = |effect: &_| matches!(effect, AnalysisEffect::Ended(_, pgn) if pgn.trim().ends_with("Qh4# 0-1"));
    assert!(screen.effects.iter().any(is_told));
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn every_edit_can_be_undone_and_redone(actions in prop::collection::vec((0..10, 0..64u8), 0..25)) {
        let mut screen = Screen::of("[White \"Ann\"]\n\n1. e4 {[%clk 0:01:00]} e5 (1... c5) 2. Nf3");
        let mut states = vec![screen.pgn()];
        for (action, number) in actions {
            let revision = screen.analysis.study().revision();
            match action {
                0 => screen.go(usize::from(number % 4)),
                1 => screen.send(AnalysisEvent::Go(Destination::Step(Direction::Back))),
                2 => screen.edit(Edit::Promote),
                3 => screen.edit(Edit::Delete),
                4 => screen.edit(Edit::Glyph(number % 7)),
                5 => screen.edit(Edit::Draw(arrow("a1", ["a1", "h8"][usize::from(number % 2)], Brush::Blue))),
                6 => screen.edit(Edit::ClearShapes),
                7 => {
                    screen.send(AnalysisEvent::TypeComment(CommentSide::After, format!("note {number}")));
                    screen.send(AnalysisEvent::FinishComment);
                }
                _ => {
                    if let Some(&mv) = screen.analysis.history().position().legal_moves().get(usize::from(number % 20)) {
                        screen.edit(Edit::Play(mv));
                    }
                }
            }
            if screen.analysis.study().revision() != revision {
                states.push(screen.pgn());
            }
        }
        for state in states.iter().rev() {
            prop_assert_eq!(&screen.pgn(), state);
            screen.edit(Edit::Undo);
        }
        for state in &states {
            prop_assert_eq!(&screen.pgn(), state);
            screen.edit(Edit::Redo);
        }
    }

    #[test]
    fn no_packed_link_or_line_can_panic(packed in "[A-Za-z0-9_-]{0,60}", line in "[a-h1-8NO x#-]{0,20}") {
        let _ = format!("#/analysis?z={packed}").parse::<Route>();
        Screen::of_link(&format!("#/analysis?pgn=e4 e5&ply=1&line={line}"));
    }
}

#[test]
fn undo_is_still_offered_when_the_comment_loses_the_focus() {
    let mut screen = Screen::of("1. e4 e5");
    screen.edit(Edit::Delete);
    screen.send(AnalysisEvent::FinishComment);
    assert!(screen.analysis.offers_undo());
    screen.send(AnalysisEvent::TypeComment(CommentSide::After, "Best by test".into()));
    assert!(!screen.analysis.offers_undo());
}

impl Screen {
    fn reviewed(text: &str) -> Screen {
        let mut screen = Screen::of(text);
        let reviewed = review("", screen.analysis.main_line().clone());
        screen.send(AnalysisEvent::Reviewed(reviewed.game, reviewed.assessments));
        screen
    }

    /// The engine's replies to all that has been asked of it, and perhaps withdrawn since.
    fn replies(&mut self) -> Vec<Reply> {
        let answer = |effect| if let AnalysisEffect::Engine(request) = effect { answer(request) } else { Vec::new() };
        self.effects.drain(..).flat_map(answer).collect()
    }
}

#[test]
fn an_errors_reason_is_drawn_and_exported() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(6);
    assert!(screen.analysis.shapes().contains(&Shape { from: square("h5"), to: square("f7"), brush: Brush::Red }));
    let exported = game(&screen.analysis.reviewed_game(review::annotate).unwrap().to_string());
    let (_, blunder) = exported.tree.main_line().nth(5).unwrap();
    let notes = exported.tree.notes(blunder).unwrap();
    assert!(notes.glyphs == [4] && notes.comment.contains("mate in 1"), "{notes:?}");
    assert_eq!(screen.analysis.study().game().to_string(), game(SCHOLAR).to_string());
}

#[test]
fn an_explanation_is_shown_in_steps_each_with_its_own_arrows() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(6);
    let brushes = |screen: &Screen| screen.analysis.shapes().iter().map(|shape| shape.brush).collect::<Vec<_>>();
    assert!(!brushes(&screen).contains(&Brush::Green));
    let mut seen = Vec::new();
    screen.send(AnalysisEvent::ShowProof);
    for _ in 0..3 {
        let (before, mv) = screen.analysis.history().steps().next_back().unwrap();
        seen.push((screen.analysis.shown_step(), before.san(mv), brushes(&screen)[0]));
        screen.send(AnalysisEvent::ShowProof);
    }
    assert_eq!(seen[..2], [(Some(0), "Nf6".into(), Brush::Red), (Some(1), "Qxf7#".into(), Brush::Red)]);
    assert_eq!((seen[2].0, seen[2].2), (Some(2), Brush::Green));

    screen.go(6);
    screen.send(AnalysisEvent::ShowProofFrom(2));
    assert_eq!((screen.analysis.shown_step(), brushes(&screen)[0]), (Some(2), Brush::Green));
}

#[test]
fn a_move_in_view_asks_once_for_its_explanation_which_disturbs_nothing_when_it_comes() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(6);
    screen.send(AnalysisEvent::Flip);
    let asked: Vec<_> = std::mem::take(&mut screen.effects)
        .into_iter()
        .filter_map(|effect| match effect {
            AnalysisEffect::Saving(SavingEvent::Explain(game, assessments, ply)) => Some((game, assessments, ply)),
            _ => None,
        })
        .collect();
    let [(game, assessments, 5)] = &asked[..] else { panic!("{asked:?}") };

    let mut queue = ReviewQueue::new(1);
    let mut requests =
        queue.explain(Reviewed { id: String::new(), game: game.clone(), assessments: assessments.clone() }, 5);
    let explained = loop {
        let (more, news) = queue.receive(answer(requests.remove(0).1).last().unwrap());
        requests.extend(more);
        if let Some(news) = news {
            break news;
        }
    };
    let revision = screen.analysis.review_revision();
    screen.send(AnalysisEvent::Reviewed(explained.game, explained.assessments));
    assert!(screen.analysis.verdict().unwrap().is_explained && screen.analysis.review_revision() == revision);
}

#[test]
fn any_move_can_be_asked_for_its_purpose_and_any_defence_is_answered() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(5);
    screen.send(AnalysisEvent::AskPurpose(None));
    screen.settle();
    assert!(review::purpose(screen.analysis.purpose().unwrap()).contains("threatens mate with Qxf7#"));
    screen.go(4);
    assert_eq!(screen.analysis.purpose(), None);

    let mut screen = Screen::reviewed("[FEN \"r3k3/pp5p/8/3N4/8/8/PP6/4K2R b - - 0 1\"]\n\n1... h6 *");
    screen.go(1);
    screen.send(AnalysisEvent::AskWhatIf);
    assert_eq!(screen.analysis.review_focus(), ReviewFocus::Question);
    screen.play("Kf7");
    screen.settle();
    let tried = screen.analysis.tried_move().unwrap();
    let answer = tried.explanation.as_ref().or(screen.analysis.what_if()).unwrap();
    assert!(answer.say().contains("Nxa8"), "{}", answer.say());
}

#[test]
fn a_move_tried_in_a_review_is_judged_and_a_late_answer_is_not_taken_for_the_next() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.go(6);
    let best = screen.analysis.verdict().unwrap().best;
    screen.send(AnalysisEvent::AskWhyNot);
    assert_eq!(screen.analysis.review_focus(), ReviewFocus::Question);
    screen.play("a6");
    let late = screen.replies();
    screen.go(5);
    screen.edit(Edit::Play(best));
    for reply in late {
        screen.send(AnalysisEvent::Reply(reply));
    }
    assert_eq!((screen.analysis.review_focus(), screen.analysis.tried_move()), (ReviewFocus::TriedMove, None));

    let answer = |screen: &mut Screen| {
        screen.settle();
        review::answer(screen.analysis.tried_move().unwrap())
    };
    assert!(answer(&mut screen).ends_with("is the best move."));
    screen.go(5);
    screen.play("a6");
    assert!(answer(&mut screen).starts_with("3... a6 is a blunder. White was threatening Qxf7#"));
    screen.go(6);
    assert_eq!(screen.analysis.tried_move(), None);
}

#[test]
fn the_key_moments_are_asked_in_turn_and_counted() {
    let mut screen = Screen::reviewed(SCHOLAR);
    screen.send(AnalysisEvent::OwnSide(Some(Color::Black)));
    screen.send(AnalysisEvent::StartKeyMoments);
    let exercise = screen.analysis.exercise().unwrap();
    assert_eq!(exercise.history().position(), &screen.analysis.main_line().positions()[5]);
    screen.send(AnalysisEvent::NextMoment(Some(Mark::Clean)));
    assert_eq!((screen.analysis.is_exercising(), screen.analysis.review_focus()), (false, ReviewFocus::Summary));
    assert_eq!(screen.analysis.key_moments().map(|it| (it.ply(), it.found(), it.count())), Some((None, 1, 1)));

    screen.send(AnalysisEvent::StartKeyMoments);
    screen.send(AnalysisEvent::EndRetry);
    assert_eq!((screen.analysis.key_moments(), screen.analysis.review_focus()), (None, ReviewFocus::Verdict(5)));
}
