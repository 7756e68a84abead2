//! The program as a process.

mod commands;
mod find;
mod language;
mod pgn;
mod play;
mod uci;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

impl Run {
    /// Fails unless the output holds each text, in order.
    #[track_caller]
    fn shows(&self, texts: &[&str]) {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        let mut rest = self.out.as_str();
        for text in texts {
            rest = rest.split_once(text).unwrap_or_else(|| panic!("no {text:?} in order in:\n{}", self.out)).1;
        }
    }

    fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outpost"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    child.stdin.as_mut().unwrap().write_all(input.as_ref()).unwrap();
    finish(child)
}

/// A process whose input stays open.
struct Dialogue {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Dialogue {
    fn new(arguments: &[&str]) -> Dialogue {
        let mut child = start(arguments);
        Dialogue { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Sends lines, and returns all output up to the first line that holds `awaited`.
    fn ask(&mut self, lines: &str, awaited: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        let mut heard = String::new();
        while !heard.contains(awaited) {
            assert_ne!(self.out.read_line(&mut heard).unwrap(), 0, "no {awaited:?} in:\n{heard}");
        }
        heard
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
