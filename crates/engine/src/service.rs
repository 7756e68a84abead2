use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use outpost_protocol::{Job, Reply, Report, Request, RequestId, Task};

use crate::bots::Turn;
use crate::goal::Goal;
use crate::signals::Signals;
use crate::survey::survey_in_slices;
use crate::task::resume;
use crate::{Clock, Engine, Generation};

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
    engine: Option<Engine>,
    waiting: VecDeque<(RequestId, Job, Arc<Signals>)>,
    running: Option<Running>,
}

struct Running {
    /// `None` once cancelled. The work still has to wind down, to hand the engine back.
    id: Option<RequestId>,
    signals: Arc<Signals>,
    progress: Rc<RefCell<Vec<Report>>>,
    work: Pin<Box<dyn Future<Output = (Engine, Report)>>>,
}

impl Service {
    pub fn new(clock: Clock) -> Service {
        let engine = Some(Engine::new(Generation::newest(), clock));
        Service { clock, engine, waiting: VecDeque::new(), running: None }
    }

    /// Takes note of a request. The work is done by [`run_slice`](Service::run_slice).
    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Start(id, job) => self.start(id, job, Arc::default()),
            Request::Finish(id) => {
                self.waiting.iter().filter(|job| job.0 == id).for_each(|(_, _, signals)| signals.stop());
                self.running.iter().filter(|job| job.id == Some(id)).for_each(|job| job.signals.stop());
            }
            Request::Cancel(id) => {
                self.waiting.retain(|job| job.0 != id);
                if let Some(job) = self.running.as_mut().filter(|job| job.id == Some(id)) {
                    job.id = None;
                    job.signals.stop();
                }
            }
            _ => {}
        }
    }

    /// Whether there is work for [`run_slice`](Service::run_slice).
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }

    /// Works for a few milliseconds, and returns what there is to say.
    pub fn run_slice(&mut self) -> Vec<Reply> {
        let Some(mut job) = self.running.take().or_else(|| self.begin_next()) else { return Vec::new() };
        let state = resume(job.work.as_mut());
        let progress = job.progress.take().into_iter();
        let mut replies: Vec<_> = progress.filter_map(|report| Some(Reply::Progress(job.id?, report))).collect();
        match state {
            Poll::Pending => self.running = Some(job),
            Poll::Ready((engine, report)) => {
                self.engine = Some(engine);
                replies.extend(job.id.map(|id| Reply::Done(id, report)));
            }
        }
        replies
    }

    pub(crate) fn start(&mut self, id: RequestId, job: Job, signals: Arc<Signals>) {
        self.waiting.push_back((id, job, signals));
    }

    /// `None` while a job runs.
    pub(crate) fn engine(&mut self) -> Option<&mut Engine> {
        self.engine.as_mut()
    }

    fn begin_next(&mut self) -> Option<Running> {
        let (id, Job { game, task, limits }, signals) = self.waiting.pop_front()?;
        let (mut engine, clock) = (self.engine.take()?, self.clock);
        let progress = Rc::new(RefCell::new(Vec::new()));
        let (outbox, heard) = (progress.clone(), signals.clone());
        let work = Box::pin(async move {
            let (game, limits, signals) = (&game, &limits, &heard);
            let progress = &mut |report| outbox.borrow_mut().push(report);
            let report = match task {
                Task::Move { bot, seed, vary_opening } => {
                    let turn = Turn { game, limits, seed, vary_opening, clock, signals };
                    turn.play(bot, Some(&mut engine), progress).await
                }
                Task::Analyse(lines) => engine.search(game, Goal::lines(lines), limits, signals, progress).await,
                Task::Survey(count) => survey_in_slices(game, count, limits, clock, signals).await,
                _ => Report::default(),
            };
            (engine, report)
        });
        Some(Running { id: Some(id), signals, progress, work })
    }
}
