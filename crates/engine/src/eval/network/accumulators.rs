//! Each side's sums along the current line. A move is only noted; the sums are brought up to date when a position is
//! evaluated, which many never are.

use std::sync::Arc;

use outpost_rules::{Board, Color, Position, Role};

use super::kernels::{Kernels, LinkUpdate};
use super::layout::{Shape, stage};
use super::links::{self, LinkChanges, LinkRows};
use super::snapshots::Snapshots;
use super::{Links, Network, Row, View};
use crate::change::Change;

/// With no more pieces than this, adding up all the links costs less than moving their sum to another king bucket.
const FEW_PIECES: u32 = 12;

/// How one ply's sums follow from the last.
#[derive(Clone, Copy)]
struct Step {
    /// `None` at the start of the line.
    change: Option<Change>,
    is_current: [bool; 2],
}

pub(crate) struct Accumulators {
    network: Arc<Network>,
    kernels: Kernels,
    steps: Vec<Step>,
    /// By ply, then by viewer. It grows to the longest line seen.
    sums: Vec<[Row; 2]>,
    snapshots: Snapshots,
    /// By ply. Only a network with links keeps them.
    boards: Vec<Board>,
    /// The rest is room to work in.
    changes: Box<LinkChanges>,
    added_rows: Box<LinkRows>,
    removed_rows: Box<LinkRows>,
}

impl Accumulators {
    pub fn new(network: Arc<Network>) -> Accumulators {
        Accumulators {
            kernels: Kernels::fastest(),
            steps: Vec::new(),
            sums: Vec::new(),
            snapshots: Snapshots::new(&network),
            boards: Vec::new(),
            changes: Box::default(),
            added_rows: Box::new(LinkRows::EMPTY),
            removed_rows: Box::new(LinkRows::EMPTY),
            network,
        }
    }

    /// Starts a new line.
    pub fn reset(&mut self, position: &Position) {
        self.steps.clear();
        self.boards.clear();
        self.push_step(None, position);
    }

    /// Follows a move, which leads to `next`.
    #[inline]
    pub fn push(&mut self, change: Change, next: &Position) {
        self.push_step(Some(change), next);
    }

    #[inline(always)]
    fn push_step(&mut self, change: Option<Change>, position: &Position) {
        self.steps.push(Step { change, is_current: [false; 2] });
        if self.network.links.is_some() {
            self.boards.push(*position.board());
        }
    }

    #[inline]
    pub fn pop(&mut self) {
        self.steps.pop();
        self.boards.pop();
    }

    /// `position` must be the one that the line has reached.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        if self.sums.len() < self.steps.len() {
            self.grow();
        }
        if self.network.links.is_some() {
            self.catch_up_with_links(position);
        } else {
            for viewer in Color::ALL {
                self.catch_up(position, viewer);
            }
        }
        let sums = &self.sums[self.steps.len() - 1];
        let us = position.turn();
        let stack = &self.network.stacks[stage(position.board().occupied().count() as usize)];
        stack.evaluate(self.kernels, [&sums[us as usize], &sums[!us as usize]])
    }

    #[cold]
    fn grow(&mut self) {
        self.sums.resize(self.steps.len(), [Row::ZEROS; 2]);
    }

    /// The last ply whose sums are current, unless a move since then `is_break`.
    #[inline(always)]
    fn last_current(&self, viewer: Color, is_break: impl Fn(&Change) -> bool) -> Option<usize> {
        let mut ply = self.steps.len() - 1;
        while !self.steps[ply].is_current[viewer as usize] {
            self.steps[ply].change.filter(|change| !is_break(change))?;
            ply -= 1;
        }
        Some(ply)
    }

    #[inline]
    fn catch_up(&mut self, position: &Position, viewer: Color) {
        let view = View::new(Shape::Small, viewer, position.king(viewer));
        // Castling is too rare to deserve its own update.
        let is_break = |change: &Change| {
            let changes_view = king_views(Shape::Small, change, viewer).is_some_and(|[old, new]| old != new);
            changes_view || change.also_placed.is_some()
        };
        let Some(known) = self.last_current(viewer, is_break) else { return self.refresh(position.board(), view) };

        let side = viewer as usize;
        let pieces = &self.network.pieces[..];
        let row = |(piece, square)| &pieces[view.input(piece, square)];
        for ply in known + 1..self.steps.len() {
            let [before, after, ..] = &mut self.sums[ply - 1..] else { return };
            let step = &mut self.steps[ply];
            let Some(Change { placed, lifted, also_lifted, .. }) = step.change else { return };
            let (after, before) = (&mut after[side], &before[side]);
            match also_lifted {
                None => self.kernels.update(after, before, row(placed), [row(lifted)]),
                Some(victim) => self.kernels.update(after, before, row(placed), [row(lifted), row(victim)]),
            }
            step.is_current[side] = true;
        }
    }

    /// The views go side by side, as a move's links are found once for both.
    #[inline(never)]
    fn catch_up_with_links(&mut self, position: &Position) {
        let top = self.steps.len() - 1;
        let has_few_pieces = position.board().occupied().count() <= FEW_PIECES;
        let mut known = [top; 2];
        for viewer in Color::ALL {
            let is_break = |change: &Change| {
                let is_costly = |[old, new]: [View; 2]| old.flip != new.flip || (old != new && has_few_pieces);
                king_views(Shape::Large, change, viewer).is_some_and(is_costly) || !change.has_two_squares()
            };
            match self.last_current(viewer, is_break) {
                Some(ply) => known[viewer as usize] = ply,
                None => self.refresh(position.board(), View::new(Shape::Large, viewer, position.king(viewer))),
            }
        }
        for ply in known[0].min(known[1]) + 1..=top {
            let Some(change) = self.steps[ply].change else { return };
            self.changes.find(&self.boards[ply - 1], &change, &self.boards[ply]);
            for viewer in Color::ALL {
                if ply > known[viewer as usize] {
                    self.update_with_links(ply, &change, viewer);
                }
            }
        }
    }

    /// The move's links must have been found.
    #[inline(always)]
    fn update_with_links(&mut self, ply: usize, change: &Change, viewer: Color) {
        let (network, kernels, side) = (&*self.network, self.kernels, viewer as usize);
        let Some(Links { index, rows }) = &network.links else { return };
        let Some(king) = self.boards[ply].pieces(viewer, Role::King).first() else { return };
        let view = View::new(Shape::Large, viewer, king);
        index.find_rows(view, &self.changes.added, &mut self.added_rows);
        index.find_rows(view, &self.changes.removed, &mut self.removed_rows);
        let links = LinkUpdate { rows, added: self.added_rows.as_slice(), removed: self.removed_rows.as_slice() };

        let [before, after, ..] = &mut self.sums[ply - 1..] else { return };
        let (after, before) = (&mut after[side], &before[side]);
        let row = |(piece, square)| &network.pieces[view.input(piece, square)];
        let old_view = king_views(Shape::Large, change, viewer).map_or(view, |[old, _]| old);
        if old_view != view {
            // Links do not depend on the bucket, so only the pieces' part of the sums is exchanged.
            self.snapshots.refresh(network, kernels, old_view, &self.boards[ply - 1]);
            self.snapshots.refresh(network, kernels, view, &self.boards[ply]);
            let [added, removed] = [view, old_view].map(|view| self.snapshots.sums(view));
            kernels.update_with_links(after, before, [added], [removed], links);
        } else if let Some(victim) = change.also_lifted {
            kernels.update_with_links(after, before, [row(change.placed)], [row(change.lifted), row(victim)], links);
        } else {
            kernels.update_with_links(after, before, [row(change.placed)], [row(change.lifted)], links);
        }
        self.steps[ply].is_current[side] = true;
    }

    /// Works out a view's sums at the end of the line, without those before.
    #[inline(never)]
    fn refresh(&mut self, board: &Board, view: View) {
        self.snapshots.refresh(&self.network, self.kernels, view, board);
        let (top, side) = (self.steps.len() - 1, view.viewer as usize);
        let (sums, of_pieces) = (&mut self.sums[top][side], self.snapshots.sums(view));
        if let Some(Links { index, rows }) = &self.network.links {
            links::list_all(board, &mut self.changes.added);
            index.find_rows(view, &self.changes.added, &mut self.added_rows);
            let links = LinkUpdate { rows, added: self.added_rows.as_slice(), removed: &[] };
            self.kernels.update_with_links(sums, of_pieces, [], [], links);
        } else {
            *sums = *of_pieces;
        }
        self.steps[top].is_current[side] = true;
    }
}

/// The viewer's view before and after a move of its king.
#[inline(always)]
fn king_views(shape: Shape, change: &Change, viewer: Color) -> Option<[View; 2]> {
    let (mover, from) = change.lifted;
    (mover == Role::King.of(viewer))
        .then(|| [View::new(shape, viewer, from), View::new(shape, viewer, change.placed.1)])
}
