use outpost_engine::{Engine, Network, Service, survey};
use outpost_protocol::{Bot, Job, Limits, LineCount, Profile, Reply, Report, Request, RequestId, Task};
use outpost_rules::History;

use crate::{middlegame, ticking};

fn analyse(id: u32, limits: Limits) -> Request {
    Request::Start(RequestId(id), Job { game: middlegame(), task: Task::Analyse(LineCount::Best(1)), limits })
}

fn drain(service: &mut Service) -> Vec<Reply> {
    std::iter::from_fn(|| service.is_busy().then(|| service.run_slice())).flatten().collect()
}

fn finished(replies: Vec<Reply>) -> Vec<(u32, Report)> {
    let done = |reply| if let Reply::Done(RequestId(id), report) = reply { Some((id, report)) } else { None };
    replies.into_iter().filter_map(done).collect()
}

#[test]
fn pausing_does_not_change_the_tree() {
    let limits = Limits::nodes(200_000);
    let unbroken = Engine::new(Network::strongest(), || 0).analyse(&middlegame(), LineCount::Best(1), &limits);
    let mut service = Service::new(ticking);
    service.receive(analyse(1, limits));
    let slices: Vec<_> = std::iter::from_fn(|| service.is_busy().then(|| service.run_slice())).collect();
    assert!(slices.len() > 10, "only {} slices", slices.len());
    let paused = finished(slices.concat()).remove(0).1;
    assert_eq!((paused.depth, paused.nodes, paused.lines), (unbroken.depth, unbroken.nodes, unbroken.lines));
}

#[test]
fn jobs_run_in_order_and_finish_gives_the_best_so_far() {
    let mut service = Service::new(ticking);
    (1..=2).for_each(|id| service.receive(analyse(id, Limits::default())));
    service.receive(analyse(3, Limits::depth(4)));
    service.receive(Request::Finish(RequestId(2)));
    assert_eq!(finished((0..5).flat_map(|_| service.run_slice()).collect()), []);
    service.receive(Request::Finish(RequestId(1)));
    let done = finished(drain(&mut service));
    assert_eq!(done.iter().map(|(id, report)| (*id, report.lines.len())).collect::<Vec<_>>(), [(1, 1), (2, 1), (3, 1)]);
    assert_eq!(done[2].1.depth, 4);
}

#[test]
fn a_cancelled_job_says_no_more_whether_running_or_waiting() {
    let mut service = Service::new(ticking);
    (1..=2).for_each(|id| service.receive(analyse(id, Limits::default())));
    assert!(!service.run_slice().is_empty());
    [1, 2, 9].into_iter().for_each(|id| service.receive(Request::Cancel(RequestId(id))));
    assert_eq!(drain(&mut service), []);
    service.receive(analyse(3, Limits::depth(2)));
    assert_eq!(finished(drain(&mut service)).len(), 1);
}

#[test]
fn a_ping_is_answered_in_the_next_slice_whether_idle_or_searching() {
    let mut service = Service::new(ticking);
    service.receive(Request::Ping(RequestId(7)));
    assert_eq!(drain(&mut service), [Reply::Pong(RequestId(7))]);
    service.receive(analyse(1, Limits::default()));
    service.run_slice();
    service.receive(Request::Ping(RequestId(8)));
    assert_eq!(service.run_slice().first(), Some(&Reply::Pong(RequestId(8))));
}

#[test]
fn bots_vary_their_first_move_only_when_asked() {
    let mut service = Service::new(|| 0);
    let strongest_rung = Profile::all().iter().rfind(|profile| matches!(profile.bot, Bot::Rung(_))).unwrap().bot;
    let Bot::Rung(mut faultless) = strongest_rung else { unreachable!() };
    faultless.error_percent = 0;
    let mut first_moves = |bot, vary_opening| {
        for seed in 0..12 {
            let (task, limits) = (Task::Move { bot, seed, vary_opening }, Limits::depth(6));
            service.receive(Request::Start(RequestId(seed), Job { game: History::default(), task, limits }));
        }
        let mut moves: Vec<_> = finished(drain(&mut service)).iter().map(|(_, report)| report.best_move()).collect();
        moves.dedup();
        moves.len()
    };
    assert_eq!(first_moves(Bot::Rung(faultless), false), 1);
    assert!(first_moves(Bot::Rung(faultless), true) > 3 && first_moves(Bot::Boss, true) > 3);
}

const LARGE_FILE: &str = "src/eval/network/outpost-large.net";

/// The nodes and lines of a fixed analysis.
fn analysis_by(service: &mut Service) -> (u64, Vec<outpost_protocol::Line>) {
    service.receive(analyse(1, Limits::depth(9)));
    let report = finished(drain(service)).remove(0).1;
    (report.nodes, report.lines)
}

#[test]
fn a_networks_file_is_taken_in_slices_and_a_damaged_one_changes_nothing() {
    let by_large = analysis_by(&mut Service::new(|| 0));
    let small_service = || {
        let mut service = Service::new(|| 0);
        service.receive(Request::SmallNetwork);
        service
    };
    let by_small = analysis_by(&mut small_service());
    assert_ne!(by_small, by_large);

    let (mut service, file) = (small_service(), std::fs::read(LARGE_FILE).unwrap());
    service.receive_network(file[..file.len() - 1].to_vec());
    assert_eq!(drain(&mut service), [Reply::NetworkRefused]);
    assert_eq!(analysis_by(&mut service), by_small);

    service.receive_network(file);
    service.receive(Request::Ping(RequestId(7)));
    assert_eq!(service.run_slice(), [Reply::Pong(RequestId(7))]);
    assert_eq!(drain(&mut service), [Reply::NetworkTaken]);
    assert_eq!(analysis_by(&mut service), by_large);
}

#[test]
fn a_running_analysis_starts_again_with_another_network_and_still_ends_once() {
    let mut service = Service::new(ticking);
    service.receive(analyse(1, Limits::nodes(100_000)));
    service.run_slice();
    service.receive(Request::SmallNetwork);
    let by_small =
        Engine::new(Network::small(), || 0).analyse(&middlegame(), LineCount::Best(1), &Limits::nodes(100_000));
    let [(1, report)] = &finished(drain(&mut service))[..] else { panic!("there is not one answer") };
    assert_eq!(report.lines, by_small.lines);
}

#[test]
fn a_review_is_the_small_networks_on_one_thread_whatever_analysis_has() {
    let limits = Limits::nodes(20_000);
    let mut service = Service::new(|| 0);
    service.receive(Request::Threads(3));
    service.receive(Request::Start(
        RequestId(1),
        Job { game: middlegame(), task: Task::Survey(1), limits: limits.clone() },
    ));
    let report = finished(drain(&mut service)).remove(0).1;
    assert_eq!(report, survey(&middlegame(), 1, &limits));

    let mut small = Engine::new(Network::small(), || 0);
    small.set_table_size(4).unwrap();
    assert_eq!(report.lines, small.best_move(&middlegame(), &limits).lines);
}
