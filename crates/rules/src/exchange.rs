use crate::{Move, Position, Role, attacks};

#[inline]
fn worth(role: Role) -> i32 {
    100 * role.points()
}

impl Position {
    /// Whether a legal move gains at least `centipawns` once both sides have made every capture on its square that
    /// pays, cheapest piece first. Pieces count their [points](Role::points), and pins are ignored.
    ///
    /// ```
    /// let position: outpost_rules::Position = "4k3/8/2p5/3n4/8/8/3R4/4K3 w - - 0 1".parse()?;
    /// let rook_for_knight = position.parse_move("Rxd5")?;
    /// assert!(position.exchange_gains(rook_for_knight, -200));
    /// assert!(!position.exchange_gains(rook_for_knight, -199));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exchange_gains(&self, mv: Move, centipawns: i32) -> bool {
        if mv.is_castle() {
            return centipawns <= 0;
        }
        let board = self.board();
        let to = mv.to();
        let mover = self.mover(mv).role;
        let landed = mv.promotion().unwrap_or(mover);
        let mut surplus = (self.victim(mv).map_or(0, worth) + worth(landed) - worth(mover)).saturating_sub(centipawns);
        if surplus < 0 {
            return false;
        }
        surplus -= worth(landed);
        if surplus >= 0 {
            return true;
        }

        let mut occupied = board.occupied() & !mv.from().bit() & !to.bit();
        if mv.is_en_passant() {
            occupied ^= to.ahead(!self.turn()).bit();
        }
        let mut attackers = board.attackers_through(to, occupied) & occupied;
        // `side` must capture, or it has lost the exchange.
        let mut side = !self.turn();
        loop {
            let available = attackers & board.side(side);
            let cheapest = |role| Some((role, (available & board.role(role)).first()?));
            let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
            if role == Role::King && (attackers & board.side(!side)).any() {
                break;
            }
            side = !side;
            surplus = -surplus - 1 - worth(role);
            if surplus >= 0 {
                break;
            }
            occupied ^= from.bit();
            if matches!(role, Role::Pawn | Role::Bishop | Role::Queen) {
                attackers |= attacks::bishop(to, occupied) & board.diagonal_sliders();
            }
            if matches!(role, Role::Rook | Role::Queen) {
                attackers |= attacks::rook(to, occupied) & board.straight_sliders();
            }
            attackers &= occupied;
        }
        side != self.turn()
    }
}
