use crate::history::outcome_after;
use crate::{Move, MoveError, Outcome, Position, Variant};

/// A place in a [`GameTree`]: the start, or the position after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

/// What has been written about a move. Clocks, evaluations and arrows are commands inside the comment, such as
/// `[%clk 0:03:00]`, and are kept as they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// A comment ahead of a variation's first move.
    pub introduction: String,
    pub comment: String,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`.
    pub glyphs: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// `None` at the start, and for a null move.
    mv: Option<Move>,
    /// The first continues the line; the others are its variations.
    children: Vec<NodeId>,
    notes: Notes,
}

/// A game with its variations and notes. Nodes sit in one list, so no length or depth can overflow the stack.
#[derive(Clone, Debug)]
pub struct GameTree {
    start: Position,
    nodes: Vec<Node>,
}

impl GameTree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Position) -> GameTree {
        GameTree { start, nodes: vec![Node::default()] }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The number of moves, variations included.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The continuation, then the variations on it.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.get(node.0 as usize).map_or(&[], |node| &node.children)
    }

    /// The move that leads to a node; `None` for the root and for a null move.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        self.nodes.get(node.0 as usize)?.mv
    }

    /// `None` if the node is not of this tree.
    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.nodes.get(node.0 as usize).map(|node| &node.notes)
    }

    /// Each move of the main line, with the position in which it was played.
    pub fn main_line(&self) -> impl Iterator<Item = (Position, NodeId)> {
        let first = |node| self.children(node).first().copied();
        let next = move |(position, node): &(Position, NodeId)| Some((self.advance(position, *node), first(*node)?));
        std::iter::successors(first(GameTree::ROOT).map(|node| (self.start, node)), next)
    }

    /// The position that the main line reaches, and how the rules end the game there, if they do.
    pub fn end(&self) -> (Position, Option<Outcome>) {
        let mut since_progress = vec![self.start];
        for (position, node) in self.main_line() {
            let next = self.advance(&position, node);
            if next.quiet_plies() == 0 {
                since_progress.clear();
            }
            since_progress.push(next);
        }
        (since_progress[since_progress.len() - 1], outcome_after(&since_progress))
    }

    /// The move that leads to `node` from `before`, in SAN. A null move is `--`.
    pub fn san(&self, before: &Position, node: NodeId) -> String {
        self.move_to(node).map_or_else(|| "--".into(), |mv| before.san(mv))
    }

    pub(crate) fn advance(&self, before: &Position, node: NodeId) -> Position {
        self.move_to(node).map_or_else(|| before.after_pass().unwrap_or(*before), |mv| before.after(mv))
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0 as usize].notes
    }

    /// Adds a legal move, or a null move, as the last child of `parent`, whose position is `before`.
    pub(crate) fn add(&mut self, parent: NodeId, before: &Position, mv: Option<Move>) -> Result<NodeId, MoveError> {
        if mv.map_or(before.in_check(), |mv| !before.is_legal(mv)) {
            return Err(MoveError::Illegal(mv.map_or("--".into(), |mv| mv.uci(Variant::Chess960))));
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { mv, ..Node::default() });
        self.nodes[parent.0 as usize].children.push(id);
        Ok(id)
    }
}
