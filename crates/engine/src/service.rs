use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use outpost_protocol::{Job, Reply, Report, Request, RequestId, Task};

use crate::bots::{Boss, Progress, Turn};
use crate::goal::Goal;
use crate::human::{report_likely, report_strengths};
use crate::signals::Signals;
use crate::survey::survey_in_slices;
use crate::task::resume;
use crate::{Clock, Network, Workers};

/// Answers requests, one job at a time, in slices of a few milliseconds so that its caller can keep listening.
///
/// ```
/// use outpost_engine::Service;
/// use outpost_protocol::{Job, Limits, LineCount, Reply, Request, RequestId, Task};
///
/// let mut service = Service::new(|| 0);
/// let job = Job { game: Default::default(), task: Task::Analyse(LineCount::All), limits: Limits::depth(2) };
/// service.receive(Request::Start(RequestId(1), job));
/// let mut replies = Vec::new();
/// while service.is_busy() {
///     replies.extend(service.run_slice());
/// }
/// assert!(matches!(replies.last(), Some(Reply::Done(_, report)) if report.lines.len() == 20));
/// ```
pub struct Service {
    clock: Clock,
    /// `None` while the running job has it.
    boss: Option<Boss>,
    waiting: VecDeque<Waiting>,
    running: Option<Running>,
    /// Questions about people's moves need no tables and little time, so they go ahead of any search.
    questions: VecDeque<Question>,
    pings: Vec<RequestId>,
    /// A network's file is unpacked beside the searches, which carry on with the network that they have.
    unpacking: Option<Work<Option<Arc<Network>>>>,
    /// These two wait for the running job to hand the Boss back.
    next_network: Option<Arc<Network>>,
    next_threads: Option<usize>,
}

type Work<T> = Pin<Box<dyn Future<Output = T>>>;

struct Question {
    id: RequestId,
    work: Work<Report>,
}

struct Waiting {
    id: RequestId,
    job: Job,
    signals: Arc<Signals>,
}

struct Running {
    id: RequestId,
    /// Kept for an analysis, which starts again when it gains threads or a network.
    analysis: Option<Job>,
    /// A cancelled job says no more, but still has to wind down, to hand the Boss back.
    is_cancelled: bool,
    signals: Arc<Signals>,
    replies: Rc<RefCell<Vec<Reply>>>,
    work: Work<Boss>,
}

impl Service {
    pub fn new(clock: Clock) -> Service {
        Service::with_workers(clock, None)
    }

    /// WebAssembly has more than one thread only through `workers`.
    pub fn with_workers(clock: Clock, workers: Option<Box<dyn Workers>>) -> Service {
        Service {
            clock,
            boss: Some(Boss::with_workers(clock, workers)),
            waiting: VecDeque::new(),
            running: None,
            questions: VecDeque::new(),
            pings: Vec::new(),
            unpacking: None,
            next_network: None,
            next_threads: None,
        }
    }

    /// Takes note of a request. The work is done by [`run_slice`](Service::run_slice).
    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Start(id, Job { game, task: Task::Likely { rating }, .. }) => {
                self.questions.push_back(Question { id, work: Box::pin(async move { report_likely(&game, rating) }) });
            }
            Request::Start(id, Job { game, task: Task::Estimate, .. }) => {
                self.questions.push_back(Question { id, work: Box::pin(async move { report_strengths(&game).await }) });
            }
            Request::Start(id, job) => self.start(id, job, Arc::default()),
            Request::Finish(id) => {
                for job in self.waiting.iter().filter(|job| job.id == id) {
                    job.signals.stop();
                }
                if let Some(job) = self.running.as_ref().filter(|job| job.id == id) {
                    job.signals.stop();
                }
            }
            Request::Cancel(id) => {
                self.waiting.retain(|job| job.id != id);
                self.questions.retain(|question| question.id != id);
                if let Some(job) = self.running.as_mut().filter(|job| job.id == id) {
                    job.is_cancelled = true;
                    job.signals.stop();
                }
            }
            Request::Ping(id) => self.pings.push(id),
            Request::Threads(threads) => self.next_threads = Some(threads as usize),
            Request::SmallNetwork => (self.unpacking, self.next_network) = (None, Some(Network::small())),
        }
        self.hand_over_settings();
    }

    /// Takes a network's file for the Boss and for analysis, which [`Reply::NetworkTaken`] answers.
    pub fn receive_network(&mut self, file: Vec<u8>) {
        self.unpacking = Some(Box::pin(async move { Network::unpack_in_slices(&file).await }));
    }

    /// Whether there is work for [`run_slice`](Service::run_slice).
    pub fn is_busy(&self) -> bool {
        let has_jobs = self.running.is_some() || !self.waiting.is_empty() || !self.questions.is_empty();
        has_jobs || !self.pings.is_empty() || self.unpacking.is_some()
    }

    /// Works for a few milliseconds, and returns what there is to say.
    pub fn run_slice(&mut self) -> Vec<Reply> {
        let mut replies: Vec<_> = self.pings.drain(..).map(Reply::Pong).collect();
        if let Some(Poll::Ready(network)) = self.unpacking.as_mut().map(|work| resume(work.as_mut())) {
            replies.push(if network.is_some() { Reply::NetworkTaken } else { Reply::NetworkRefused });
            (self.unpacking, self.next_network) = (None, network.or(self.next_network.take()));
        }
        self.hand_over_settings();
        if let Some(mut question) = self.questions.pop_front() {
            match resume(question.work.as_mut()) {
                Poll::Pending => self.questions.push_back(question),
                Poll::Ready(report) => replies.push(Reply::Done(question.id, report)),
            }
            return replies;
        }
        let Some(mut job) = self.running.take().or_else(|| self.begin_next()) else { return replies };
        let state = resume(job.work.as_mut());
        if !job.is_cancelled {
            replies.extend(job.replies.take());
        }
        match state {
            Poll::Pending => self.running = Some(job),
            Poll::Ready(boss) => self.boss = Some(boss),
        }
        self.hand_over_settings();
        replies
    }

    pub(crate) fn start(&mut self, id: RequestId, job: Job, signals: Arc<Signals>) {
        self.waiting.push_back(Waiting { id, job, signals });
    }

    /// `None` while a job runs.
    pub(crate) fn boss(&mut self) -> Option<&mut Boss> {
        self.boss.as_mut()
    }

    fn hand_over_settings(&mut self) {
        let Some(boss) = &mut self.boss else { return self.restart_analysis_if_outdated() };
        if let Some(network) = self.next_network.take() {
            boss.set_network(network);
        }
        if let Some(threads) = self.next_threads.take() {
            boss.wish_for_threads(threads);
        }
    }

    fn restart_analysis_if_outdated(&mut self) {
        let is_outdated = self.next_network.is_some() || self.next_threads.is_some();
        let Some(running) = self.running.as_mut().filter(|job| is_outdated && !job.signals.is_stopped()) else {
            return;
        };
        if let Some(job) = running.analysis.take() {
            running.is_cancelled = true;
            running.signals.stop();
            self.waiting.push_front(Waiting { id: running.id, job, signals: Arc::default() });
        }
    }

    fn begin_next(&mut self) -> Option<Running> {
        let Waiting { id, job, signals } = self.waiting.pop_front()?;
        let mut boss = self.boss.take()?;
        let analysis = matches!(job.task, Task::Analyse(_)).then(|| job.clone());
        let clock = self.clock;
        let replies = Rc::new(RefCell::new(Vec::new()));
        let outbox = replies.clone();
        let job_signals = signals.clone();
        let work = Box::pin(async move {
            let progress = &mut |progress| {
                outbox.borrow_mut().push(match progress {
                    Progress::Depth(report) => Reply::Progress(id, report),
                    Progress::Solving(percent) => Reply::Solving(id, percent),
                });
            };
            let report = run(&job, &mut boss, clock, &job_signals, progress).await;
            outbox.borrow_mut().push(Reply::Done(id, report));
            boss
        });
        Some(Running { id, analysis, is_cancelled: false, signals, replies, work })
    }
}

async fn run(
    job: &Job,
    boss: &mut Boss,
    clock: Clock,
    signals: &Arc<Signals>,
    progress: &mut dyn FnMut(Progress),
) -> Report {
    let Job { game, task, limits } = job;
    match *task {
        Task::Move { bot, seed, vary_opening } => {
            Turn { game, limits, seed, vary_opening, clock, signals }.play(bot, boss, progress).await
        }
        Task::Analyse(lines) => boss.search(game, Goal::lines(lines), limits, signals, progress).await,
        Task::Survey(count) => survey_in_slices(game, count, limits, clock, signals, progress).await,
        Task::Likely { rating } => report_likely(game, rating),
        Task::Estimate => report_strengths(game).await,
    }
}
