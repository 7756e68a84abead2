mod explainer;

mod ideas;
mod inquiries;
mod insights;
mod praise;
mod puzzles;

mod review;
mod sketches;
mod tactics;
mod theory;

use outpost_rules::History;

fn game(fen: &str, moves: &str) -> History {
    let mut game = if fen.is_empty() { History::default() } else { History::new(fen.parse().unwrap()) };
    for san in moves.split_whitespace() {
        game.play(game.position().parse_move(san).unwrap()).unwrap();
    }
    game
}
