use super::sources::{Next, Source};
use super::{
    Answer, Ask, Batch, BulkRequest, BulkTask, Cooldown, FetchError, Flow, Job, JobEnd, JobFailure, JobKind,
    JobProgress, JobResult, JobStatus, JobTally, StoreAsk, TransferEffect, TransferEvent,
};
use crate::calendar::Calendar;
use crate::machine::Machine;
use crate::storage::BackendError;

/// Runs one job at a time. It outlives the screens.
#[derive(Debug)]
pub struct Transfer {
    calendar: Calendar,
    status: JobStatus,
    run: Option<Run>,
    jobs_begun: u32,
    cooldown: Cooldown,
}

/// The worker reads the next piece while the store takes the last one.
#[derive(Debug)]
struct Run {
    job: Job,
    number: u32,
    source: Source,
    is_ready: bool,
    is_checking: bool,
    /// What has been stored or written.
    tally: JobTally,
    /// What the tally will be once the batch that is with the store has been merged.
    merging: Option<JobTally>,
    /// A batch that waits for the store.
    waiting: Option<Batch>,
    /// When the service that has been asked something will be given up on.
    deadline: Option<u64>,
    /// Once this is known nothing more is read, and the job ends as soon as the store has answered.
    end: Option<JobEnd>,
    noted: Option<JobProgress>,
    review_since: Option<u64>,
    effects: Vec<TransferEffect>,
}

impl Transfer {
    /// How long a service may be silent.
    pub const PATIENCE_MS: u64 = 30_000;

    pub fn new(calendar: Calendar) -> Transfer {
        Transfer { calendar, status: JobStatus::Idle, run: None, jobs_begun: 0, cooldown: Cooldown::default() }
    }

    pub fn sharing(self, cooldown: Cooldown) -> Transfer {
        Transfer { cooldown, ..self }
    }

    pub fn status(&self) -> &JobStatus {
        &self.status
    }

    fn start(&mut self, job: Job, now: u64) {
        self.jobs_begun += 1;
        let mut run = Run::new(job, self.jobs_begun);
        match &run.job {
            Job::Fetch { account, .. } if self.cooldown.holds(account.service(), now) => {
                run.end = Some(JobEnd::Failed(JobFailure::Fetch(account.clone(), FetchError::TOO_MANY_REQUESTS)));
            }
            job => run.ask(Ask::Prepare(job.parts())),
        }
        self.run = Some(run);
    }

    fn conclude(&mut self, mut run: Run, end: JobEnd, now: u64) -> Vec<TransferEffect> {
        match (&run.job, &end) {
            (Job::Export(_) | Job::ExportPicks(_), JobEnd::Finished) => {
                run.effects.push(TransferEffect::Offer("outpost-games.pgn".into()))
            }
            (Job::BackUp, JobEnd::Finished) => {
                run.effects.push(TransferEffect::Offer(format!("outpost-backup-{}.txt", self.calendar.date(now, '-'))));
            }
            // A name without games may well be mistyped.
            (Job::Fetch { account, is_own: true, .. }, _) if run.tally.added + run.tally.duplicates > 0 => {
                run.effects.push(TransferEffect::AddName(account.name().into()));
            }
            _ => {}
        }
        run.tally.faults.extend(run.source.faults());
        let kind = run.job.kind();
        let is_in_vain = end == JobEnd::Finished && kind.is_import() && run.tally.total() == 0;
        let end = if is_in_vain { JobEnd::NothingFound } else { end };
        run.effects.extend(run.review_since.filter(|_| end == JobEnd::Finished).map(TransferEffect::Review));
        self.status = JobStatus::Ended(JobResult { kind, end, tally: run.tally });
        // A job that never had its turn leaves another tab's note alone.
        run.effects.extend(run.noted.map(|_| TransferEffect::Note(None)));
        run.effects.push(TransferEffect::End);
        run.effects
    }
}

impl Machine for Transfer {
    type Event = TransferEvent;
    type Effect = TransferEffect;

    fn update(&mut self, now: u64, event: TransferEvent) -> Vec<TransferEffect> {
        match (event, &mut self.run) {
            (TransferEvent::Start(job), None) => self.start(job, now),
            (TransferEvent::Dismiss, None) => self.status = JobStatus::Idle,
            (TransferEvent::ReviewAfterwards, Some(run)) => run.review_since = Some(now),
            (TransferEvent::Stop, Some(run)) => {
                run.waiting = None;
                run.end = Some(JobEnd::Stopped);
            }
            (TransferEvent::Tick, Some(run)) if run.deadline.is_some_and(|deadline| deadline <= now) => {
                run.take(Answer::Fetched(Err(FetchError::TimedOut)), now);
            }
            (TransferEvent::Answer(number, answer), Some(run)) if number == run.number => {
                if let (Job::Fetch { account, .. }, Answer::Fetched(Err(FetchError::TOO_MANY_REQUESTS))) =
                    (&run.job, &answer)
                {
                    self.cooldown.begin(account.service(), now);
                }
                run.take(answer, now);
            }
            _ => {}
        }
        let Some(mut run) = self.run.take() else { return Vec::new() };
        if let Some(end) = run.end.clone().filter(|_| run.merging.is_none()) {
            return self.conclude(run, end, now);
        }
        self.status = match (run.is_ready, run.is_checking) {
            (false, _) => JobStatus::Waiting,
            (true, true) => JobStatus::Checking(run.source.percent()),
            (true, false) => JobStatus::Running(run.note_progress(), run.tally.clone()),
        };
        std::mem::take(&mut self.run.insert(run).effects)
    }

    fn wake_at(&self) -> Option<u64> {
        self.run.as_ref().filter(|run| run.end.is_none())?.deadline
    }
}

impl Run {
    fn new(job: Job, number: u32) -> Run {
        Run {
            source: Source::of(&job),
            is_ready: false,
            is_checking: matches!(job, Job::Restore(_)),
            job,
            number,
            tally: JobTally::default(),
            merging: None,
            waiting: None,
            deadline: None,
            end: None,
            noted: None,
            review_since: None,
            effects: Vec::new(),
        }
    }

    fn ask(&mut self, ask: Ask) {
        self.effects.push(TransferEffect::Ask(self.number, ask));
    }

    /// Has it noted if the job adds to the store, where a closed tab would leave it half done.
    fn note_progress(&mut self) -> JobProgress {
        // A resumed import has got as far as the games that an earlier one left in its collection.
        let earlier = if matches!(self.job, Job::ImportReference { .. }) { self.tally.duplicates } else { 0 };
        let (kind, added) = (self.job.kind(), self.tally.added + earlier);
        let progress = JobProgress { kind, added, percent: self.source.percent() };
        let adds_to_store = progress.kind.is_import() || progress.kind == JobKind::Restore;
        if adds_to_store && self.noted.is_none_or(|noted| noted.added != progress.added) {
            self.noted = Some(progress);
            self.effects.push(TransferEffect::Note(self.noted));
        }
        progress
    }

    fn take(&mut self, answer: Answer, now: u64) {
        if let Answer::Merged(merged) = answer {
            return self.take_merged(merged, now);
        } else if self.end.is_some() {
            return;
        }
        self.is_ready = true;
        self.deadline = None;
        let next = match answer {
            Answer::Ready(known) => Next::Work(BulkRequest::Begin(self.job.task(known, now))),
            Answer::Worked(Ok(batch)) => return self.take_batch(batch, now),
            Answer::Worked(Err(fault)) => Next::Fail(JobFailure::Worker(fault)),
            Answer::StoreUnreadable(fault) => Next::Fail(JobFailure::StoreUnreadable(fault)),
            piece => self.source.take(piece),
        };
        self.go_on(next, now);
    }

    fn take_batch(&mut self, batch: Batch, now: u64) {
        if self.merging.is_some() {
            self.waiting = Some(batch);
            return;
        }
        let Batch { records, text, mut tally, flow, .. } = batch;
        if matches!(self.job, Job::Restore(_)) {
            // Only the store knows how much of a backup is new.
            tally.added = self.tally.added;
        }
        if records.is_empty() {
            self.tally = tally;
        } else {
            self.merging = Some(tally);
            self.ask(Ask::Store(StoreAsk::Merge(records)));
        }
        if !text.is_empty() {
            self.effects.push(TransferEffect::Append(text));
        }
        if flow == Flow::SkipRest {
            self.source.skip_rest_of_file();
        }
        let next = if flow == Flow::More { Next::Work(BulkRequest::More) } else { self.source.next() };
        self.go_on(next, now);
    }

    fn take_merged(&mut self, merged: Result<usize, BackendError>, now: u64) {
        let Some(tally) = self.merging.take() else { return };
        match merged {
            Ok(count) => {
                self.tally = tally;
                if matches!(self.job, Job::Restore(_)) {
                    self.tally.added += count;
                }
                if let Some(batch) = self.waiting.take() {
                    self.take_batch(batch, now);
                }
            }
            Err(fault) => self.end = Some(JobEnd::Failed(JobFailure::Unsaved(fault))),
        }
    }

    fn go_on(&mut self, next: Next, now: u64) {
        match next {
            Next::Ask(ask) => {
                if matches!(ask, Ask::Fetch { .. } | Ask::ReadBody) {
                    self.deadline = Some(now + Transfer::PATIENCE_MS);
                }
                self.ask(ask);
            }
            Next::Work(request) => self.ask(Ask::Work(request)),
            Next::Done if self.is_checking => {
                self.is_checking = false;
                self.source = Source::of(&self.job);
                self.ask(Ask::Work(BulkRequest::Begin(BulkTask::Restore)));
            }
            Next::Done => self.end = Some(JobEnd::Finished),
            Next::Fail(cause) => self.end = Some(JobEnd::Failed(cause)),
        }
    }
}
