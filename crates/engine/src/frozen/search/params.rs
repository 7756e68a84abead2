//! Every number that shapes the search. Margins are in evaluation units, and reductions in 1024ths of a ply.

/// A depth that no search reaches, which switches a step off.
const NEVER: i32 = 1000;

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident: $classic:expr, $network:expr;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Params {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Params {
            pub const CLASSIC: Params = Params { $($name: $classic,)* };
            pub const NETWORK: Params = Params { $($name: $network,)* };

            #[cfg(feature = "lab")]
            pub fn by_name(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

// Each row gives the classic generation's value, then the network's.
params! {
    aspiration_min_depth: 4, 4;
    aspiration_window: 16, 14;

    /// The percentage of the learned correction that is added to the evaluation.
    correction_weight: 100, 100;
    /// The most that one search can add to or take from a move's history.
    history_bonus_cap: 1800, 1800;
    history_bonus_per_ply: 200, 200;
    /// The percentage of the continuation histories that counts in ordering and pruning.
    continuation_weight: 0, 100;
    /// Ordering bonus for saving a piece from a cheaper attacker, and penalty for walking into one.
    threat_order_bonus: 0, 10_000;
    /// Ordering bonus for a check that is uncovered or loses no material.
    check_order_bonus: 0, 12_000;

    /// From this depth, a node with no table move is searched a ply shallower.
    unguided_min_depth: 4, 4;
    /// A reduction of this many plies is partly given back if the position then turns out worse than it looked.
    hindsight_min_reduction: NEVER, 3;

    reverse_futility_max_depth: 7, 9;
    reverse_futility_margin: 70, 70;
    razor_max_depth: 0, 4;
    razor_margin: 0, 280;
    null_move_min_depth: 3, 3;
    null_move_reduction: 3, 4;
    null_move_depth_divisor: 3, 3;
    null_move_eval_divisor: 200, 200;
    probcut_min_depth: NEVER, 5;
    probcut_margin: 0, 220;
    probcut_reduction: 0, 4;

    /// Up to this depth, such a check is never pruned.
    spared_check_max_depth: 0, 8;
    late_move_base: 4, 3;
    futility_max_depth: 6, 8;
    futility_base: 100, 110;
    futility_margin: 90, 100;
    history_prune_max_depth: 0, 4;
    history_prune_margin: 0, 3000;
    quiet_exchange_margin: 30, 22;
    noisy_exchange_margin: 100, 90;
    /// Quiescence skips captures that win nothing when the evaluation is this far below alpha.
    quiescence_margin: 120, 150;

    /// Checks are extended only where the depth left is at most this.
    check_extension_max_depth: NEVER, 0;
    singular_min_depth: 7, 6;
    /// In sixteenths, for each ply of depth.
    singular_margin: 32, 18;
    double_extension_margin: NEVER, 16;
    triple_extension_margin: NEVER, 90;

    reduction_min_depth: 3, 2;
    quiet_reduction_base: 800, 850;
    quiet_reduction_slope: 420, 430;
    noisy_reduction_base: 0, 100;
    noisy_reduction_slope: 300, 330;
    reduction_on_pv: 1024, 1024;
    reduction_at_cut_node: 1024, 1500;
    reduction_not_improving: 512, 600;
    reduction_for_check: 1024, 900;
    reduction_after_noisy_table_move: 0, 800;
    reduction_after_many_cutoffs: 0, 800;
    /// The history that takes a whole ply off a reduction.
    reduction_history_divisor: 10_000, 11_000;
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    deeper_margin: 30_000, 45;
    /// One that beats it by less than this is searched again a ply shallower.
    shallower_margin: 0, 8;
}
