use outpost_rules::{Board, Piece, Square};

/// A piece that keeps its identity from one position to the next, so that it can slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub id: u32,
    pub piece: Piece,
    pub square: Square,
    /// It has just left the board, and stays for one position to fade.
    pub gone: bool,
}

/// The tokens on a board, in an order that never changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    tokens: Vec<Token>,
    next_id: u32,
}

impl Placement {
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// Each piece that has appeared takes the token of the nearest like piece that has vanished.
    pub fn follow(mut self, board: &Board) -> Placement {
        self.tokens.retain(|token| !token.gone);
        let mut stayed = outpost_rules::Bitboard::EMPTY;
        for token in &mut self.tokens {
            token.gone = board.piece_at(token.square) != Some(token.piece);
            if !token.gone {
                stayed |= token.square.bit();
            }
        }
        for (square, piece) in board.iter().filter(|&(square, _)| !stayed.contains(square)) {
            let vanished = self.tokens.iter_mut().filter(|token| token.gone && token.piece == piece);
            match vanished.min_by_key(|token| token.square.distance(square)) {
                Some(token) => *token = Token { square, gone: false, ..*token },
                None => {
                    self.tokens.push(Token { id: self.next_id, piece, square, gone: false });
                    self.next_id += 1;
                }
            }
        }
        self
    }
}
