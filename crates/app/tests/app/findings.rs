//! From an import to the player's name and their findings.

use std::cmp::Ordering;

use futures_executor::block_on;
use outpost_app::games::{Claim, Entry};
use outpost_app::review::Reviewed;
use outpost_app::storage::Record;
use outpost_app::training::{AccuracyTrend, OwnFindings, Progress};
use outpost_app::transfer::{Batch, Bulk, BulkRequest};
use outpost_engine::estimate_strength;
use outpost_rules::{ByColor, Color, pgn};
use outpost_tutor::Assessments;
use outpost_tutor::insights::{Level, Topic};

use crate::engine::scholar_review;
use crate::tab::{HOUR, Tab};

/// Games that `name` loses as Black to as many opponents, a day apart, with `seconds` left.
fn games(name: &str, count: usize, seconds: u8) -> String {
    let game = |day: usize| {
        let tags = format!(
            "[White \"Rival {day}\"]\n[Black \"{name}\"]\n[Date \"2026.03.{day:02}\"]\n[BlackElo \"{}\"]\n[TimeControl \"60\"]",
            1400 + day
        );
        let moves = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".replace(' ', &format!(" {{[%clk 0:00:{seconds:02}]}} "));
        format!("{tags}\n\n{moves} 1-0\n\n")
    };
    (1..=count).map(game).collect()
}

/// With what is to be kept beside them, and how many games had to be estimated.
fn diagnose(tab: &Tab, build: &str) -> (OwnFindings, Vec<Record>, usize) {
    let mut request = tab.library.findings_request();
    block_on(request.read_games(&tab.store, build)).unwrap();
    let estimates = request.estimates();
    for (place, job, side) in &estimates {
        request.take_estimate(*place, estimate_strength(&job.game, *side));
    }
    let batch = Batch::decode(&Bulk::default().answer(&BulkRequest::Diagnose(Box::new(request)).encode())).unwrap();
    (OwnFindings::from_json(&batch.text).unwrap(), batch.records, estimates.len())
}

pub fn look_through(tab: &Tab) -> OwnFindings {
    diagnose(tab, "build").0
}

#[test]
fn the_name_in_most_games_of_the_latest_import_is_asked_about_once() {
    let likely = |tab: &Tab| tab.library.likely_name().map(|likely| (likely.name, likely.games, likely.imported));
    let mut tab = Tab::new(1);
    tab.import(&games("Morphy", 20, 50));
    assert_eq!(likely(&tab), Some(("Morphy".into(), 20, 20)));
    tab.send(Claim::NotName("Morphy".into()));
    assert_eq!((likely(&tab.sibling()), tab.library.names()), (None, &[][..]));

    tab.now += HOUR;
    tab.import(&(games("Bo", 4, 50) + &games("Cy", 2, 50)));
    assert_eq!(likely(&tab.sibling()), Some(("Bo".into(), 4, 6)));
    tab.send(Claim::Name("BO".into()));
    assert_eq!((likely(&tab), tab.library.findings_request().game_count()), (None, 4));

    tab.now += HOUR;
    tab.import(&(games("Di", 3, 50) + &games("Ed", 3, 50)));
    assert_eq!(likely(&tab), None);
}

#[test]
fn the_clock_speaks_before_any_review_and_the_moves_after() {
    let mut tab = Tab::new(1);
    tab.send(Claim::Name("Bo".into()));
    tab.import(&games("Bo", 13, 4));
    let found = look_through(&tab);
    assert_eq!((found.rating, found.findings.clear[0].weakness.topic), (Some(1407), Topic::TimeTrouble));
    assert_eq!((found.findings.games, found.findings.reviewed), (13, 0));

    let waiting = tab.library.unreviewed(12);
    assert_eq!(tab.library.versions(&waiting[0]).next().unwrap().date, "2026.03.13");
    for id in &waiting[..11] {
        tab.file_review(id, scholar_review());
    }
    assert_eq!(tab.sibling().library.unreviewed(12), waiting[11..]);
    assert_eq!(tab.library.review_offer(), Some((25, 2)));
    let found = look_through(&tab.sibling());
    let repeated = found.shown().find(|it| it.weakness.topic == Topic::RepeatedPosition).unwrap();
    let example = &repeated.positions[0];
    assert_eq!(example.before.san(example.played), "Nf6");
    assert!(found.route(example).to_string().ends_with("&ply=6"));
}

#[test]
fn a_review_by_any_earlier_network_still_counts_in_findings_and_cards() {
    let review = scholar_review();
    let outcomes = ["network", "pairwise", "small-1"].map(|network| {
        let mut stored = serde_json::to_value(&review.assessments).unwrap();
        stored["generation"] = network.into();
        let assessments = serde_json::from_value(stored).unwrap();
        let mut tab = Tab::new(1);
        tab.import(&games("Bo", 12, 50));
        tab.send(Claim::Name("Bo".into()));
        let unreviewed = look_through(&tab);
        for row in tab.rows() {
            tab.file_review(&row.id, &Reviewed { assessments: Assessments::clone(&assessments), ..review.clone() });
        }
        let tab = tab.sibling();
        assert_ne!(look_through(&tab).findings.reviewed, unreviewed.findings.reviewed, "{network}");
        (look_through(&tab).findings.reviewed, tab.library.cards().len())
    });
    assert!(outcomes[0].1 > 0 && outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
}

#[test]
fn the_accuracy_chart_has_the_dates_of_its_games_and_a_conclusion() {
    let progress = |accuracies: &[u8]| {
        let entry = |(number, &accuracy): (usize, &u8)| {
            let mut entry = Entry::default();
            (entry.own, entry.date) = (Some(Color::White), format!("{}.01.01", 1900 + number));
            entry.accuracy = Some(ByColor { white: accuracy, black: 0 });
            entry
        };
        Progress::of_entries(accuracies.iter().enumerate().rev().map(entry).collect::<Vec<_>>().iter(), &[])
    };
    assert_eq!(progress(&[70; 9]).trend(), AccuracyTrend::Takes(10));
    for (now, direction) in [(80, Ordering::Greater), (60, Ordering::Less), (72, Ordering::Equal)] {
        let trend = AccuracyTrend::Seen { games: 5, before: 70, now: now.into(), direction };
        assert_eq!(progress(&[[70; 5], [now; 5]].concat()).trend(), trend);
    }
    assert_eq!(progress(&[70; 65]).accuracy_dates, ["1905.01.01", "1964.01.01"]);
}

#[test]
fn findings_are_kept_until_a_game_changes_and_go_with_a_deleted_one() {
    let mut tab = Tab::new(1);
    tab.send(Claim::Name("Bo".into()));
    tab.import(&games("Bo", 12, 4));
    let stamp = |tab: &Tab| tab.library.findings_request().stamp("build");
    let (first, (found, records, _)) = (stamp(&tab), diagnose(&tab, "build"));
    tab.send(found.keep(&first, records));
    let mut tab = tab.sibling();
    assert_eq!(block_on(OwnFindings::kept(&tab.store, &stamp(&tab))).map(|kept| kept.findings.games), Some(12));
    assert!(!tab.back_up().contains("findings:"));

    let id = tab.rows()[0].id.clone();
    tab.file_review(&id, scholar_review());
    assert_eq!(block_on(OwnFindings::kept(&tab.store, &stamp(&tab))), None);
    tab.delete(&id);
    assert_eq!(block_on(OwnFindings::kept(&tab.store, &first)), None);
    assert_eq!(block_on(tab.store.get(&["findings:games".into()])), Ok(vec![None]));
}

#[test]
fn only_a_new_or_changed_game_is_read_again_and_the_findings_are_the_same() {
    let long = |round| {
        let moves = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5";
        format!("[White \"Rival\"]\n[Black \"Bo\"]\n[Round \"{round}\"]\n\n{moves} 1-0\n\n")
    };
    let mut tab = Tab::new(1);
    tab.send(Claim::Name("Bo".into()));
    tab.import(&(games("Bo", 12, 4) + &(1..=6).map(long).collect::<String>()));
    let short: Vec<_> = tab.rows().iter().filter(|row| row.plies == 7).map(|row| row.id.clone()).collect();
    short[1..].iter().for_each(|id| tab.file_review(id, scholar_review()));
    let (before, records, estimated) = diagnose(&tab, "build");
    tab.send(before.keep("stamp", records));

    tab.import(&long(7));
    tab.file_review(&short[0], scholar_review());
    let ((after, _, newly), (afresh, _, all)) = (diagnose(&tab, "build"), diagnose(&tab, "another build"));
    assert_eq!([estimated, newly, all], [6, 1, 7]);
    assert_eq!((after.findings.games, after.findings.reviewed, after.findings.is_estimated), (19, 12, true));
    assert_eq!(format!("{after:.6?}"), format!("{afresh:.6?}"));
    assert_eq!(after.errors(Topic::kinds()).iter().map(|it| it.1).collect::<Vec<_>>(), [12]);
}

#[test]
#[ignore = "measures the level that moves suggest; GAMES names a lichess export"]
fn the_level_of_made_up_players() {
    let mut bands = std::collections::BTreeMap::<u16, Vec<_>>::new();
    for game in pgn::read(&std::fs::read_to_string(std::env::var("GAMES").unwrap()).unwrap()) {
        let (history, rating) = (game.tree.main_history(), outpost_tutor::rating_in(&game, Color::White).unwrap());
        if history.moves().len() >= 20 {
            bands.entry(rating / 200 * 200).or_default().push((rating, estimate_strength(&history, Color::White)));
        }
    }
    for (band, games) in bands {
        let error = |hand: &[(u16, outpost_protocol::Strength)]| {
            let (ratings, estimates): (Vec<u16>, Vec<_>) = hand.iter().copied().unzip();
            let mean = ratings.iter().map(|&rating| i32::from(rating)).sum::<i32>() / hand.len() as i32;
            Some(i32::from(Level::of(&estimates)?.rating) - mean)
        };
        let errors: Vec<_> = games.chunks_exact(Level::MOST_GAMES).filter_map(error).collect();
        let sizes = errors.iter().map(|error| error.abs()).sum::<i32>();
        println!("{band}: a mean error of {:?} in {errors:?}", sizes.checked_div(errors.len() as i32));
    }
}
