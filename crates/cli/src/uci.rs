//! UCI on standard input and output.

use std::io::{self, Write};
use std::sync::mpsc::TryRecvError;

use anyhow::Result;
use outpost_engine::Uci;

use crate::clock::now_ms;
use crate::input::read_lines;

pub fn converse(out: &mut impl Write) -> Result<()> {
    let input = read_lines();
    let mut uci = Uci::new(now_ms);
    while !uci.has_quit() {
        let next = if uci.is_busy() { input.try_recv() } else { input.recv().map_err(TryRecvError::from) };
        let lines = match next {
            Ok(line) => uci.receive(&line),
            Err(TryRecvError::Empty) => Vec::new(),
            Err(TryRecvError::Disconnected) => uci.end_input(),
        };
        send(lines, out)?;
        send(uci.run_slice(), out)?;
    }
    Ok(())
}

pub fn bench(out: &mut impl Write) -> Result<()> {
    let mut uci = Uci::new(now_ms);
    send(uci.receive("bench"), out)?;
    while uci.is_busy() {
        send(uci.run_slice(), out)?;
    }
    Ok(())
}

fn send(lines: Vec<String>, out: &mut impl Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}
