use outpost_rules::{Board, Color, Role};

/// The material that one side has and the other lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surplus {
    /// One entry a piece, cheapest first.
    pub roles: Vec<Role>,
    /// The lead in points; zero for the side that is level or behind.
    pub lead: i32,
}

impl Surplus {
    pub fn of(board: &Board, color: Color) -> Surplus {
        let extra = |role| board.pieces(color, role).count().saturating_sub(board.pieces(!color, role).count());
        Surplus {
            roles: Role::ALL.into_iter().flat_map(|role| std::iter::repeat_n(role, extra(role) as usize)).collect(),
            lead: (board.points(color) - board.points(!color)).max(0),
        }
    }
}
