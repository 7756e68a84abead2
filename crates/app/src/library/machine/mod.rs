use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use outpost_rules::Color;
use outpost_tutor::Puzzle;

use super::deck::{CARD, Deck, RECALL};
use super::deletion::Deletion;
use super::games::Games;
use super::player::Player;
use super::{Effect, Event};
use crate::machine::Machine;
use crate::storage::facts::{BuiltBot, PassedDrill};
use crate::storage::play::Resumable;
use crate::storage::{Document, Entry, Held, Kind, Mode, Put, Stored, game};
use crate::training::{Attempt, Card, Repertoire, Schedule, Training};
use crate::{Calendar, Game, GameId, Opponent, RatingHistory};

mod absorb;
mod changes;
mod collections;
mod lessons;
mod repertoires;
mod training;

/// A game that is open in some tab ends itself. The library gives it this long to do so.
const FLAG_GRACE_MS: u64 = 2_000;

/// The records that have been read, in the form that screens use, and every change that the player makes to them.
#[derive(Clone, Debug)]
pub struct Library {
    calendar: Calendar,
    /// A random number that tells this tab's facts and edits from any other's, and how many it has made.
    writer: u64,
    count: u32,
    games: Games,
    ongoing: BTreeMap<String, (GameId, Resumable)>,
    player: Player,
    deck: Deck,
    /// Facts and documents, by their kind and id.
    held: BTreeMap<Kind, BTreeMap<String, Held>>,
    puzzle_packs: BTreeMap<String, Vec<Puzzle>>,
    rating: RatingHistory,
    training: Training,
    /// The games whose entries have been asked for.
    asked: BTreeSet<String>,
    new_index_keys: Vec<String>,
    deletions: Vec<Deletion>,
    effects: Vec<Effect>,
}

impl Machine for Library {
    type Event = Event;
    type Effect = Effect;

    fn update(&mut self, now: u64, event: Event) -> Vec<Effect> {
        match event {
            Event::Changed(changes) => self.absorb_all(changes),
            Event::ChangedElsewhere(mut keys) => {
                self.new_index_keys.extend(keys.iter().filter(|key| key.starts_with(Kind::Index.prefix())).cloned());
                keys.retain(|key| absorb::is_held(key));
                if !keys.is_empty() {
                    self.effects.push(Effect::Read(keys));
                }
            }
            Event::Save(records) => self.save(records, Mode::Save),
            Event::Put(put) => self.put(put, now),
            Event::Reviewed(id, game, findings) => self.file_review(game::game_id(&id), &game, &findings, now),
            Event::ChooseSide(id, side) => self.choose_side(game::game_id(&id), side, now),
            Event::SetNames(names) => self.set_names(&names, now),
            Event::AddName(name) => self.set_names(&[self.names(), &[name]].concat(), now),
            Event::DenyName(name) => self.deny_name(&name, now),
            Event::AnswerCard(position, mark) => self.answer(CARD, &position, mark, now),
            Event::AnswerRecall(position, mark) => self.answer(RECALL, &position, mark, now),
            Event::StartAt(start) => self.start_at(start),
            Event::TryPuzzle(puzzle, mark) => {
                let start = self.player.start;
                self.put(Put::fact(&Attempt { puzzle: puzzle.id, rating: puzzle.rating, mark, start }), now);
            }
            Event::PassDrill(id) => self.put(Put::named(&id, &PassedDrill(id.clone())), now),
            Event::AddRepertoire(repertoire) if self.documents::<Repertoire>().any(|it| it.id == repertoire.id()) => {}
            Event::AddRepertoire(repertoire) => self.put(Put::named(&repertoire.id(), &repertoire.adopted()), now),
            Event::Delete(item) => self.begin_deletion(item, now),
            Event::FoundForDeletion(item, stored) => self.finish_deletion(&item, &stored, now),
            Event::UndoDeletion => {
                let records = self.deletions.pop().map(|deletion| deletion.undo).unwrap_or_default();
                self.save(records, Mode::Save);
            }
            Event::ForgetDeletions => self.deletions.clear(),
            Event::Tick => self.end_games_out_of_time(now),
        }
        std::mem::take(&mut self.effects)
    }

    /// When an unfinished game's flag falls.
    fn wake_at(&self) -> Option<u64> {
        let flags = self.ongoing.values().filter_map(|(_, play)| play.game.wake_at());
        flags.min().map(|flag| flag.saturating_add(FLAG_GRACE_MS))
    }
}

impl Library {
    /// `seed` is a random number.
    pub fn new(calendar: Calendar, seed: u64) -> Library {
        Library {
            calendar,
            writer: seed >> 16,
            count: 0,
            games: Games::default(),
            ongoing: BTreeMap::new(),
            player: Player::default(),
            deck: Deck::default(),
            held: BTreeMap::new(),
            puzzle_packs: BTreeMap::new(),
            rating: RatingHistory::default(),
            training: Training::default(),
            asked: BTreeSet::new(),
            new_index_keys: Vec::new(),
            deletions: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn calendar(&self) -> Calendar {
        self.calendar
    }

    /// In the order of their ids.
    pub fn facts<T: Stored>(&self) -> impl Iterator<Item = &T> {
        self.all_held(T::KIND)
    }

    /// One for each version of each document, in the order of their ids.
    pub fn documents<T: Stored>(&self) -> impl Iterator<Item = &Document<T>> {
        self.all_held::<Vec<Document<T>>>(T::KIND).flatten()
    }

    fn all_held<T: 'static>(&self, kind: Kind) -> impl Iterator<Item = &T> {
        self.held.get(&kind).into_iter().flat_map(BTreeMap::values).filter_map(|held| held.downcast_ref())
    }

    /// One for each version of each game.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.games.all()
    }

    /// Changes whenever the [`entries`](Library::entries) do.
    pub fn games_revision(&self) -> u32 {
        self.games.revision
    }

    /// The parts of an index that this tab or another has written since this one opened.
    pub(crate) fn new_index_keys(&self) -> &[String] {
        &self.new_index_keys
    }

    /// The versions of the game that an id belongs to.
    pub fn versions<'a>(&'a self, id: &str) -> impl Iterator<Item = &'a Arc<Entry>> + use<'a> {
        self.games.versions(game::game_id(id))
    }

    /// The side that the player had in a game, if that is known.
    pub fn own_side(&self, id: &str) -> Option<Color> {
        self.versions(id).next()?.side(self.names())
    }

    /// The unfinished game that was played last, unless it waits for a friend's link.
    pub fn last_unfinished(&self) -> Option<(GameId, &Game)> {
        let begun =
            self.ongoing.values().filter(|(_, play)| !play.game.plies().is_empty() && !play.game.has_news_for_friend());
        begun.max_by_key(|(_, play)| (play.at, play.game.started_at())).map(|(id, play)| (*id, &play.game))
    }

    /// The game that Resume on this row would open.
    pub fn resumable(&self, entry: &Entry) -> Option<GameId> {
        let (id, play) = self.ongoing.get(&entry.unfinished()?.to_string())?;
        (entry.version == 0 || entry.plies == play.game.plies().len()).then_some(*id)
    }

    pub fn rating(&self) -> &RatingHistory {
        &self.rating
    }

    pub fn training(&self) -> &Training {
        &self.training
    }

    /// What the player is called in imported games.
    pub fn names(&self) -> &[String] {
        &self.training.names
    }

    /// The bots that came with backups.
    pub fn bots(&self) -> impl Iterator<Item = Opponent> {
        self.facts::<BuiltBot>().map(|bot| bot.0)
    }

    pub fn cards(&self) -> Vec<Card> {
        self.deck.cards(&self.games, self.names(), self.calendar)
    }

    /// How many of the cards come from any version of the game with this id.
    pub fn card_count(&self, id: &str) -> usize {
        self.cards().iter().filter(|card| game::game_id(card.origin().0) == game::game_id(id)).count()
    }

    /// When the card with this id is next due.
    pub fn card_due(&self, id: &str, now: u64) -> u64 {
        self.deck.schedule(id, now, self.calendar).due()
    }

    /// When a repertoire's move, by its id, is to be recalled. `None` until it has been learned.
    pub fn recall(&self, position_id: &str) -> Option<Schedule> {
        self.deck.recall(position_id, self.calendar)
    }

    /// The imported puzzles. One that two browsers imported in different files comes once.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        let mut seen = BTreeSet::new();
        self.puzzle_packs.values().flatten().filter(move |puzzle| seen.insert(puzzle.id.as_str()))
    }

    /// The name of the last deletion that can be undone.
    pub fn last_deleted(&self) -> Option<&str> {
        self.deletions.last().map(|deletion| deletion.name.as_str())
    }
}
