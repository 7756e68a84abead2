//! Logarithms in integers, for both searches' reductions.

/// Natural logarithms in 1024ths, summed as 2 / (2n - 1) from ln 2 so that every platform gets the same integers.
pub(crate) static LOG: [i32; 64] = {
    let (mut logs, mut n, mut sum) = ([0; 64], 2, 710 << 10);
    while n < 64 {
        logs[n] = sum >> 10;
        n += 1;
        sum += (2 << 20) / (2 * n as i32 - 1);
    }
    logs
};
