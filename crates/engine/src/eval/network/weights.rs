//! A network as it is trained, and the writing of its [file](super::file).

use constriction::stream::Encode;
use constriction::stream::model::{DefaultUniformModel, SmallContiguousCategoricalEntropyModel};
use constriction::stream::queue::DefaultRangeEncoder;

use super::Row;
use super::file::{
    Activity, CONTEXTS, LARGE_HEADER, PLAIN_TOKENS, Plan, RowReader, SCALE_ONE, SMALL_HEADER, TOKENS, WHOLE_SHARE,
    checksum,
};
use super::layout::{Shape, WIDTH};

const MOST_REFERENCES: usize = 8;
/// A reference must take this much off a row's squared error to repay its three bytes.
const LEAST_GAIN: f32 = 0.04;
const ODDS_TOTAL: u64 = 4096;

/// The rows of the [layout](super::layout).
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub shape: Shape,
    pub rows: Vec<Row>,
    /// For each row, what all of its weights are multiples of. It is never zero.
    pub steps: Vec<u8>,
}

/// One error as it is coded.
struct Symbol {
    context: u8,
    token: u8,
    low_bits: u8,
    low: u32,
}

impl Symbol {
    fn new(context: usize, error: i32) -> Symbol {
        let context = context as u8;
        let zigzag = (error << 1 ^ error >> 31) as u32;
        if zigzag < PLAIN_TOKENS {
            return Symbol { context, token: zigzag as u8, low_bits: 0, low: 0 };
        }
        let low_bits = zigzag.ilog2() - 1;
        let token = PLAIN_TOKENS + 2 * (zigzag.ilog2() - PLAIN_TOKENS.ilog2()) + (zigzag >> low_bits & 1);
        Symbol { context, token: token as u8, low_bits: low_bits as u8, low: zigzag & ((1 << low_bits) - 1) }
    }
}

impl Weights {
    /// `None` unless the bytes hold exactly one network.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let reader = RowReader::new(bytes)?;
        let shape = reader.shape;
        let (steps, rows): (Vec<u8>, Vec<Row>) = reader.unzip();
        (rows.len() == shape.rows()).then_some(Weights { shape, rows, steps })
    }

    /// The file. It takes some seconds, as each row of a small network is compared with every earlier one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let guessed = if self.shape == Shape::Small { &self.rows[..] } else { &[] };
        let floats: Vec<[f32; WIDTH]> = guessed.iter().map(|row| row.0.map(f32::from)).collect();
        let energies: Vec<f32> = floats.iter().map(|row| dot(row, row)).collect();
        let mut activity = Activity::new();
        let mut plans = Vec::new();
        let mut symbols = Vec::new();
        for (nth, &step) in self.steps.iter().enumerate() {
            let references = floats.get(nth).map(|row| choose_references(row, &floats[..nth], &energies, step));
            let (plan, errors) = plan_row(&self.rows[nth], &self.rows[..nth], step, references.unwrap_or_default());
            if plan.scale > 0 {
                let contexts = activity.contexts(plan.scale);
                symbols.extend(contexts.into_iter().zip(errors).map(|(context, error)| Symbol::new(context, error)));
                activity.learn(plan.scale, &errors);
            }
            plans.push(plan);
        }

        let odds = count_odds(&symbols);
        let words = range_code(&symbols, &odds);
        let mut bytes: Vec<u8> = odds.as_flattened().iter().flat_map(|odds| odds.to_le_bytes()).collect();
        for plan in plans {
            bytes.extend([plan.step, plan.scale, plan.references.len() as u8]);
            for (back, share) in plan.references {
                bytes.extend(back.to_le_bytes());
                bytes.extend(share.to_le_bytes());
            }
        }
        bytes.extend((words.len() as u32).to_le_bytes());
        bytes.extend(words.into_iter().flat_map(u32::to_le_bytes));
        match self.shape {
            Shape::Small => [SMALL_HEADER, &bytes].concat(),
            Shape::Large => [LARGE_HEADER, &checksum(&bytes), &bytes].concat(),
        }
    }
}

fn dot(left: &[f32; WIDTH], right: &[f32; WIDTH]) -> f32 {
    // Separate sums let the compiler use vectors.
    let mut sums = [0.0; 32];
    for (left, right) in left.as_chunks::<32>().0.iter().zip(right.as_chunks::<32>().0) {
        for lane in 0..32 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

/// Takes the earlier row that best explains what is left, refits all the shares, and goes on while that pays.
fn choose_references(row: &[f32; WIDTH], earlier: &[[f32; WIDTH]], energies: &[f32], step: u8) -> Vec<(u16, i8)> {
    let mut left = *row;
    let mut chosen: Vec<(usize, f32)> = Vec::new();
    // Errors well under a step cost next to nothing already.
    let floor = WIDTH as f32 * f32::from(step).powi(2) / 4.0;
    while chosen.len() < MOST_REFERENCES && dot(&left, &left) > floor {
        let gain = |nth: usize| (nth, dot(&left, &earlier[nth]).powi(2) / energies[nth].max(1.0));
        let best = (0..earlier.len()).map(gain).max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((best, _)) = best.filter(|best| best.1 > LEAST_GAIN * dot(&left, &left)) else { break };
        chosen.push((best, 0.0));
        for _ in 0..10 {
            for (nth, share) in chosen.iter_mut().rev() {
                let change = dot(&left, &earlier[*nth]) / energies[*nth];
                *share += change;
                for (left, weight) in left.iter_mut().zip(&earlier[*nth]) {
                    *left -= change * weight;
                }
            }
        }
    }
    let reference =
        |(nth, share): (usize, f32)| ((earlier.len() - nth) as u16, (share * WHOLE_SHARE as f32).round() as i8);
    chosen.into_iter().map(reference).collect()
}

fn plan_row(row: &Row, earlier: &[Row], step: u8, references: Vec<(u16, i8)>) -> (Plan, [i32; WIDTH]) {
    let mut plan = Plan { step, scale: 0, references };
    let guess = plan.guess(earlier).expect("the references are to earlier rows");
    // The reader keeps 16 bits of each weight, so only 16 bits of an error matter.
    let errors =
        std::array::from_fn(|column| i32::from((i32::from(row.0[column]) / i32::from(step) - guess[column]) as i16));
    let total: u32 = errors.iter().map(|error: &i32| error.unsigned_abs()).sum();
    plan.scale = (total * SCALE_ONE).div_ceil(WIDTH as u32).min(255) as u8;
    (plan, errors)
}

/// Every token keeps some chance, and the commonest takes up what rounding leaves.
fn count_odds(symbols: &[Symbol]) -> [[u16; TOKENS]; CONTEXTS] {
    let mut counts = [[0u64; TOKENS]; CONTEXTS];
    for symbol in symbols {
        counts[usize::from(symbol.context)][usize::from(symbol.token)] += 1;
    }
    counts.map(|counts| {
        let total = counts.iter().sum::<u64>().max(1);
        let mut odds = counts.map(|count| 1 + (count * (ODDS_TOTAL - TOKENS as u64) / total) as u16);
        let commonest = (0..TOKENS).max_by_key(|&token| counts[token]).unwrap_or(0);
        odds[commonest] += ODDS_TOTAL as u16 - odds.iter().sum::<u16>();
        odds
    })
}

fn range_code(symbols: &[Symbol], odds: &[[u16; TOKENS]; CONTEXTS]) -> Vec<u32> {
    let models = odds.map(|odds| {
        SmallContiguousCategoricalEntropyModel::from_nonzero_fixed_point_probabilities(odds, false)
            .expect("the odds add up")
    });
    let mut encoder = DefaultRangeEncoder::new();
    for symbol in symbols {
        let model = models[usize::from(symbol.context)].as_view();
        encoder.encode_symbol(usize::from(symbol.token), model).expect("every token has a chance");
        if symbol.low_bits > 0 {
            let model = DefaultUniformModel::new(1 << symbol.low_bits);
            encoder.encode_symbol(symbol.low as usize, model).expect("the low bits fit");
        }
    }
    encoder.into_compressed().expect("a vector always grows")
}
