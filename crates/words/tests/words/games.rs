//! What `games` says.

use outpost_app::games::{Difference, Entry, GameFilter, Scope, TimeClass, Who};
use outpost_app::transfer::{FetchError, JobEnd, JobFailure, JobKind, JobProgress, JobResult, JobTally, PasteError};
use outpost_rules::Color;
use outpost_words::{Say, games};

#[test]
fn a_job_says_why_it_ended_and_what_came_of_it() {
    let said = |kind, end, added| JobResult { kind, end, tally: JobTally { added, ..JobTally::default() } }.say();
    assert_eq!(said(JobKind::BackUp, JobEnd::Stopped, 3), "Stopped. No backup was made.");
    assert_eq!(said(JobKind::Puzzles, JobEnd::Finished, 1500), "Added 1,500 puzzles.");
    let no_month = JobEnd::Failed(JobFailure::NoMonth(FetchError::Status(500)));
    assert!(said(JobKind::Fetch, no_month, 0).ends_with("The answer from chess.com was error 500. Try again later."));
    let cut = JobProgress { kind: JobKind::Games, added: 206, percent: Some(2) }.say();
    assert!(cut.contains("after 206 games. Import the same games again") && cut.ends_with("About 2% had been read."));
}

#[test]
fn a_link_that_lichess_refuses_is_not_blamed_on_the_connection() {
    let said = |fault| PasteError::from(fault).say();
    assert_eq!(said(FetchError::Status(429)), "Too many requests to lichess. Wait a minute, then try again.");
    assert!(said(FetchError::Status(500)).contains("error 500") && said(FetchError::TimedOut).contains("in time"));
}

#[test]
fn a_filter_and_a_version_are_told_briefly() {
    let (color, time_class, since) = (Some(Color::White), Some(TimeClass::Blitz), "2025".parse().ok());
    let filter = GameFilter { player: Who::Me, color, time_class, since, ..GameFilter::default() };
    assert_eq!(filter.say(), "You as White · Blitz · from 2025");
    let mut entry = Entry::default();
    (entry.version, entry.difference) = (2, Some(Box::new(Difference::Move("1…c5".into()))));
    let facts = games::Facts::of_entry(&entry, &Default::default(), &Scope::Own);
    assert_eq!([facts.marks, facts.moves], ["Version 2, with 1…c5", "0 moves"]);
}

#[test]
fn a_collection_cannot_pass_for_the_whole_library() {
    let said = ["everything", "Club"].map(|name| Scope::Collection(name.into()).say());
    assert_eq!(said, ["“everything” (collection)", "Club"]);
}
