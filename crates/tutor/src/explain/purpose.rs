//! What a move is for, what the opponent threatens, and what comes of another defence.

use outpost_protocol::{Line, Score};
use outpost_rules::Move;

use super::claim::{Claim, Effect};
use super::effect::{self, TELLING, WORTH_A_WORD, Weighed};
use super::explanation::{Explanation, Step};
use super::plan::Plan;
use super::play::Play;
use super::prize::Prize;
use super::probe::Probe;
use super::remedy;
use super::win::{DECIDED, Win};
use super::{doubts, follow, repeats, sting};
use crate::cause::Cause;
use crate::material::{is_mate, takings};
use crate::tactic::{LastCapture, Tactic, replay};

/// Nobody calculates a longer mate, so to announce one explains nothing.
const LONGEST_MATE: u8 = 5;
/// A win that takes more plies to show is not the move's purpose, nor a threat worth a warning.
const LONGEST_WIN: usize = 6;
/// A move wins something only if a pass would cost this many centipawns, or it is a capture or a check.
const LEAST_URGENCY: i32 = 50;

fn tell(probe: &Probe, line: Vec<Move>, steps: Vec<Step>) -> Option<Explanation> {
    let steps = doubts::answered(probe, repeats::removed(steps));
    Some(Explanation { start: *probe.start(), cause: Cause::Position, best: *line.first()?, line, steps })
}

/// What the first move of a line wins by force, and soon.
fn win(probe: &Probe, play: &Play) -> Option<Win> {
    let lost = probe.debt(&play.path);
    let mate = Win::by_mate(play, lost).filter(|mate| matches!(mate.prize, Prize::Mate(..=LONGEST_MATE)));
    let material = || Win::after_loss(probe, play, lost);
    // In a game that is decided the engine's lines give things away, or put off taking them.
    let is_trusted = |win: &Win| {
        win.length() <= 2 || play.centipawns() > -DECIDED && (win.gain > 1 || play.centipawns() < 3 * DECIDED)
    };
    mate.or_else(|| {
        material().filter(|win| {
            win.length() <= LONGEST_WIN && win.is_plain() && is_trusted(win) && win.play.is_compelled(win.length())
        })
    })
}

pub fn of_move(probe: &Probe, mv: Move) -> Option<Explanation> {
    of_line(probe, &probe.main_line_with(mv)?)
}

pub fn of_best_move(probe: &Probe) -> Option<Explanation> {
    of_line(probe, &probe.main_line(&[])?)
}

fn of_line(probe: &Probe, play: &Play) -> Option<Explanation> {
    let key = play.first();
    // What would be won anyway is not a quiet move's doing.
    let is_its_doing = |_: &Win| {
        let is_forcing = takings(play.start(), key) > 0 || play.at(1).in_check();
        let second = || probe.best_without(&[], &[key]);
        is_forcing
            || second().is_none_or(|second| play.centipawns() - second.centipawns() >= LEAST_URGENCY || play.mates())
    };
    if let Some(win) = win(probe, play).filter(is_its_doing) {
        return tell(probe, win.line(), win.steps(probe, Claim::Wins(win.prize)));
    }
    let mut weighed = effect::all(probe, play);
    if let Some((threat, tactic)) = effect::threat(probe, play.start(), -play.centipawns()) {
        let remedy = remedy::find(probe, play, &threat, tactic.victim(), None);
        weighed.splice(0..0, remedy.map(|remedy| (TELLING, remedy)));
    }
    let mut steps = vec![Step::new(&[], &[key], Claim::Purpose).with(chief_effects(play, &weighed))];
    let is_offer = !play.start().exchange_gains(key, 0);
    let says_little = weighed.first().is_none_or(|(weight, _)| *weight < WORTH_A_WORD);
    let sequel = sequel(probe, play);
    if sequel.is_empty() && (says_little || is_offer) {
        steps.extend(follow::through(probe, play));
    }
    steps.extend(sequel);
    // No purpose is worth telling without the piece that it costs.
    let taken = LastCapture::of(play.start(), key);
    let cost = play
        .tail(1)
        .and_then(|reply| Win::by_material(probe, &reply, taken))
        .filter(|cost| cost.gain > 1 && cost.length() <= 3 && play.chance() < 50.0);
    let mate = play.tail(1).and_then(|reply| Win::by_mate(&reply, taken));
    if let Some(cost) = mate.filter(|mate| matches!(mate.prize, Prize::Mate(..=LONGEST_MATE))).or(cost) {
        steps.truncate(1);
        steps[0].effects.truncate(1);
        steps.extend(cost.steps(probe, Claim::Punishes(cost.prize)));
    }
    tell(probe, play.path_to(3), steps)
}

/// What the move has to do comes before what else it does.
fn chief_effects(play: &Play, weighed: &[Weighed]) -> Vec<Effect> {
    let (before, mv) = (play.start(), play.first());
    if before.count_moves() == 1 {
        return vec![Effect::IsForced];
    }
    let capture = weighed.iter().map(|(_, effect)| effect).find(|effect| effect::is_capture(effect));
    let evasion = if mv.from() == before.king(play.side()) { Effect::FleesCheck } else { Effect::BlocksCheck };
    let Some(duty) = capture.cloned().or(before.in_check().then_some(evasion)) else {
        return effect::chief(weighed, 2);
    };
    let adds = |(weight, effect): &&Weighed| *weight >= WORTH_A_WORD && !effect::is_capture(effect);
    let rest: Vec<Weighed> = weighed.iter().filter(adds).cloned().collect();
    [vec![duty], effect::chief(&rest, 1)].concat()
}

/// What comes of a move, that does not come of the next best.
fn sequel(probe: &Probe, play: &Play) -> Vec<Step> {
    let Some(rival) = probe.best_without(&[], &[play.first()]) else { return Vec::new() };
    let (lead, lost) = (play.centipawns() - rival.centipawns(), probe.debt(&[]));
    let plan = Plan::find(probe, play, &rival, lost, lead.clamp(0, DECIDED));
    if lead >= LEAST_URGENCY { plan.sequel() } else { sting::find(probe, play, &plan.effects, lost) }
}

pub fn of_threat(probe: &Probe) -> Option<Explanation> {
    let passed = probe.after_pass(probe.start())?;
    let best = passed.best(&[])?;
    // A piece that hangs is the threat, even where the engine is in no hurry to take it.
    let is_greater = |mv: &Move| {
        takings(best.start(), *mv) > takings(best.start(), best.first()).max(1) && best.start().exchange_gains(*mv, 200)
    };
    let capture = best.start().legal_moves().into_iter().filter(is_greater).max_by_key(|&mv| takings(best.start(), mv));
    let is_as_good = |line: &Play| !best.mates() && line.chance() >= best.chance() - 5.0;
    let play = capture.and_then(|capture| passed.with(&[], capture)).filter(is_as_good).unwrap_or(best);
    let key = play.first();
    let is_sharp = |win: &Win| {
        let starts_at_once = win.tactic.patterns.first().is_some_and(|(ply, _)| *ply == 0);
        let is_forcing = takings(play.start(), key) > 0 || play.at(1).in_check() || starts_at_once;
        win.prize.is_mate() || is_forcing && (win.gain >= 2 || win.length() <= 2)
    };
    let win = win(&passed, &play).filter(is_sharp)?;
    tell(&passed, win.line(), win.steps(&passed, Claim::Threatens(win.prize)))
}

pub fn of_defence(probe: &Probe, defence: Move) -> Option<Explanation> {
    let line = probe.main_line_with(defence)?;
    let Some(answer) = line.tail(1) else { return of_line(probe, &line) };
    let steps = match win(probe, &answer) {
        Some(win) => win.steps(probe, Claim::Punishes(win.prize)),
        None => {
            let effects = effect::chief(&effect::all(probe, &answer), 1);
            vec![Step::new(&[], &line.moves()[..2], Claim::Holds).with(effects)]
        }
    };
    tell(probe, line.path_to(2), steps)
}

/// Moves that come with no score, unless they end in mate.
fn unscored(probe: &Probe, moves: &[Move]) -> Option<Play> {
    let line = replay(probe.start(), moves);
    let mates = is_mate(line.position()) && line.moves().len() % 2 == 1;
    let score = if mates { Score::Mate(line.moves().len().div_ceil(2) as i32) } else { Score::Centipawns(0) };
    Play::new(&[], probe.start(), &Line { score, moves: moves.to_vec() })
}

pub fn of_moves(probe: &Probe, moves: &[Move]) -> Option<Explanation> {
    of_line(probe, &unscored(probe, moves)?)
}

pub fn of_solution(probe: &Probe, solution: &[Move]) -> Option<Explanation> {
    let play = unscored(probe, solution)?;
    let lost = probe.debt(&[]);
    let material = || {
        let [net, whole] = [lost, None].map(|owed| Tactic::material(play.start(), solution, owed));
        Some(Win::given(&play, net?, lost).named_from(Prize::of(&whole?)))
    };
    let steps = match Win::by_mate(&play, lost).or_else(material) {
        Some(win) => win.steps(probe, Claim::Wins(win.prize)),
        None => {
            let effects: Vec<Effect> = effect::chief(&effect::all(probe, &play), 2);
            vec![Step::new(&[], &[play.first()], Claim::Purpose).with(effects)]
        }
    };
    tell(probe, play.moves().to_vec(), steps)
}
