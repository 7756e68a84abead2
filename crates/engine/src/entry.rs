//! What either search's transposition table holds about a position.

use outpost_rules::Move;

/// Ages wrap round after this many searches.
pub(crate) const AGES: u8 = 32;
const NO_EVAL: i16 = i16::MIN;

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// The entry holds only an evaluation.
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub best: Option<Move>,
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    pub raw_eval: Option<i32>,
    /// Whether the position has ever been on the principal variation.
    pub was_pv: bool,
}

impl Entry {
    pub fn is_floor(&self) -> bool {
        matches!(self.bound, Bound::AtLeast | Bound::Exact)
    }

    pub fn is_ceiling(&self) -> bool {
        matches!(self.bound, Bound::AtMost | Bound::Exact)
    }

    /// Whether the true value is known to lie on the same side of `threshold` as the stored one.
    pub fn settles(&self, threshold: i32) -> bool {
        if self.value >= threshold { self.is_floor() } else { self.is_ceiling() }
    }

    // From the lowest bit: move 16, value 16, evaluation 16, depth + 1 in 8, bound 2, PV 1, age 5.
    #[inline]
    pub fn pack(self, age: u8) -> u64 {
        u64::from(self.best.map_or(0, Move::bits))
            | u64::from(self.value as u16) << 16
            | u64::from(self.raw_eval.map_or(NO_EVAL, |eval| eval as i16) as u16) << 32
            | u64::from((self.depth + 1) as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    #[inline]
    pub fn unpack(bits: u64) -> Entry {
        Entry {
            best: Move::from_bits(bits as u16),
            value: ((bits >> 16) as i16).into(),
            raw_eval: Some((bits >> 32) as i16).filter(|&eval| eval != NO_EVAL).map(i32::from),
            depth: i32::from((bits >> 48) as u8) - 1,
            bound: [Bound::None, Bound::AtLeast, Bound::AtMost, Bound::Exact][(bits >> 56) as usize & 3],
            was_pv: bits >> 58 & 1 == 1,
        }
    }

    /// How many searches before the one of this age a packed entry was written.
    #[inline]
    pub fn staleness(bits: u64, age: u8) -> i32 {
        (age.wrapping_sub((bits >> 59) as u8) % AGES).into()
    }
}
