//! Reads the games of a PGN file, for every command that takes one.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use anyhow::{Context, Result, bail, ensure};
use outpost_app::games::is_same_name;
use outpost_app::transfer::{FileFault, FilePiece, GameFile, GameReader};
use outpost_rules::Color;
use outpost_rules::pgn::{Decoder, Fault, Game, Passage, Reader, Skimmed, Splitter};
use outpost_words::{Say, t};

use crate::visible;

/// So many passages for each core are read ahead of the output, which bounds the memory.
const PASSAGES_AHEAD: usize = 4;

/// Counts a file's games, and reports their faults.
#[derive(Default)]
struct Ledger {
    games: u64,
    faulty: u64,
}

/// How a search went.
pub struct Reading {
    games: u64,
    pub outcome: Result<()>,
}

/// What one core has made of a passage.
struct Harvest<T> {
    games: u64,
    /// Each with the number of games before it in the passage.
    faults: Vec<(u64, Fault)>,
    found: Vec<T>,
}

impl Ledger {
    fn report(&mut self, games_before: u64, fault: &Fault, member: Option<&str>) {
        self.faulty += 1;
        let fault = t!("terminal-game-fault", number = self.games + games_before + 1, fault = fault.say());
        warn(&member.map_or_else(|| fault.clone(), |member| t!("terminal-in-file", file = member, fault = &fault)));
    }

    fn close(&self, path: &Path, has_text: bool) -> Result<()> {
        let name = &path.display().to_string();
        if !has_text {
            warn(&t!("terminal-empty-file", file = name));
        }
        ensure!(self.games > 0 || !has_text, t!("terminal-no-game", file = name));
        ensure!(self.faulty == 0, t!("terminal-faulty-games", faulty = self.faulty, count = self.games));
        Ok(())
    }
}

impl Reading {
    /// What could be read of a damaged file still counts, but a file that gave nothing has no answer.
    pub fn has_answer(&self) -> bool {
        self.games > 0 || self.outcome.is_ok()
    }
}

impl<T> Harvest<T> {
    fn of(passage: Passage, find: impl Fn(&Skimmed<'_>) -> Option<T>) -> Harvest<T> {
        let mut harvest = Harvest { games: 0, faults: Vec::new(), found: Vec::new() };
        passage.skim(|game| {
            harvest.found.extend(find(game));
            harvest.faults.extend(game.fault().map(|fault| (harvest.games, fault.clone())));
            harvest.games += 1;
        });
        harvest
    }
}

/// Hands over what `R` makes of a file, with the name of its part of an archive. Says whether the file had any text.
fn read<R: GameReader>(path: &Path, mut take: impl FnMut(R::Item, Option<&str>) -> Result<()>) -> Result<bool> {
    let name = &path.display().to_string();
    let mut input: Box<dyn Read> = match name.as_str() {
        "-" => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path).with_context(|| t!("terminal-cannot-open", file = name))?),
    };
    let (mut file, mut bytes) = (GameFile::<R>::new(name, Decoder::default()), vec![0; 1 << 16]);
    let mut member = None;
    loop {
        let place = |fault: String| t!("terminal-in-file", file = member.as_ref().unwrap_or(name), fault = fault);
        match file.next_piece() {
            Some(FilePiece::Content(items)) => items.into_iter().try_for_each(|item| take(item, member.as_deref()))?,
            Some(FilePiece::Member(name)) => member = Some(name),
            Some(FilePiece::Fault(fault @ FileFault::LostLetters)) => warn(&place(fault.say())),
            Some(FilePiece::Fault(fault)) => bail!(place(fault.say())),
            None if file.is_done() => return Ok(file.has_text()),
            None => {
                let length = input.read(&mut bytes).with_context(|| t!("terminal-cannot-read", file = name))?;
                file.feed((length > 0).then(|| &bytes[..length]));
            }
        }
    }
}

/// Hands over each game of a PGN file as soon as it is read. Faults are reported, and make the whole an error.
pub fn for_each(path: &Path, mut take: impl FnMut(Game) -> io::Result<()>) -> Result<()> {
    let mut ledger = Ledger::default();
    let has_text = read::<Reader>(path, |game, member| {
        game.fault.iter().for_each(|fault| ledger.report(0, fault, member));
        ledger.games += 1;
        Ok(take(game)?)
    })?;
    ledger.close(path, has_text)
}

/// Puts each game to `find` on all cores, and hands over what that gives in the file's order. The faults that it comes
/// upon are reported, and make the whole an error.
pub fn search<T: Send>(
    path: &Path,
    find: impl Fn(&Skimmed<'_>) -> Option<T> + Sync,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> Reading {
    let mut ledger = Ledger::default();
    let mut gather = |(coming, member): (Receiver<Harvest<T>>, Option<String>)| -> Result<()> {
        let Harvest { games, faults, found } = coming.recv()?;
        faults.iter().for_each(|(before, fault)| ledger.report(*before, fault, member.as_deref()));
        ledger.games += games;
        Ok(found.into_iter().try_for_each(&mut take)?)
    };
    let find = &find;
    let has_text = rayon::in_place_scope(|scope| {
        let mut under_way = VecDeque::new();
        let has_text = read::<Splitter>(path, |passage, member| {
            let (sender, coming) = mpsc::channel();
            scope.spawn(move |_| drop(sender.send(Harvest::of(passage, find))));
            under_way.push_back((coming, member.map(String::from)));
            let due = under_way.len().saturating_sub(PASSAGES_AHEAD * rayon::current_num_threads());
            under_way.drain(..due).try_for_each(&mut gather)
        });
        under_way.into_iter().try_for_each(&mut gather).and(has_text)
    });
    Reading { games: ledger.games, outcome: has_text.and_then(|has_text| ledger.close(path, has_text)) }
}

/// The name may be spelled in any way.
pub fn is_played_by(game: &Game, side: Color, player: &str) -> bool {
    game.tags.get(side.pick("White", "Black")).is_some_and(|name| is_same_name(name, player))
}

pub fn warn(message: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "outpost: {}", visible::text(message));
}
