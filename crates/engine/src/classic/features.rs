//! The features that the classic evaluation counts. Each constant is the index of its group's first weight.

use outpost_protocol::Term;

/// Features of one kind, such as a passed pawn on each rank.
pub struct Group {
    #[cfg(feature = "lab")]
    pub name: &'static str,
    pub term: Term,
    pub start: usize,
    pub length: usize,
}

macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $term:ident * $length:expr;)*) => {
        groups!(@starts 0; $($(#[$doc])* $name $length;)*);
        pub const GROUPS: &[Group] = &[$(Group {
            #[cfg(feature = "lab")]
            name: stringify!($name),
            term: Term::$term,
            start: $name,
            length: $length,
        }),*];
    };
    (@starts $start:expr; $(#[$doc:meta])* $name:ident $length:expr; $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: usize = $start;
        groups!(@starts $name + $length; $($rest)*);
    };
    (@starts $end:expr;) => {
        pub const FEATURE_COUNT: usize = $end;
    };
}

groups! {
    /// By role.
    PIECE: Material * 6;
    BISHOP_PAIR: Material * 1;

    /// By role, rank and distance from the nearer edge file.
    SQUARE: Placement * 6 * 32;
    /// A knight or bishop in the enemy half, guarded by a pawn and safe from enemy pawns.
    OUTPOST: Placement * 2;
    /// On a file with no pawn, then with only enemy pawns.
    ROOK_FILE: Placement * 2;

    /// These four go by the number of squares reached that no enemy pawn guards.
    KNIGHT_REACH: Mobility * 9;
    BISHOP_REACH: Mobility * 14;
    ROOK_REACH: Mobility * 15;
    QUEEN_REACH: Mobility * 28;

    /// For each file at and beside the king: no pawn ahead, or one 1, 2, or 3 and more ranks ahead.
    SHELTER: KingSafety * 4;
    /// For each square around the enemy king that is attacked, by role from the knight.
    KING_PRESSURE: KingSafety * 4;
    /// By the number of pieces that bear on the enemy king, without and then with a queen on the board.
    KING_ATTACKERS: KingSafety * 2 * 5;
    /// For each unguarded square from which a piece could check, by role from the knight.
    SAFE_CHECK: KingSafety * 4;

    DOUBLED: PawnStructure * 1;
    ISOLATED: PawnStructure * 1;
    /// These four go by rank.
    SUPPORTED: PawnStructure * 8;
    SIDE_BY_SIDE: PawnStructure * 8;
    PASSED: PawnStructure * 8;
    PASSED_AND_FREE: PawnStructure * 8;
    /// These two go by the king's distance from an advanced passed pawn.
    PASSED_OWN_KING: PawnStructure * 8;
    PASSED_ENEMY_KING: PawnStructure * 8;

    /// These three go by the role attacked.
    PAWN_THREAT: Threats * 6;
    MINOR_THREAT: Threats * 6;
    ROOK_THREAT: Threats * 6;
    /// For each enemy piece or pawn that is attacked and not defended.
    LOOSE_PIECE: Threats * 1;
    TEMPO: Threats * 1;
}
