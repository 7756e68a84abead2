use outpost_tutor::insights::{Example, Topic};
use outpost_tutor::{Phase, Puzzle};

use super::{Activity, Day, Drill, Practice};
use crate::exercise::position_id;
use crate::review::Card;
use crate::storage::Library;

/// In a day of the usual length, and in proportion in others.
const MISSED_PUZZLES_IN_15_MINUTES: u32 = 3;
/// One line of a repertoire asks about this many due moves.
const MOVES_A_LINE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    /// A position of the player's in the drill of their weakness, or with none another like it.
    Focus(Activity, Option<Box<Example>>),
    Card(Box<Card>),
    /// By the repertoire's id.
    Line(String),
    Ending(&'static Drill),
    MissedPuzzle(Box<Puzzle>),
    Puzzle,
}

impl Item {
    fn own_position(&self) -> Option<u64> {
        if let Item::Focus(_, Some(example)) = self { Some(example.before.hash()) } else { None }
    }

    pub fn activity(&self) -> Activity {
        match self {
            Item::Focus(activity, _) => *activity,
            Item::Card(card) if card.is_new() => Activity::NewCard,
            Item::Card(_) => Activity::DueCard,
            Item::Line(_) => Activity::Line,
            Item::Ending(_) => Activity::Ending,
            Item::MissedPuzzle(_) => Activity::MissedPuzzle,
            Item::Puzzle => Activity::Puzzle,
        }
    }
}

/// What is left of a day.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(super) items: Vec<Item>,
    seconds_spent: u32,
}

impl Plan {
    /// Half of the time goes to the weakness in `focus`, which comes first. With none, a third is kept for puzzles.
    pub(super) fn new(day: &Day, library: &Library, minutes: u8, focus: Option<&Practice>, now: u64) -> Plan {
        let length = 60 * u32::from(minutes.max(Day::LENGTHS[0]));
        let mut plan = Plan { items: Vec::new(), seconds_spent: day.seconds_spent() };
        let drilled = focus.map(|focus| drill(day, library, focus, length / 2, now)).unwrap_or_default();
        let drilled_ids: Vec<_> = drilled.iter().filter_map(Item::own_position).collect();
        plan.fill(drilled, length);
        if focus.is_some_and(|focus| focus.weakness.topic == Topic::Phase(Phase::Endgame)) {
            plan.fill(ending(day, library).map(Item::Ending), length);
        }
        let puzzled = day.seconds_offered(&[Activity::MissedPuzzle, Activity::Puzzle]);
        let kept = if focus.is_some() { 0 } else { (length / 3).saturating_sub(puzzled) };
        plan.fill(recalls(day, library, &drilled_ids, now), length - kept);

        let retried = day.seconds_offered(&[Activity::MissedPuzzle]) / Activity::MissedPuzzle.seconds();
        let retries = (MISSED_PUZZLES_IN_15_MINUTES * length / (15 * 60)).saturating_sub(retried);
        // A hint puts it off until tomorrow.
        let hinted = library.missed_by(u64::MAX, |id| day.has_open(id));
        let due = library.missed_puzzles(now).filter(|puzzle| !day.has_had(&puzzle.id) && !day.has_open(&puzzle.id));
        let missed = hinted.chain(due).take(retries as usize);
        plan.fill(missed.map(Box::new).map(Item::MissedPuzzle), length);
        plan.fill(std::iter::repeat_n(Item::Puzzle, minutes.max(Day::LENGTHS[0]).into()), length);
        plan
    }

    /// Adds those that fit into a day of so many seconds.
    fn fill(&mut self, items: impl IntoIterator<Item = Item>, length: u32) {
        let mut taken = self.seconds_spent + self.seconds_left();
        for item in items {
            if taken + item.activity().seconds() <= length {
                taken += item.activity().seconds();
                self.items.push(item);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// How many there are of each activity that it has.
    pub fn counts(&self) -> Vec<(Activity, usize)> {
        let runs = self.items.chunk_by(|one, other| one.activity() == other.activity());
        runs.map(|run| (run[0].activity(), run.len())).collect()
    }

    pub fn minutes_left(&self) -> u32 {
        self.seconds_left().div_ceil(60)
    }

    pub fn percent_done(&self) -> u32 {
        (100 * self.seconds_spent).checked_div(self.seconds_spent + self.seconds_left()).unwrap_or(100)
    }

    fn seconds_left(&self) -> u32 {
        self.items.iter().map(|item| item.activity().seconds()).sum()
    }
}

/// What is left of so many seconds of the weakness's drill.
fn drill(day: &Day, library: &Library, focus: &Practice, seconds: u32, now: u64) -> Vec<Item> {
    let activity = focus.activity();
    let left = seconds.saturating_sub(day.seconds_offered(&[Activity::Focus, Activity::PlayOut]));
    let is_left = |id: String| !day.has_had(&id) && (day.has_open(&id) || library.card_due(&id, now) <= now);
    let own = focus.own(library, now).into_iter().filter(|example| is_left(position_id(&example.before)));
    let positions = own.map(|example| Some(Box::new(example))).chain(std::iter::repeat(None));
    positions.take(left.div_ceil(activity.seconds()) as usize).map(|own| Item::Focus(activity, own)).collect()
}

/// The cards and lines that are due, then the new cards. `drilled` are the hashes of positions that come anyway.
fn recalls(day: &Day, library: &Library, drilled: &[u64], now: u64) -> Vec<Item> {
    let mut cards = library.deck(now);
    cards.retain(|card| card.due() <= now || day.has_open(&card.id()));
    cards.retain(|card| !drilled.contains(&card.position().hash()) && !day.has_had(&card.id()));
    cards.sort_by_key(|card| (card.due() <= now, card.due()));
    let (new, due): (Vec<_>, Vec<_>) = cards.into_iter().map(Box::new).partition(|card| card.is_new());

    let mut items: Vec<_> = due.into_iter().map(Item::Card).collect();
    for repertoire in library.repertoires() {
        let id = repertoire.id();
        let was_skipped = day.exercises.iter().any(|(_, other, mark)| *other == id && mark.is_none());
        if !was_skipped {
            let moves_due = library.standing(&repertoire.book(), now).due;
            items.extend(std::iter::repeat_n(Item::Line(id), moves_due.div_ceil(MOVES_A_LINE)));
        }
    }
    items.extend(new.into_iter().map(Item::Card));
    items
}

/// One a day: the first that has not been passed, or else each in turn.
fn ending(day: &Day, library: &Library) -> Option<&'static Drill> {
    let drills = Drill::all();
    let in_turn = || drills.get(day.number.rem_euclid(drills.len() as i64) as usize);
    let drill = library.training().next_drill().or_else(in_turn);
    drill.filter(|_| day.seconds_offered(&[Activity::Ending]) == 0)
}
