//! The numbers that `cargo lab spsa` tunes. Margins are in evaluation units, and reductions in 1024ths of a ply.
//!
//! They are constants in every build but the lab's, where each search carries its own.

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident: $value:literal, step $step:literal;)*) => {
        #[derive(Clone, Copy)]
        pub struct Params {
            $(#[cfg(feature = "lab")] $name: i32,)*
        }

        impl Params {
            pub const TUNED: Params = Params { $(#[cfg(feature = "lab")] $name: $value,)* };

            $(
                $(#[$doc])*
                #[inline(always)]
                pub fn $name(&self) -> i32 {
                    #[cfg(feature = "lab")]
                    return self.$name;
                    #[cfg(not(feature = "lab"))]
                    return $value;
                }
            )*

            #[cfg(feature = "lab")]
            pub fn by_name(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }

        /// Each parameter's name, its value, and a change that is just large enough to matter.
        #[cfg(feature = "lab")]
        pub const TUNABLE: &[(&str, i32, i32)] = &[$((stringify!($name), $value, $step),)*];
    };
}

params! {
    aspiration_window: 9, step 3;

    /// The evaluation's weight with no pieces left, in 1024ths. It grows with the material.
    bare_board_scale: 850, step 70;
    /// How many 512ths of an evaluation unit each entry of a correction counts.
    pawn_correction: 40, step 12;
    piece_correction: 36, step 12;
    minor_correction: 28, step 12;
    move_correction: 30, step 12;
    /// How fast corrections learn, in 1024ths of the error for each ply of depth.
    correction_rate: 240, step 70;

    history_bonus_per_ply: 190, step 50;
    history_bonus_cap: 1900, step 400;
    history_penalty_per_ply: 300, step 80;
    history_penalty_cap: 1700, step 400;
    /// What a quiet move earns for each unit by which it raises the evaluation.
    eval_gain_bonus: 14, step 6;
    /// What a move earns, for each ply of depth, when no reply to it reaches alpha.
    unanswered_bonus_per_ply: 110, step 45;
    /// Ordering bonus for saving a piece from a cheaper attacker, and penalty for walking into one.
    threat_order_bonus: 11_000, step 3500;
    /// Ordering bonus for a check that is uncovered or loses no material.
    check_order_bonus: 11_000, step 3500;

    /// A reduced move that lowered its side's evaluation by this much is searched another ply shallower.
    hindsight_margin: 70, step 30;

    reverse_futility_margin: 48, step 12;
    reverse_futility_improving: 55, step 20;
    /// The share of the correction's size, in 128ths, that is added to that margin.
    reverse_futility_doubt: 60, step 40;
    razor_base: 190, step 60;
    razor_margin: 140, step 40;
    /// A pass is tried when the evaluation beats beta by this much, less `null_move_slope` for each ply.
    null_move_margin: 90, step 40;
    null_move_slope: 9, step 4;
    null_move_reduction: 5300, step 700;
    probcut_margin: 140, step 35;
    probcut_table_margin: 230, step 60;

    /// The moves tried before quiet ones are dropped, in 16ths: a base, and a share of the depth's square.
    late_move_base: 52, step 14;
    late_move_slope: 16, step 4;
    futility_base: 85, step 25;
    futility_margin: 62, step 16;
    noisy_futility_base: 130, step 40;
    noisy_futility_margin: 105, step 30;
    history_prune_margin: 3600, step 1100;
    /// The history that counts as one more ply when a quiet move is judged.
    prune_history_per_ply: 6500, step 1500;
    /// These two are in centipawns of material.
    quiet_exchange_margin: 16, step 5;
    noisy_exchange_margin: 85, step 22;
    quiescence_margin: 150, step 40;

    /// In sixteenths, for each ply of depth.
    singular_margin: 10, step 3;
    double_extension_margin: 8, step 5;
    triple_extension_margin: 55, step 20;
    /// Near the leaves, a table move is extended if it once lifted an evaluation that is this far below alpha.
    rescue_extension_margin: 30, step 10;

    quiet_reduction_base: 1000, step 280;
    reduction_slope: 420, step 70;
    noisy_reduction_base: 150, step 300;
    reduction_if_was_pv: 900, step 300;
    reduction_on_pv: 600, step 300;
    reduction_at_cut_node: 1900, step 400;
    /// On top of that, if there is no table move.
    reduction_at_unknown_cut_node: 700, step 300;
    /// Taken off besides `reduction_if_was_pv`, if the stored search went as deep as this one.
    reduction_if_was_deep_pv: 600, step 300;
    reduction_for_killer: 600, step 300;
    /// Added to a quiet move's for each unit by which the evaluation falls short of alpha.
    reduction_for_shortfall: 5, step 2;
    reduction_not_improving: 550, step 250;
    reduction_for_check: 800, step 300;
    reduction_after_noisy_table_move: 950, step 300;
    reduction_after_many_cutoffs: 900, step 300;
    /// Taken off for each unit of the correction's size.
    reduction_for_doubt: 8, step 4;
    /// Taken off for each 1024 of a move's history.
    reduction_for_history: 100, step 25;
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    deeper_margin: 28, step 10;
}
