use std::collections::BTreeMap;

use outpost_app::library::{Archive, Merge, Section};
use outpost_app::training::{Mark, Trainer};
use outpost_app::{GameId, Shelf, Store};
use outpost_tutor::Review;
use proptest::prelude::*;

use crate::backup::{FORMAT_1, read};

struct Records(BTreeMap<String, String>);

impl Shelf for Records {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }
}

#[test]
fn the_first_format_opens_whole() {
    let (records, mut archive) = (read(FORMAT_1.as_bytes()).unwrap(), Archive::default());
    records.iter().for_each(|(key, text)| archive.absorb(key, Some(text)).unwrap());
    let mut reviewed = 0;
    for entry in archive.entries() {
        let game = Archive::read_game(&entry.id, &records[&Section::Games.key(&entry.id)]).unwrap();
        assert_eq!(archive.find(&game).unwrap(), entry.id);
        let (line, key) = (game.tree.main_history(), Archive::review_key(&game.tree.main_history()));
        if entry.accuracy.is_some() {
            assert_eq!(
                Review::new(&line, &Archive::read_review(&key, &records[&key]).unwrap()).verdicts.len(),
                entry.plies
            );
            reviewed += 1;
        }
    }
    let book = archive.repertoires()[0].book().standing(&|id| archive.recall(id), 0);
    assert_eq!((archive.entries().len(), reviewed, archive.puzzles().count()), (3, 1, 1));
    assert!(book.unlearned < book.total && !archive.cards(&["Bo".into()]).is_empty());

    let store = Store::new(Records(records));
    let last: GameId = store.preferences().unwrap().last_game.unwrap();
    assert!(store.game(last).unwrap().unwrap().ending().is_some());
    assert_eq!((store.rating().unwrap().games().len(), store.training().unwrap().puzzles_tried), (1, 1));
}

#[test]
fn the_record_that_is_further_along_is_chosen() {
    let (mut archive, game) = (Archive::default(), |moves: &str| format!(r#"{{"version":1,"data":"{moves}"}}"#));
    [Mark::Clean, Mark::Failed].into_iter().for_each(|mark| archive.answer_recall("x", mark, 0));
    let [(key, Some(less)), (_, Some(more))] = &archive.take_writes()[..] else { panic!() };
    assert_eq!([Merge::of(key, Some(less), more), Merge::of(key, Some(more), less)], [Merge::Write, Merge::Skip]);
    assert_eq!([Merge::of(key, Some("{"), less), Merge::of(key, Some(less), "{")], [Merge::Repair, Merge::Skip]);
    assert_eq!(Merge::of(key, Some(r#"{"version":2}"#), less), Merge::Skip);
    assert_eq!(Merge::of("game:a", Some(&game("1. e4")), &game("1. e4 e5")), Merge::AddGame);
}

proptest! {
    #![proptest_config(crate::rig::seeded())]

    #[test]
    fn a_changed_record_is_refused_or_usable(pick: prop::sample::Index, at: prop::sample::Index, text in "[0-9]{0,19}|-|e9|\\PC") {
        let records: Vec<_> = read(FORMAT_1.as_bytes()).unwrap().into_iter().collect();
        let (key, whole) = pick.get(&records);
        let at = whole.floor_char_boundary(at.index(whole.len()));
        let changed = format!("{}{text}{}", &whole[..at], &whole[whole.ceil_char_boundary(at + 1)..]);
        let mut archive = Archive::default();
        let is_readable = archive.absorb(key, Some(&changed)).is_ok();
        prop_assert!(is_readable || Merge::of(key, Some(whole), &changed) == Merge::Skip);
        for card in archive.clone().cards(&["Bo".into()]) {
            Trainer::card(card);
            archive.answer_card(&card.id(), Mark::Clean, 1 << 41);
        }
    }
}
