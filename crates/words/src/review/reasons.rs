//! One sentence for each thing that an explanation can find on the board.

use outpost_rules::{Move, Position, Role};
use outpost_tutor::explain::{Effect, Feature, Flaw, Prize};
use outpost_tutor::{Pattern, Placed};

use super::names::prize_id;
use super::notation::{bare_line, bare_move, forced_start, sentences};
use crate::t;

fn at(piece: Placed) -> String {
    piece.square.to_string()
}

/// `before` and `after` are the positions on each side of the move.
pub fn flaw(flaw: Flaw, before: &Position, after: &Position) -> String {
    let side = crate::chess::side(!after.turn());
    let threat = |mv: Move| bare_move(&before.after_pass().unwrap_or(*after), mv);
    match flaw {
        Flaw::IgnoresThreat(mv) => t!("flaw-ignores-threat", move = threat(mv), side = side),
        Flaw::LeavesAttacked(one) => t!("flaw-leaves-attacked", piece = one.role.name(), square = at(one)),
        Flaw::Hangs(one, other) => t!(
            "flaw-hangs",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Flaw::MeetsLesser(one, other) => t!(
            "flaw-meets-lesser",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Flaw::Outnumbered(one) => t!("flaw-outnumbered", piece = one.role.name(), square = at(one)),
        Flaw::TakesDefended(one, other) => t!(
            "flaw-takes-defended",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Flaw::Abandons(one, other) => t!(
            "flaw-abandons",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Flaw::Unguards(one, to) => t!("flaw-unguards", piece = one.role.name(), square = at(one), to = to.to_string()),
        Flaw::BlocksGuard(one, to) => {
            t!("flaw-blocks-guard", piece = one.role.name(), square = at(one), to = to.to_string())
        }
        Flaw::OpensLine(one) => t!("flaw-opens-line", piece = one.role.name(), square = at(one), side = side),
        Flaw::EntersPin(one, other) => t!(
            "flaw-enters-pin",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Flaw::WrongCapturer(one) => t!("flaw-wrong-capturer", square = at(one)),
        Flaw::LoosensKing => t!("flaw-loosens-king", side = side),
        Flaw::GivesUpCastling => t!("flaw-gives-up-castling").into(),
        Flaw::TradesQueens => t!("flaw-trades-queens", side = side),
        Flaw::EntersPawnEnding => t!("flaw-enters-pawn-ending", side = side),
        Flaw::GivesBishop(one) => t!("flaw-gives-bishop", piece = one.role.name(), square = at(one)),
        Flaw::TradeHelps(one) => t!("flaw-trade-helps", piece = one.role.name(), side = side),
        Flaw::TradesActive(one) => t!("flaw-trades-active", piece = one.role.name(), square = at(one), side = side),
        Flaw::LosesTime(one) => t!("flaw-loses-time", piece = one.role.name(), square = at(one)),
        Flaw::HelpsKing => t!("flaw-helps-king", side = side),
        Flaw::ShutsIn(one) => t!("flaw-shuts-in", piece = one.role.name(), square = at(one), side = side),
        Flaw::Retreats(one) => t!("flaw-retreats", piece = one.role.name(), square = at(one)),
        Flaw::KnightOnRim(one) => t!("flaw-knight-on-rim", square = at(one)),
        Flaw::KingStrays(one) => t!("flaw-king-strays", square = at(one)),
        Flaw::NeglectsDevelopment => t!("flaw-neglects-development", side = side),
        Flaw::EntersLostPawnEnding => t!("flaw-enters-lost-pawn-ending", side = side),
        Flaw::BlocksPawn(one) => t!("flaw-blocks-pawn", square = at(one)),
        Flaw::PassiveKing => t!("flaw-passive-king").into(),
        Flaw::OpensDiagonal(one) => t!("flaw-opens-diagonal", piece = one.role.name(), square = at(one), side = side),
        Flaw::OffersHook(one) => t!("flaw-offers-hook", square = at(one), side = side),
        Flaw::OpensCentre => t!("flaw-opens-centre", side = side),
        Flaw::EmptyCheck => t!("flaw-empty-check").into(),
        Flaw::ChasesToBetter(one) => t!("flaw-chases-to-better", piece = one.role.name(), square = at(one)),
        Flaw::BlocksPiece(one) => t!("flaw-blocks-piece", piece = one.role.name(), square = at(one), side = side),
        Flaw::TakesRetreat(one) => t!("flaw-takes-retreat", piece = one.role.name(), square = at(one), side = side),
        Flaw::StepsIntoLine(one, other) => {
            t!("flaw-steps-into-line", piece = one.role.name(), other = other.role.name(), otherSquare = at(other))
        }
        Flaw::ReleasesTension => t!("flaw-releases-tension", side = side),
        Flaw::LeavesPost(one) => t!("flaw-leaves-post", piece = one.role.name(), square = at(one)),
        Flaw::LeavesFile(one) => t!("flaw-leaves-file", file = one.square.file_letter().to_string()),
        Flaw::TradesWhenBehind => t!("flaw-trades-when-behind", side = side),
        Flaw::OpensFile(square) => t!("flaw-opens-file", file = square.file_letter().to_string(), side = side),
        Flaw::TradePosts(one) => t!("flaw-trade-posts", piece = one.role.name(), side = side),
        Flaw::TakesKnightsSquare(one) => t!("flaw-takes-knights-square", square = at(one)),
        Flaw::FacesSlider(one, other) => {
            t!("flaw-faces-slider", piece = one.role.name(), other = other.role.name(), otherSquare = at(other))
        }
        Flaw::WeakensKingside => t!("flaw-weakens-kingside", side = side),
        Flaw::DoesNotTakeBack(to) => t!("flaw-does-not-take-back", to = to.to_string()),
        Flaw::WrongOrder(_) => t!("flaw-wrong-order").into(),
        Flaw::WrongSquare(one) => t!("flaw-wrong-square", piece = one.role.name(), square = at(one)),
        Flaw::WrongDefence(mate) => {
            t!("flaw-wrong-defence", move = threat(mate))
        }
        Flaw::LeavesHole(to) => t!("flaw-leaves-hole", to = to.to_string()),
        Flaw::EmptyThreat(one) => t!("flaw-empty-threat", piece = one.role.name(), square = at(one)),
        Flaw::TooSlow => t!("flaw-too-slow").into(),
        Flaw::KingComesOut => t!("flaw-king-comes-out", side = side),
        Flaw::Counterattacks(one) => t!("flaw-counterattacks", piece = one.role.name(), square = at(one)),
        Flaw::TradesWedge(one) => t!("flaw-trades-wedge", square = at(one), side = side),
        Flaw::QueenWanders => t!("flaw-queen-wanders", side = side),
    }
}

/// `mention` picks the subject of the sentence: "first", "again" or "follow-up".
pub fn effect(effect: &Effect, mention: &str, before: &Position, after: &Position) -> String {
    let side = crate::chess::side(before.turn());
    // What a move stops is written as it would have been played without it.
    let passed =
        if matches!(effect, Effect::Stops(_) | Effect::Parries(_)) { before.after_pass() } else { after.after_pass() };
    let passed = passed.unwrap_or(*after);
    let next = |mv: Move| bare_move(&passed, mv);
    match *effect {
        Effect::Tactic(ref pattern) => tactic(pattern, mention),
        Effect::Mates => t!("effect-mates").into(),
        Effect::ThreatensMate(ref moves) => {
            t!("effect-threatens-mate", mention = mention, line = bare_line(&passed, moves))
        }
        Effect::Threatens(ref moves, Prize::NewQueen) => {
            t!("effect-threatens-promotion", mention = mention, line = bare_line(&passed, forced_start(&passed, moves)))
        }
        Effect::Threatens(ref moves, prize) => {
            t!(
                "effect-threatens",
                mention = mention,
                line = bare_line(&passed, forced_start(&passed, moves)),
                prize = prize_id(prize)
            )
        }
        Effect::ThreatensFork(mv, one, other) => {
            t!("effect-threatens-fork", mention = mention, piece = one.role.name(), square = at(one), other = other.role.name(), otherSquare = at(other), move = next(mv))
        }
        Effect::Attacks(one) => t!("effect-attacks", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::AttacksBoth(one, other) => t!(
            "effect-attacks-both",
            mention = mention,
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Effect::BarsCastling(to) => t!("effect-bars-castling", mention = mention, to = to.to_string(), side = side),
        Effect::DrivesOffside(one) => {
            t!("effect-drives-offside", mention = mention, piece = one.role.name(), square = at(one))
        }
        Effect::PilesOn(one) => t!("effect-piles-on", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::TakesWithCheck => t!("effect-takes-with-check", mention = mention),
        Effect::Checks => t!("effect-checks", mention = mention),
        Effect::IsForced => t!("effect-is-forced").into(),
        Effect::FleesCheck => t!("effect-flees-check").into(),
        Effect::BlocksCheck => t!("effect-blocks-check").into(),
        Effect::DrivesKing => t!("effect-drives-king", mention = mention),
        Effect::StopsCastling => t!("effect-stops-castling", mention = mention, side = side),
        Effect::Takes(one) => t!("effect-takes", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::TakesBack(one) => t!("effect-takes-back", mention = mention, square = at(one)),
        Effect::Trades(Placed { role: Role::Queen, .. }) => t!("effect-trades-queens", mention = mention),
        Effect::Trades(one) => t!("effect-trades", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::TradesAttacker(one) => {
            t!("effect-trades-attacker", mention = mention, piece = one.role.name(), square = at(one), side = side)
        }
        Effect::OffersQueens => t!("effect-offers-queens", mention = mention),
        Effect::KeepsQueens => t!("effect-keeps-queens", mention = mention),
        Effect::BreaksCover => t!("effect-breaks-cover", mention = mention),
        Effect::JoinsAttack(one) => t!("effect-joins-attack", mention = mention, piece = one.role.name(), side = side),
        Effect::StormsKing(one) => t!("effect-storms-king", mention = mention, square = at(one)),
        Effect::Saves(one) => t!("effect-saves", mention = mention, piece = one.role.name()),
        Effect::AvoidsTrade(_) => t!("effect-avoids-trade", mention = mention),
        Effect::Defends(one) => t!("effect-defends", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::KeepsGuard(to) => t!("effect-keeps-guard", mention = mention, to = to.to_string()),
        Effect::Covers(to) => t!("effect-covers", mention = mention, to = to.to_string()),
        Effect::Stops(mv) => t!("effect-stops", mention = mention, move = next(mv)),
        Effect::Unpins(one) => t!("effect-unpins", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Castles => t!("effect-castles", mention = mention),
        Effect::SheltersKing => t!("effect-shelters-king", mention = mention),
        Effect::GivesKingAir => t!("effect-gives-king-air", mention = mention),
        Effect::Develops(one) => t!("effect-develops", mention = mention, piece = one.role.name()),
        Effect::TakesOpenFile(one) => {
            t!("effect-takes-open-file", mention = mention, file = one.square.file_letter().to_string())
        }
        Effect::ReachesSeventh(_) => t!("effect-reaches-seventh", mention = mention, side = side),
        Effect::TakesOutpost(one) => t!("effect-takes-outpost", mention = mention, square = at(one)),
        Effect::Centralises(one) => t!("effect-centralises", mention = mention, piece = one.role.name()),
        Effect::Activates(one) => t!("effect-activates", mention = mention, piece = one.role.name()),
        Effect::HeadsFor(one) => t!("effect-heads-for", piece = one.role.name(), square = at(one)),
        Effect::Prepares(mv) => t!("effect-prepares", mention = mention, move = next(mv)),
        Effect::Frees(one) => t!("effect-frees", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Challenges(one) => t!("effect-challenges", mention = mention, square = at(one)),
        Effect::Undermines(one, other) => {
            t!(
                "effect-undermines",
                mention = mention,
                square = at(one),
                other = other.role.name(),
                otherSquare = at(other)
            )
        }
        Effect::SellsItself(one, to) => t!("effect-sells-itself", piece = one.role.name(), to = to.to_string()),
        Effect::Simplifies => t!("effect-simplifies", side = side),
        Effect::OpensCentre => t!("effect-opens-centre", mention = mention, side = side),
        Effect::TakesCentre => t!("effect-takes-centre", mention = mention),
        Effect::GainsSpace => t!("effect-gains-space", mention = mention),
        Effect::DoublesPawns => t!("effect-doubles-pawns", side = side),
        Effect::MakesPassedPawn(_) => t!("effect-makes-passed-pawn", mention = mention),
        Effect::PushesPassedPawn(_) => t!("effect-pushes-passed-pawn", mention = mention),
        Effect::StopsPawn(one) => t!("effect-stops-pawn", mention = mention, square = at(one)),
        Effect::GetsBehindPawn(one) => t!("effect-gets-behind-pawn", mention = mention, square = at(one)),
        Effect::BacksPawn(one) => t!("effect-backs-pawn", mention = mention, square = at(one)),
        Effect::KingHunts(one) => t!("effect-king-hunts", square = at(one)),
        Effect::KingSupports(one) => t!("effect-king-supports", square = at(one)),
        Effect::KingCentralises => t!("effect-king-centralises", mention = mention),
        Effect::TakesOpposition => t!("effect-takes-opposition", mention = mention),
        Effect::GainsTempo => t!("effect-gains-tempo", mention = mention),
        Effect::Supports(one) => t!("effect-supports", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Eyes(one) => t!("effect-eyes", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Parries(mv) => t!("effect-parries", mention = mention, move = next(mv)),
        Effect::CutsOff(one) => t!("effect-cuts-off", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Intends(mv, ref then) => {
            let then = then
                .as_ref()
                .filter(|_| passed.is_legal(mv))
                .map(|it| self::effect(it, "follow-up", &passed, &passed.after(mv)));
            sentences([t!("effect-intends", move = next(mv))].into_iter().chain(then))
        }
        Effect::Evicts(one) => t!("effect-evicts", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Corners(one) => t!("effect-corners", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::Entombs(one) => t!("effect-entombs", mention = mention, piece = one.role.name(), square = at(one)),
        Effect::OffersTrade(one) => {
            t!("effect-offers-trade", mention = mention, piece = one.role.name(), square = at(one))
        }
        Effect::Hunts(one) => t!("effect-hunts", mention = mention, square = at(one)),
        Effect::Sacrifices(one) => t!("effect-sacrifices", mention = mention, piece = one.role.name()),
    }
}

fn tactic(pattern: &Pattern, mention: &str) -> String {
    match *pattern {
        Pattern::Forks(ref targets) => match targets[..] {
            [one, other, ..] => t!(
                "tactic-forks",
                mention = mention,
                piece = one.role.name(),
                square = at(one),
                other = other.role.name(),
                otherSquare = at(other)
            ),
            _ => String::new(),
        },
        Pattern::TakesUndefended(one) => t!("tactic-takes-undefended", piece = one.role.name(), square = at(one)),
        Pattern::Skewers { front: one, back: other } => t!(
            "tactic-skewers",
            mention = mention,
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::DiscoversCheck(one) => {
            t!("tactic-discovers-check", mention = mention, piece = one.role.name(), square = at(one))
        }
        Pattern::DiscoversAttack { slider: one, target: other } => t!(
            "tactic-discovers-attack",
            mention = mention,
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::ClearsLine { slider: one, target: other } | Pattern::OpensLine { slider: one, target: other } => t!(
            "tactic-clears-line",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::Pins { front: one, back: other } => t!(
            "tactic-pins",
            mention = mention,
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::AttacksPinned { front: one, back: other } => t!(
            "tactic-attacks-pinned",
            mention = mention,
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::CannotBeTaken { front: one, back: other } => t!(
            "tactic-cannot-be-taken",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other)
        ),
        Pattern::CannotBeBlocked(one) => t!("tactic-cannot-be-blocked", piece = one.role.name(), square = at(one)),
        Pattern::Traps(one) => t!("tactic-traps", mention = mention, piece = one.role.name(), square = at(one)),
        Pattern::Deflects { guard: one, from: to } => {
            t!("tactic-deflects", piece = one.role.name(), square = at(one), to = to.to_string())
        }
        Pattern::Attracts { piece: one, to } => t!("tactic-attracts", piece = one.role.name(), to = to.to_string()),
        Pattern::RemovesGuard { guard: one, of: to } => {
            t!(
                "tactic-removes-guard",
                mention = mention,
                piece = one.role.name(),
                square = at(one),
                to = to.to_string()
            )
        }
        Pattern::ComesBetween(to) => t!("tactic-comes-between", to = to.to_string()),
        Pattern::MatesOnBackRank => t!("tactic-mates-on-back-rank").into(),
        Pattern::Promotes => t!("tactic-promotes").into(),
        Pattern::ChasesGuard { guard: one, of: to } => {
            t!("tactic-chases-guard", mention = mention, piece = one.role.name(), square = at(one), to = to.to_string())
        }
        Pattern::Overloads { guard: one, of: to } => {
            t!("tactic-overloads", piece = one.role.name(), square = at(one), to = to.to_string())
        }
        Pattern::CostsPiece(_) => t!("tactic-costs-piece").into(),
    }
}

pub fn feature(feature: Feature, side: &str) -> String {
    match feature {
        Feature::Material(Prize::NewQueen) => t!("feature-promotion", side = side),
        Feature::Material(prize) => t!("feature-material", prize = prize_id(prize), side = side),
        Feature::TwoPiecesForRook => t!("feature-two-pieces-for-rook", side = side),
        Feature::Attack(one, other) => t!(
            "feature-attack",
            piece = one.role.name(),
            square = at(one),
            other = other.role.name(),
            otherSquare = at(other),
            side = side
        ),
        Feature::ExposedKing => t!("feature-exposed-king", side = side),
        Feature::KingInCentre => t!("feature-king-in-centre", side = side),
        Feature::KingHeld => t!("feature-king-held", side = side),
        Feature::PassedPawn(one) => t!("feature-passed-pawn", square = at(one), side = side),
        Feature::Development => t!("feature-development", side = side),
        Feature::DoubledPawns(one) => {
            t!("feature-doubled-pawns", file = one.square.file_letter().to_string(), side = side)
        }
        Feature::IsolatedPawn(one) => t!("feature-isolated-pawn", square = at(one), side = side),
        Feature::BishopPair => t!("feature-bishop-pair", side = side),
        Feature::Outpost(one) => t!("feature-outpost", square = at(one), side = side),
        Feature::Seventh(one) => t!("feature-seventh", square = at(one), side = side),
        Feature::OpenFile(one) => t!("feature-open-file", file = one.square.file_letter().to_string(), side = side),
        Feature::ShutIn(one) => t!("feature-shut-in", piece = one.role.name(), square = at(one), side = side),
        Feature::Pinned(one) => t!("feature-pinned", piece = one.role.name(), square = at(one), side = side),
        Feature::ActiveKing => t!("feature-active-king", side = side),
        Feature::Centre => t!("feature-centre", side = side),
        Feature::Wedge(one) => t!("feature-wedge", square = at(one), side = side),
        Feature::KingRaid(one) => t!("feature-king-raid", square = at(one), side = side),
        Feature::Runner(one) => t!("feature-runner", square = at(one)),
        Feature::WinsRace(one) => t!("feature-wins-race", square = at(one), side = side),
        Feature::Posted(one) => t!("feature-posted", square = at(one), side = side),
        Feature::Target(one) => t!("feature-target", square = at(one), side = side),
        Feature::Falls(one) => t!("feature-falls", piece = one.role.name(), square = at(one), side = side),
        Feature::Ahead => t!("feature-ahead", side = side),
        Feature::KingHunt(one) => t!("feature-king-hunt", square = at(one), side = side),
        Feature::Checks => t!("feature-checks", side = side),
        Feature::Compensation => t!("feature-compensation").into(),
        Feature::Simplified => t!("feature-simplified", side = side),
    }
}
