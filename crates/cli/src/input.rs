use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Reads standard input on another thread, so that a search or a clock can run while no line comes.
pub fn read_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|bytes| sender.send(String::from_utf8_lossy(&bytes).into_owned()))
    });
    receiver
}
