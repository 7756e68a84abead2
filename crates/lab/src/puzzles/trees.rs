//! Regression by gradient-boosted trees.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

const TREES: usize = 700;
const DEPTH: usize = 6;
const LEARNING_RATE: f64 = 0.04;
const LEAST_ROWS_IN_A_LEAF: usize = 30;
/// Each input is cut at so many quantiles, which are the only splits tried.
const CUTS: usize = 47;
/// Each tree may ask about one input in so many, which makes the trees differ.
const INPUT_STRIDE: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Forest {
    mean: f64,
    trees: Vec<Tree>,
}

#[derive(Serialize, Deserialize)]
enum Tree {
    Leaf(f64),
    /// The second branch is for values above the cut.
    Split {
        input: usize,
        cut: f32,
        branches: Box<[Tree; 2]>,
    },
}

impl Tree {
    fn predict(&self, row: &[f32]) -> f64 {
        match self {
            Tree::Leaf(value) => *value,
            Tree::Split { input, cut, branches } => {
                branches[usize::from(row.get(*input).is_some_and(|value| value > cut))].predict(row)
            }
        }
    }
}

/// One input of every row, as the number of cuts below it.
struct Column {
    input: usize,
    cuts: Vec<f32>,
    bins: Vec<u8>,
}

impl Column {
    fn new(rows: &[&[f32]], input: usize) -> Column {
        let mut values: Vec<f32> = rows.iter().map(|row| row[input]).collect();
        values.sort_by(f32::total_cmp);
        let mut cuts: Vec<f32> = (0..CUTS).map(|nth| values[nth * values.len() / CUTS]).collect();
        cuts.dedup();
        let bins = rows.iter().map(|row| cuts.partition_point(|&cut| cut < row[input]) as u8).collect();
        Column { input, cuts, bins }
    }

    /// The cut that explains the most of these rows' errors, with a measure of how much.
    fn best_cut(&self, members: &[usize], errors: &[f64]) -> Option<(f64, usize)> {
        let mut bins = [(0, 0.0); CUTS + 1];
        for &row in members {
            let (count, sum) = &mut bins[usize::from(self.bins[row])];
            *count += 1;
            *sum += errors[row];
        }
        let total: f64 = bins.iter().map(|(_, sum)| sum).sum();
        let (mut count_below, mut sum_below) = (0, 0.0);
        let gain = |(cut, &(count, sum)): (usize, &(usize, f64))| {
            count_below += count;
            sum_below += sum;
            let (count_above, sum_above) = (members.len() - count_below, total - sum_below);
            (count_below.min(count_above) >= LEAST_ROWS_IN_A_LEAF)
                .then(|| (sum_below.powi(2) / count_below as f64 + sum_above.powi(2) / count_above as f64, cut))
        };
        bins.iter().enumerate().filter_map(gain).max_by(|a, b| a.0.total_cmp(&b.0))
    }
}

impl Forest {
    /// There must be a row, and all must be of one length.
    pub fn fit(rows: &[&[f32]], targets: &[f64]) -> Forest {
        let columns: Vec<_> = (0..rows[0].len()).map(|input| Column::new(rows, input)).collect();
        let mean = targets.iter().sum::<f64>() / targets.len() as f64;
        let mut errors: Vec<f64> = targets.iter().map(|target| target - mean).collect();
        let everyone: Vec<usize> = (0..rows.len()).collect();
        let next_tree = |nth: usize| {
            let allowed: Vec<_> = columns.iter().skip(nth % INPUT_STRIDE).step_by(INPUT_STRIDE).collect();
            grow(&allowed, &everyone, &mut errors, DEPTH)
        };
        Forest { mean, trees: (0..TREES).map(next_tree).collect() }
    }

    pub fn predict(&self, row: &[f32]) -> f64 {
        self.mean + self.trees.iter().map(|tree| tree.predict(row)).sum::<f64>()
    }
}

/// Fits a tree to the errors of `members`, and takes what it explains out of them.
fn grow(columns: &[&Column], members: &[usize], errors: &mut [f64], depth: usize) -> Tree {
    let candidate = |&column: &&Column| column.best_cut(members, errors).map(|(gain, cut)| (gain, cut, column.input));
    let candidates: Vec<_> = if depth == 0 { Vec::new() } else { columns.par_iter().map(candidate).collect() };
    let best = candidates.into_iter().zip(columns).filter_map(|(found, column)| Some((found?, column)));
    let Some(((_, cut, input), column)) = best.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) else {
        let value = LEARNING_RATE * members.iter().map(|&row| errors[row]).sum::<f64>() / members.len() as f64;
        members.iter().for_each(|&row| errors[row] -= value);
        return Tree::Leaf(value);
    };
    let (below, above): (Vec<usize>, Vec<usize>) =
        members.iter().partition(|&&row| usize::from(column.bins[row]) <= cut);
    let branches = Box::new([below, above].map(|part| grow(columns, &part, errors, depth - 1)));
    Tree::Split { input, cut: column.cuts[cut], branches }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn learns_what_no_straight_line_fits() {
        let rows: Vec<[f32; 4]> = (0..400).map(|nth| [(nth % 20) as f32, 0.0, 0.0, (nth / 20) as f32]).collect();
        let truth = |row: &[f32; 4]| if row[0] > 5.0 && row[3] > 11.0 { 900.0 } else { 100.0 };
        let targets: Vec<f64> = rows.iter().map(truth).collect();
        let forest = Forest::fit(&rows.iter().map(|row| &row[..]).collect::<Vec<_>>(), &targets);
        assert!(rows.iter().all(|row| (forest.predict(row) - truth(row)).abs() < 10.0));
    }
}
