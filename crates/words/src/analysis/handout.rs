//! An annotated game, laid out for paper.

use outpost_app::analysis::study::{AsidePart, OutlineRow, Study};
use outpost_app::board::Shape;
use outpost_rules::{Color, Position, pgn};
use outpost_tutor::Opening;
use outpost_tutor::notation::move_number;

use crate::chess::side;
use crate::{Say, figures, games, t};

/// A move with a note gets a diagram if there has been none for so many plies. Any move does after the second number.
const PLIES_BETWEEN_DIAGRAMS: usize = 6;
const MOST_PLIES_WITHOUT_DIAGRAM: usize = 24;
const MOST_DIAGRAMS: usize = 60;
/// ChessBase's sign for a diagram.
const DIAGRAM_SIGN: &str = "[#]";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A stretch of the main line.
    Moves(String),
    /// A comment, or a variation.
    Aside(Vec<AsidePart>),
    Diagram {
        position: Box<Position>,
        shapes: Vec<Shape>,
        caption: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub title: String,
    /// The event, date and opening.
    pub details: String,
    pub blocks: Vec<Block>,
}

fn known<'a>(game: &'a pgn::Game, tag: &str) -> Option<&'a str> {
    game.tags.get(tag).filter(|value| !value.is_empty() && !value.starts_with(['?', '*']))
}

fn player(game: &pgn::Game, color: Color) -> Option<String> {
    let name = games::player(game, color, Some(known(game, color.pick("White", "Black"))?));
    Some(known(game, color.pick("WhiteElo", "BlackElo")).map_or(name.clone(), |rating| format!("{name} ({rating})")))
}

fn title(game: &pgn::Game) -> String {
    if Color::ALL.iter().all(|&color| player(game, color).is_none()) {
        return known(game, "ChapterName").unwrap_or(t!("analysis-print-untitled")).into();
    }
    let [white, black] = Color::ALL.map(|color| player(game, color).unwrap_or_else(|| color.say()));
    t!("analysis-print-players", white = white, black = black)
}

fn details(game: &pgn::Game) -> String {
    let date = known(game, "Date").map(figures::written_date);
    let opening = Opening::of_game(game.tree.main_history().positions()).map(|it| format!("{} {}", it.eco, it.name));
    [known(game, "Event").map(games::event), date, opening].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// On paper a move stands close to its number, and the sign for a diagram has done its work.
fn as_printed(word: AsidePart) -> Option<AsidePart> {
    let text = match word {
        AsidePart::Comment(text) => text,
        AsidePart::Move(node, text) => return Some(AsidePart::Move(node, text.replacen(". ", ".", 1))),
        AsidePart::Bracket(_) => return Some(word),
    };
    Some(text.replace(DIAGRAM_SIGN, "").trim().to_string()).filter(|text| !text.is_empty()).map(AsidePart::Comment)
}

fn diagram(study: &Study, position: Position, caption: String) -> Block {
    Block::Diagram { position: Box::new(position), shapes: study.shapes(), caption }
}

/// `plies` is how many have been played since the last diagram.
fn deserves_diagram(study: &Study, plies: usize) -> bool {
    let comment = study.comment();
    let is_asked_for = comment.contains(DIAGRAM_SIGN) || !study.shapes().is_empty();
    let has_note = !study.glyphs().is_empty() || !comment.is_empty();
    let is_last = !study.can_go_forward();
    is_asked_for || is_last || plies >= if has_note { PLIES_BETWEEN_DIAGRAMS } else { MOST_PLIES_WITHOUT_DIAGRAM }
}

impl Handout {
    pub fn of(game: &pgn::Game) -> Handout {
        let tree = &game.tree;
        let mut study = Study::new(game.clone());
        let mut blocks = Vec::new();
        let mut position = *tree.start();
        if position != Position::default() || tree.move_count() == 0 {
            blocks.push(diagram(&study, position, t!("analysis-to-move", side = side(position.turn()))));
        }
        let mut plies = 0;
        let mut diagrams = 0;
        for row in study.outline() {
            let (node, written) = match row {
                OutlineRow::Move { node, san, glyphs, .. } => (node, san + &glyphs),
                OutlineRow::Aside(_, words) => {
                    let words: Vec<_> = words.into_iter().filter_map(as_printed).collect();
                    if !words.is_empty() {
                        blocks.push(Block::Aside(words));
                    }
                    continue;
                }
            };
            let numbered = format!("{}{written}", move_number(&position));
            match blocks.last_mut() {
                Some(Block::Moves(text)) if position.turn() == Color::White => *text += &format!(" {numbered}"),
                Some(Block::Moves(text)) => *text += &format!(" {written}"),
                _ => blocks.push(Block::Moves(numbered.clone())),
            }
            position = tree.advance(&position, node);
            study.go(node);
            plies += 1;
            if diagrams < MOST_DIAGRAMS && deserves_diagram(&study, plies) {
                blocks.push(diagram(&study, position, t!("analysis-print-after", san = numbered)));
                diagrams += 1;
                plies = 0;
            }
        }
        if study.is_outline_cut() {
            blocks.push(Block::Aside(vec![AsidePart::Comment(t!("analysis-list-cut").into())]));
        }
        blocks.extend(game.result().map(|result| Block::Moves(result.say())));
        Handout { title: title(game), details: details(game), blocks }
    }
}
