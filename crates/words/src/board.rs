//! The board in words, for people who do not look at it, and why a move is refused.

use outpost_app::board::{BoardQuestion, Cursor, IllegalMove, MoveRefusal, OutOfReach};
use outpost_app::play::{Game, clock_text};
use outpost_rules::{Bitboard, Board, Color, History, Move, Position, Role, Square, Wing};

use crate::chess::{series, side};
use crate::notation::letters;
use crate::{Say, t};

/// “e4, white pawn” or “e4, empty”.
pub fn square(board: &Board, at: Square) -> String {
    match board.piece_at(at) {
        Some(piece) => t!("board-square", square = at.to_string(), side = side(piece.color), piece = piece.role.name()),
        None => t!("board-square-empty", square = at.to_string()),
    }
}

/// “White knight g1 to f3”, “Black pawn e5 takes pawn on d4, check”.
pub fn chess_move(before: &Position, mv: Move) -> String {
    let (side, piece) = (side(before.turn()), before.mover(mv).role.name());
    let (from, to) = (mv.from().to_string(), mv.to().to_string());
    let mut facts = vec![match before.victim(mv) {
        _ if mv.is_castle() && Wing::of(mv.from(), mv.to()) == Wing::King => t!("board-castles-short", side = side),
        _ if mv.is_castle() => t!("board-castles-long", side = side),
        _ if mv.is_en_passant() => t!("board-en-passant", side = side, from = from, to = to),
        Some(victim) => t!("board-capture", side = side, piece = piece, from = from, to = to, victim = victim.name()),
        None => t!("board-move", side = side, piece = piece, from = from, to = to),
    }];
    facts.extend(mv.promotion().map(|role| t!("board-promotes", piece = role.name())));
    let after = before.after(mv);
    if after.in_check() {
        facts.push(if after.count_moves() == 0 { t!("board-gives-mate") } else { t!("board-gives-check") }.into());
    }
    series(&facts)
}

/// For a speech synthesiser, which takes the “a” of a square for the article.
pub fn aloud(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for at in 1..letters.len() {
        let starts_word = at < 2 || !letters[at - 2].is_alphanumeric();
        if starts_word && matches!(letters[at - 1..=at], ['a'..='h', '1'..='8']) {
            letters[at - 1].make_ascii_uppercase();
        }
    }
    letters.into_iter().collect()
}

/// The move that led to the last position, or “The start”.
pub fn last_move(history: &History) -> String {
    history.steps().next_back().map_or(t!("board-start").into(), |(before, mv)| chess_move(before, mv))
}

/// Answers a [`BoardQuestion`] about the position after `ply` moves. Other text is no question.
pub fn answer_at(game: &Game, ply: usize, text: &str, now: u64) -> Option<String> {
    let clocks = match Color::ALL.map(|color| game.remaining_ms(color, now).map(clock_text)) {
        [Some(white), Some(black)] => t!("board-clocks", white = white, black = black),
        _ => t!("board-game-without-clock").into(),
    };
    let shown = Cursor::at(ply, game.history()).shown(game.history());
    answer(&shown, clocks, text)
}

/// As [`answer_at`], for a board without clocks.
pub fn answer_about(history: &History, text: &str) -> Option<String> {
    answer(history, t!("board-no-clock").into(), text)
}

/// A Latin letter with an accent may be typed as a plain one.
fn is_typed_as(word: &str, typed: &str) -> bool {
    let fits = |(own, key): (char, char)| own == key || (matches!(own, 'à'..='ž') && key.is_ascii_alphabetic());
    word.chars().count() == typed.chars().count() && word.chars().zip(typed.chars()).all(fits)
}

/// A question in the language's own words, as [`BoardQuestion`] reads it.
fn in_english(text: &str) -> Option<String> {
    let text = text.trim().to_lowercase();
    let (word, subject) = text.split_once(' ').map_or((&*text, ""), |(word, rest)| (word, rest.trim()));
    let commands = [
        (t!("board-ask-last"), "last"),
        (t!("board-ask-clock"), "clock"),
        (t!("board-ask-rank"), "rank"),
        (t!("board-ask-file"), "file"),
        (t!("board-ask-where"), "where"),
        (t!("board-ask-attackers"), "attackers"),
    ];
    let (_, command) = commands.into_iter().find(|(own, _)| is_typed_as(own, word))?;
    let named = Role::ALL.into_iter().find(|role| is_typed_as(&role.say().to_lowercase(), subject));
    let piece = named.or(letters().named_by(subject)).filter(|_| command == "where");
    Some(format!("{command} {}", piece.map_or(subject, |role| role.name())))
}

fn answer(history: &History, clocks: String, text: &str) -> Option<String> {
    use BoardQuestion::{Attackers, Clocks, File, LastMove, Rank, Where};
    let position = history.position();
    let board = position.board();
    let (question, spelling) = match in_english(text) {
        Some(english) => (BoardQuestion::read(&english, board)?.0, text.trim().to_lowercase()),
        None => BoardQuestion::read(text, board)?,
    };
    Some(match question {
        LastMove if history.moves().is_empty() => t!("board-no-move").into(),
        LastMove => last_move(history),
        Clocks => clocks,
        Rank(Some(squares)) | File(Some(squares)) | Where(Some(squares)) => {
            t!("board-answer", question = spelling, pieces = pieces_on(board, squares))
        }
        Attackers(Some(target)) => {
            let owner = board.piece_at(target).map_or(position.turn(), |piece| piece.color);
            let [attackers, defenders] = [!owner, owner].map(|color| pieces_on(board, board.attackers(target, color)));
            t!("board-attackers", square = square(board, target), attackers = attackers, defenders = defenders)
        }
        Rank(None) => t!("board-name-a-rank").into(),
        File(None) => t!("board-name-a-file").into(),
        Where(None) => t!("board-name-a-piece").into(),
        Attackers(None) => t!("board-name-a-square").into(),
    })
}

pub(crate) fn pieces_on(board: &Board, squares: Bitboard) -> String {
    let pieces = board.iter().filter(|&(at, _)| squares.contains(at)).map(|(at, piece)| {
        t!("board-piece-on", side = side(piece.color), piece = piece.role.name(), square = at.to_string())
    });
    Some(series(&pieces.collect::<Vec<_>>())).filter(|it| !it.is_empty()).unwrap_or(t!("board-no-pieces").into())
}

impl Say for MoveRefusal {
    fn say(&self) -> String {
        match self {
            MoveRefusal::GameOver => t!("board-game-over").into(),
            MoveRefusal::NotYourMove => t!("board-not-your-move").into(),
            MoveRefusal::BadMove(fault) => fault.say(),
        }
    }
}

impl Say for IllegalMove {
    fn say(&self) -> String {
        match self {
            IllegalMove::CastlingInCheck => t!("board-castling-in-check").into(),
            IllegalMove::Castling => t!("board-no-castling").into(),
            IllegalMove::OutOfReach(cause) => cause.say(),
            IllegalMove::IntoCheck(square) => t!("board-into-check", square = square.to_string()),
            IllegalMove::StillInCheck => t!("board-still-in-check").into(),
            IllegalMove::Pinned(role) => t!("board-pinned", piece = role.name()),
        }
    }
}

impl Say for OutOfReach {
    fn say(&self) -> String {
        match self {
            OutOfReach::OwnPiece => t!("board-own-piece").into(),
            OutOfReach::Blocked(role) => t!("board-blocked", piece = role.name()),
            OutOfReach::WrongWay(role) => t!("board-wrong-way", piece = role.name()),
            OutOfReach::PawnBackwards => t!("board-pawn-backwards").into(),
            OutOfReach::LateEnPassant => t!("board-late-en-passant").into(),
            OutOfReach::PawnNothingToTake => t!("board-pawn-nothing-to-take").into(),
            OutOfReach::PawnAlreadyMoved => t!("board-pawn-already-moved").into(),
            OutOfReach::PawnTooFar => t!("board-pawn-too-far").into(),
            OutOfReach::PawnTakingAhead => t!("board-pawn-taking-ahead").into(),
        }
    }
}
