//! One thread's use of a teacher. Successive positions are alike, so it keeps its sums and changes only what differs.

use arrayvec::ArrayVec;
use multiversion::multiversion;
use outpost_engine::lab::View;
use outpost_engine::lab::layout::Shape;
use outpost_engine::lab::links::{self, LINKS, LinkList, LinkRows, MOST_LISTED};
use outpost_rules::{Bitboard, Color, Position, Role};

use super::inputs::piece_row;
use super::{Input, STAGES, Teacher, WIDTH, to_label};

/// The sums that fit in registers.
const STRIP: usize = 128;

#[derive(Clone)]
struct PieceSums {
    sums: Input<i16>,
    pieces: [Bitboard; 12],
}

#[derive(Clone)]
struct LinkSums {
    sums: Input<i16>,
    rows: Vec<u16>,
}

pub struct Labeller<'a> {
    teacher: &'a Teacher,
    /// By side and king square.
    of_pieces: Vec<PieceSums>,
    /// By side and the king's wing.
    of_links: Vec<LinkSums>,
    /// For each link, whether it is yet to be matched. All are false between uses.
    is_unmatched: Vec<bool>,
}

impl<'a> Labeller<'a> {
    pub fn new(teacher: &'a Teacher) -> Labeller<'a> {
        let sums = |neurons| Input { neurons, direct: [0; STAGES] };
        Labeller {
            teacher,
            of_pieces: vec![PieceSums { sums: sums(teacher.biases), pieces: [Bitboard::EMPTY; 12] }; 2 * 64],
            of_links: vec![LinkSums { sums: sums([0; WIDTH]), rows: Vec::new() }; 2 * 2],
            is_unmatched: vec![false; LINKS],
        }
    }

    /// The evaluation for the side to move, in our network's units.
    pub fn label(&mut self, position: &Position) -> i32 {
        to_label(evaluate(self, position))
    }
}

/// The evaluation for the side to move, in the teacher's own units.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2"))]
pub fn evaluate(labeller: &mut Labeller, position: &Position) -> i32 {
    let teacher = labeller.teacher;
    let stage = (position.board().occupied().count() as usize - 1) / 4;
    let mut listed = LinkList::new();
    links::list_all(position.board(), &mut listed);
    let mut rows = LinkRows::EMPTY;
    let mut products = [0; WIDTH];
    let mut direct = [0; 2];
    for (half, viewer) in [position.turn(), !position.turn()].into_iter().enumerate() {
        let king = position.king(viewer);
        let of_pieces = &mut labeller.of_pieces[viewer as usize * 64 + king.index()];
        of_pieces.follow(teacher, position, viewer);
        let of_links = &mut labeller.of_links[viewer as usize * 2 + usize::from(king.file() < 4)];
        teacher.link_index.find_rows(View::new(Shape::Large, viewer, king), &listed, &mut rows);
        of_links.follow(teacher, rows.as_slice(), &mut labeller.is_unmatched);

        direct[half] = of_pieces.sums.direct[stage] + of_links.sums.direct[stage];
        let clipped = |nth: usize| of_pieces.sums.neurons[nth].wrapping_add(of_links.sums.neurons[nth]).clamp(0, 255);
        for nth in 0..WIDTH / 2 {
            products[half * WIDTH / 2 + nth] = ((clipped(nth) as u16 * clipped(nth + WIDTH / 2) as u16) >> 9) as i16;
        }
    }
    (direct[0] - direct[1]) / 2 / 16 + teacher.stacks[stage].evaluate(&products) / 16
}

impl PieceSums {
    #[inline(always)]
    fn follow(&mut self, teacher: &Teacher, position: &Position, viewer: Color) {
        let (mut added, mut removed) = (ArrayVec::<u16, 32>::new(), ArrayVec::<u16, 32>::new());
        for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color))) {
            let now = position.board().pieces(piece.color, piece.role);
            let then = std::mem::replace(&mut self.pieces[piece.index()], now);
            for square in now ^ then {
                let rows = if now.contains(square) { &mut added } else { &mut removed };
                rows.push(piece_row(viewer, position.king(viewer), piece, square) as u16);
            }
        }
        update(&mut self.sums, &teacher.pieces, &added, &removed);
    }
}

impl LinkSums {
    #[inline(always)]
    fn follow(&mut self, teacher: &Teacher, rows: &[u16], is_unmatched: &mut [bool]) {
        for &row in &self.rows {
            is_unmatched[usize::from(row)] = true;
        }
        // Rows are kept by moving on past them, as which ones differ cannot be predicted.
        let mut sift = |rows: &[u16], wanted: bool, kept: &mut [u16; MOST_LISTED]| {
            rows.iter().fold(0, |count, &row| {
                kept[count] = row;
                count + usize::from(std::mem::take(&mut is_unmatched[usize::from(row)]) == wanted)
            })
        };
        let (mut added, mut removed) = ([0; MOST_LISTED], [0; MOST_LISTED]);
        let added_count = sift(rows, false, &mut added);
        let removed_count = sift(&self.rows, true, &mut removed);
        if added_count + removed_count < rows.len() {
            update(&mut self.sums, &teacher.links, &added[..added_count], &removed[..removed_count]);
        } else {
            self.sums = Input { neurons: [0; WIDTH], direct: [0; STAGES] };
            update(&mut self.sums, &teacher.links, rows, &[]);
        }
        self.rows.clear();
        self.rows.extend_from_slice(rows);
    }
}

#[inline(always)]
fn update<Weight: Copy + Into<i16>>(sums: &mut Input<i16>, inputs: &[Input<Weight>], added: &[u16], removed: &[u16]) {
    for (strip, sums) in sums.neurons.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut totals = *sums;
        for &row in added {
            let weights: &[Weight; STRIP] = &inputs[usize::from(row)].neurons.as_chunks().0[strip];
            for nth in 0..STRIP {
                totals[nth] = totals[nth].wrapping_add(weights[nth].into());
            }
        }
        for &row in removed {
            let weights: &[Weight; STRIP] = &inputs[usize::from(row)].neurons.as_chunks().0[strip];
            for nth in 0..STRIP {
                totals[nth] = totals[nth].wrapping_sub(weights[nth].into());
            }
        }
        *sums = totals;
    }
    for (rows, sign) in [(added, 1), (removed, -1)] {
        for &row in rows {
            for (sum, weight) in sums.direct.iter_mut().zip(inputs[usize::from(row)].direct) {
                *sum += sign * weight;
            }
        }
    }
}
