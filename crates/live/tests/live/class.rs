use outpost_app::calendar::Calendar;
use outpost_app::exercise::Mark;
use outpost_app::lessons::{Lesson, Work};
use outpost_app::machine::Machine;
use outpost_app::records::SCHEMA;
use outpost_app::storage::{Library, MemoryBackend};
use outpost_live::channel::{Identity, News, Peer};
use outpost_live::class::{Classroom, ClassroomEffect, ClassroomEvent, CoachsPlace, Demonstration, LessonTooLarge};
use outpost_live::class::{Desk, DeskEffect, DeskEvent, PupilsPlace};
use outpost_rules::{Color, Position, Random};
use proptest::prelude::*;

use crate::network::{Post, Weather, entropy, seeded};

const LESSON: &str = "[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ *\n\n[Event \"Two\"]\n\n1. e4 *\n";
const COACH: usize = usize::MAX;

struct School {
    lesson: Lesson,
    library: Library,
    place: CoachsPlace,
    classroom: Classroom,
    /// With what the browser has stored, and its key.
    desks: Vec<(Desk, MemoryBackend, Peer)>,
    offline: Vec<usize>,
    post: Post<News>,
    said_by_coach: usize,
}

impl School {
    fn new(pupils: usize, seed: u64) -> School {
        let lesson = Lesson::read(LESSON).unwrap();
        let place = CoachsPlace::new(lesson.id(), Vec::new(), &entropy(seed));
        let desk = |number| {
            let (backend, invitation) = (MemoryBackend::default(), place.invitation.code().parse().unwrap());
            let place = PupilsPlace::at(&backend, invitation, &[], &entropy(u64::MAX - number as u64));
            (Desk::new(place.clone()), backend, place.identity.peer())
        };
        School {
            classroom: Classroom::new(&lesson, place.identity).unwrap(),
            library: Library::new(&SCHEMA, Calendar::UTC, 1),
            desks: (0..pupils).map(desk).collect(),
            lesson,
            place,
            offline: Vec::new(),
            post: Post::new(seed),
            said_by_coach: 0,
        }
    }

    fn tell_coach(&mut self, event: ClassroomEvent) {
        let coach = self.place.identity.peer();
        for effect in self.classroom.update(self.post.now, event) {
            match effect {
                ClassroomEffect::Say(message) => {
                    self.said_by_coach += 1;
                    (0..self.desks.len()).for_each(|to| self.post.send(to, &News::Heard(coach, message.clone())));
                }
                ClassroomEffect::Keep(pupil, work) => {
                    let kept = self.library.keeping_work(&self.lesson, pupil, &work);
                    kept.into_iter().for_each(|event| drop(self.library.update(0, event)));
                }
            }
        }
    }

    fn tell_pupil(&mut self, who: usize, event: DeskEvent) {
        let (desk, backend, peer) = &mut self.desks[who];
        // Each clock is out by another number of hours.
        for effect in desk.update(self.post.now + who as u64 * 3_600_000, event) {
            match effect {
                DeskEffect::Say(_) if self.offline.contains(&who) => {}
                DeskEffect::Say(message) => self.post.send(COACH, &News::Heard(*peer, message)),
                DeskEffect::Keep(place) => place.keep(backend),
            }
        }
    }

    fn work(&mut self, who: usize, work: Work) {
        let digest = self.desks[who].0.lesson().unwrap().0;
        self.tell_pupil(who, DeskEvent::Worked(digest, vec![(1, work)]));
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 2 {
            self.post.now += 500;
            self.tell_coach(ClassroomEvent::Tick);
            (0..self.desks.len()).for_each(|who| self.tell_pupil(who, DeskEvent::Tick));
            while let Some((to, news)) = self.post.next_due() {
                match to {
                    COACH => self.tell_coach(ClassroomEvent::Channel(news)),
                    _ if self.offline.contains(&to) => {}
                    _ => self.tell_pupil(to, DeskEvent::Channel(news)),
                }
            }
        }
    }

    fn table(&self) -> Vec<(String, usize)> {
        self.library.class(&self.lesson).into_iter().map(|row| (row.pupil, row.score)).collect()
    }
}

fn work(who: usize, revision: u32) -> Work {
    let marks = (0..2).map(|chapter| (chapter < revision / 5).then_some(Mark::Clean)).collect();
    Work { name: format!("Pupil {who:02}"), marks, misses: vec![vec!["1. Nb6".into()], Vec::new()], revision }
}

#[test]
fn twenty_pupils_are_all_counted_whatever_is_lost_repeated_or_late_and_within_a_relays_rate() {
    for seed in 0..5 {
        let mut school = School::new(20, seed);
        school.post.weather = Weather { lost_percent: 30, repeated_percent: 20, longest_delay_ms: 4_000 };
        school.wait(90);
        let (mut revisions, said) = ([0; 20], school.said_by_coach);
        for _ in 0..60 {
            for _ in 0..3 {
                let who = school.post.random.below(20) as usize;
                revisions[who] += 1;
                school.work(who, work(who, revisions[who]));
            }
            school.wait(1);
        }
        assert!(school.said_by_coach - said <= 31, "seed {seed}: {}", school.said_by_coach - said);
        school.classroom = Classroom::new(&school.lesson, school.place.identity).unwrap();
        school.wait(90);
        let wanted: Vec<_> =
            (0..20).map(|who| (format!("Pupil {who:02}"), (revisions[who] as usize / 5).min(2))).collect();
        assert_eq!(school.table(), wanted, "seed {seed}");
    }
}

#[test]
fn a_pupil_works_on_offline_after_a_reload_and_is_counted_on_returning() {
    let mut school = School::new(1, 1);
    school.wait(1);
    school.offline.push(0);
    let place = PupilsPlace::at(&school.desks[0].1, school.place.invitation, &[], &entropy(9));
    school.desks[0].0 = Desk::new(place);
    assert_eq!(school.desks[0].0.lesson().unwrap().1.fingerprint(), school.lesson.fingerprint());
    school.work(0, work(0, 10));
    school.wait(60);
    assert_eq!((school.table(), school.classroom.attendance(), school.desks[0].0.is_counted()), (vec![], 0, false));
    school.offline.clear();
    school.wait(18);
    assert_eq!((school.table(), school.desks[0].0.is_counted()), (vec![("Pupil 00".into(), 2)], true));
}

#[test]
fn only_the_coach_can_read_a_report_and_its_length_does_not_count_the_wrong_moves() {
    let mut school = School::new(2, 1);
    school.wait(1);
    let (digest, peer) = (school.desks[0].0.lesson().unwrap().0, school.desks[0].2);
    let [erring, faultless] =
        [(work(0, 1), 1), (Work { misses: vec![Vec::new(); 2], ..work(0, 2) }, 2)].map(|(work, minute)| {
            let said =
                school.desks[0].0.update(school.post.now + minute * 60_000, DeskEvent::Worked(digest, vec![(1, work)]));
            let [DeskEffect::Say(report)] = &said[..] else { panic!("{said:?}") };
            report.clone()
        });
    assert!(["Pupil", "Nb6"].iter().all(|secret| !String::from_utf8_lossy(&erring).contains(secret)));
    assert_eq!(erring.len(), faultless.len());

    let reads = |reader: Identity, from: Peer| {
        let heard = ClassroomEvent::Channel(News::Heard(from, erring.clone()));
        let effects = Classroom::new(&school.lesson, reader).unwrap().update(0, heard);
        effects.iter().any(|effect| matches!(effect, ClassroomEffect::Keep(..)))
    };
    let classmate = PupilsPlace::at(&school.desks[1].1, school.place.invitation, &[], &entropy(9)).identity;
    assert!(reads(school.place.identity, peer));
    assert!(!reads(classmate, peer) && !reads(classmate, school.place.invitation.coach));
    assert!(!reads(school.place.identity, classmate.peer()), "a classmate has handed it in as their own");
}

#[test]
fn a_pupil_who_starts_again_does_not_wipe_the_coachs_table() {
    let mut school = School::new(1, 1);
    school.wait(1);
    let (failed, clean) = (Some(Mark::Failed), Some(Mark::Clean));
    let later =
        |marks: [_; 2], revision| Work { marks: marks.into(), misses: vec![Vec::new(); 2], ..work(0, revision) };
    for work in [Work { marks: vec![failed, None], ..work(0, 1) }, later([None; 2], 2), later([clean; 2], 3)] {
        school.work(0, work);
        school.wait(1);
    }
    let rows = school.library.class(&school.lesson);
    assert_eq!((rows[0].marks.clone(), format!("{rows:?}").contains("Nb6")), (Some(vec![failed, clean]), true));
}

#[test]
fn only_the_coach_can_show_a_position() {
    let mut school = School::new(2, 1);
    let start = Position::default();
    let shown = Demonstration { start, last_move: start.parse_move("e4").ok(), bottom: Color::Black };
    let said = Classroom::new(&school.lesson, school.place.identity)
        .unwrap()
        .update(school.post.now, ClassroomEvent::Show(Some(shown)));
    let [ClassroomEffect::Say(message)] = &said[..] else { panic!("{said:?}") };
    school.tell_pupil(0, DeskEvent::Channel(News::Heard(school.desks[1].2, message.clone())));
    assert_eq!(school.desks[0].0.shown(), None);
    for shown in [Some(shown), None] {
        school.tell_coach(ClassroomEvent::Show(shown));
        school.wait(1);
        assert!(school.desks.iter().all(|(desk, ..)| desk.shown() == shown));
    }
}

#[test]
fn a_report_that_does_not_fit_the_lesson_is_not_kept() {
    let mut school = School::new(1, 1);
    school.wait(1);
    let sound = work(0, 1);
    for unfit in [
        Work { marks: vec![None; 3], ..sound.clone() },
        Work { misses: vec![vec!["x".repeat(17)], Vec::new()], ..sound.clone() },
        Work { name: " \n".into(), ..sound },
    ] {
        school.work(0, unfit);
        school.wait(1);
        assert_eq!(school.table(), []);
    }
}

#[test]
fn a_lesson_that_would_burden_a_relay_is_refused() {
    let mut random = Random::new(1);
    let mut words = || (0..4_000).map(|_| char::from(b'a' + random.below(26) as u8)).collect::<String>();
    let chapters = (0..20).map(|number| format!("[Event \"{number}\"]\n\n{{ {} }} 1. e4 *\n\n", words()));
    let lesson = Lesson::read(&chapters.collect::<String>()).unwrap();
    assert_eq!(Classroom::new(&lesson, Identity::new(&entropy(1))).err(), Some(LessonTooLarge));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_message_panics_or_fills_the_table(kind in 0..3u8, noise in prop::collection::vec(0..12u8, 0..60)) {
        let mut school = School::new(1, 1);
        let (coach, message) = (school.place.identity.peer(), [vec![kind], noise].concat());
        school.tell_coach(ClassroomEvent::Channel(News::Heard(school.desks[0].2, message.clone())));
        school.tell_pupil(0, DeskEvent::Channel(News::Heard(coach, message)));
        prop_assert!(school.table().is_empty() && school.desks[0].0.lesson().is_none());
    }
}
