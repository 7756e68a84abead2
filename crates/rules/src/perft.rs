use crate::{MoveFilter, Position};

impl Position {
    /// The number of move sequences of exactly `depth` plies.
    ///
    /// ```
    /// assert_eq!(outpost_rules::Position::default().perft(3), 8_902);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            2 => self.legal_moves().iter().map(|&mv| u64::from(self.after(mv).count_moves())).sum(),
            _ => {
                let mut leaves = 0;
                self.for_each_move(MoveFilter::All, |mv| leaves += self.after(mv).perft(depth - 1));
                leaves
            }
        }
    }
}
