//! Copying the teacher's network out of its program, and checking our reading of it against the program's own `eval`.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use outpost_rules::Position;
use wasmparser::{DataKind, Operator, Parser, Payload};

use super::labeller::evaluate;
use super::{Labeller, Teacher};
use crate::support::replace_file;

/// The network starts this many bytes before these words.
const MARK: (usize, &[u8]) = (12, b"Network trained");

const PROBES: [&str; 4] = [
    "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9",
    "2kr3r/ppp2p2/2n5/4p1qp/4P3/2NP2P1/PPP2QK1/R4R2 b - - 0 20",
    "8/5pk1/6p1/R7/5P2/r5PK/8/8 b - - 0 50",
    "8/1K6/8/3N4/5p2/6p1/3k4/7R w - - 0 60",
];

#[derive(clap::Args)]
pub struct Options {
    /// The npm package's stockfish-19-single.js, which needs Node
    program: PathBuf,
    /// The file to write, which must stay outside the repository
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    replace_file(&options.out, &network_in_wasm(&options.program.with_extension("wasm"))?)?;
    let answers = ask(Command::new("node").arg(&options.program))?;
    let teacher = Teacher::read(&options.out)?;
    let mut labeller = Labeller::new(&teacher);
    for (fen, theirs) in PROBES.into_iter().zip(answers) {
        let ours = evaluate(&mut labeller, &fen.parse::<Position>()?);
        ensure!(ours == theirs, "the program gives {theirs} for {fen}, but its network reads as {ours}");
    }
    println!("{} agrees with the program on {} positions", options.out.display(), PROBES.len());
    Ok(())
}

/// The first neural evaluation that the program prints for each probe, in its own units for the side to move.
fn ask(command: &mut Command) -> Result<Vec<i32>> {
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let mut input = child.stdin.take().context("no pipe")?;
    let mut lines = BufReader::new(child.stdout.take().context("no pipe")?).lines().map_while(Result::ok);
    let mut answers = Vec::new();
    for fen in PROBES {
        writeln!(input, "position fen {fen}\neval")?;
        let printed = |line: String| line.strip_prefix("NNUE evaluation")?.split_whitespace().next()?.parse().ok();
        let mut reply = lines.by_ref().take_while(|line| !line.starts_with("Final evaluation")).filter_map(printed);
        answers.push(reply.next().context("the program did not evaluate the test positions")?);
        reply.for_each(drop);
    }
    child.kill()?;
    child.wait()?;
    Ok(answers)
}

/// Lays the module's data out as it would be in memory, and gives all from the network's start.
fn network_in_wasm(path: &Path) -> Result<Vec<u8>> {
    let module = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut memory = Vec::new();
    for payload in Parser::new(0).parse_all(&module) {
        let Payload::DataSection(segments) = payload? else { continue };
        for segment in segments {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
            let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else { continue };
            let start = usize::try_from(value)?;
            let end = start + segment.data.len();
            memory.resize(memory.len().max(end), 0);
            memory[start..end].copy_from_slice(segment.data);
        }
    }
    let (lead, words) = MARK;
    let start = memory.windows(words.len()).position(|window| window == words).and_then(|at| at.checked_sub(lead));
    Ok(memory.split_off(start.with_context(|| format!("{} holds no network", path.display()))?))
}
