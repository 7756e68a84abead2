use crate::{Move, MoveFilter, Position};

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
            2 => {
                let mut leaves = 0;
                self.for_each_move(MoveFilter::All, |mv| leaves += self.count_replies(mv));
                leaves.into()
            }
            _ => {
                let mut leaves = 0;
                self.for_each_move(MoveFilter::All, |mv| leaves += self.after(mv).perft(depth - 1));
                leaves
            }
        }
    }

    #[inline(never)]
    fn count_replies(&self, mv: Move) -> u32 {
        let mut next = *self;
        next.play_inline(mv);
        next.count_moves()
    }
}
