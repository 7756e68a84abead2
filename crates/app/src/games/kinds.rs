//! The kinds of record that a game is kept in.

use super::{format1, list, names, reports, resumable, saved, unfinished};
use crate::review::{Card, Report};
use crate::storage::{Choice, Kind};

/// The versions of a game, as PGN.
pub const GAME: Kind = Kind::indexed("game:", &ENTRY, saved::entries, saved::lost).in_version(2, format1::game);
/// A game's rows in the list.
pub const ENTRY: Kind =
    Kind::derived("entry:", saved::check_entries).in_version(2, format1::entry).held_by(list::hold_entries);
/// A game played here, with its clocks and decisions. A restore need not bring back a move that was taken back.
pub const PLAY: Kind = Kind::indexed("play:", &ONGOING, resumable::ongoing, |_, _| None);
/// A copy of a [`PLAY`] while it is unfinished.
pub const ONGOING: Kind = Kind::derived("ongoing:", resumable::check_ongoing).held_by(unfinished::hold);
/// Whether a name is the player's.
pub const NAME: Kind = Kind::ranked("name:", |id, text| Choice::rank(NAME, id, text)).held_by(names::hold_name);
/// Which side the player had in a game, and that side's name.
pub const SIDE: Kind = Kind::ranked("side:", |id, text| Choice::rank(SIDE, id, text)).held_by(list::hold_side);
/// Which collection a game has been moved to.
pub const FILING: Kind = Kind::ranked("filed:", |id, text| Choice::rank(FILING, id, text)).held_by(list::hold_filing);
/// A reviewed game's accuracy and errors.
pub const REPORT: Kind =
    Kind::ranked("report:", |id, text| Ok(Report::read(&REPORT.key(id), text)?.rank())).held_by(reports::hold);
/// Format 1 kept a card for each error, with its schedule. Later answers build on that.
pub const EARLY_CARD: Kind =
    Kind::ranked("card:", |id, text| Ok(Card::read(&EARLY_CARD.key(id), text)?.schedule.rank()))
        .held_by(reports::hold_early_card);

/// What the player's latest games show. It holds positions of theirs, and so goes when any game does.
pub const FINDINGS: Kind = Kind::derived("findings:", |_, _| Ok(()));
/// The id of the record of what each of those games shows. The findings' own is empty.
pub(crate) const SEEN_GAMES: &str = "games";
