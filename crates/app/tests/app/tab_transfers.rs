//! A [`Tab`]'s imports, exports, backups and restores, with a worker and a network that are driven by hand.

use crate::tab::{Tab, file};
use futures_executor::block_on;
use outpost_app::games::Claim;
use outpost_app::machine::Machine;
use outpost_app::transfer::{Answer, Ask, Batch, Bulk, Job, JobStatus, KnownIds, TransferEffect, TransferEvent};
use outpost_words::Say;
use std::collections::VecDeque;

impl Tab {
    /// Runs a job to its end, and gives its sentence followed by its faults.
    pub fn run(&mut self, job: Job, files: &[&[u8]]) -> String {
        let mut events = VecDeque::from([TransferEvent::Start(job)]);
        let (mut bulk, mut text, mut body) = (Bulk::default(), String::new(), None);
        while let Some(event) = events.pop_front() {
            for effect in self.transfer.update(self.now, event) {
                match effect {
                    TransferEffect::Ask(number, ask) => match self.answer(ask, files, &mut bulk, &mut body) {
                        Some(answer) => events.push_back(TransferEvent::Answer(number, answer)),
                        None => {
                            self.now = self.transfer.wake_at().unwrap();
                            events.push_back(TransferEvent::Tick);
                        }
                    },
                    TransferEffect::Append(more) => text += &more,
                    TransferEffect::Offer(name) => self.download = (name, std::mem::take(&mut text)),
                    TransferEffect::AddName(name) => self.send(Claim::Name(name)),
                    TransferEffect::Note(progress) => self.store.set_unfinished_job(progress),
                    TransferEffect::Review(_) | TransferEffect::End => {}
                }
            }
        }
        let JobStatus::Ended(result) = self.transfer.status() else { panic!("the job has stalled") };
        let faults = result.tally.faults.iter().map(|fault| fault.say().trim_end_matches('.').to_string());
        [result.say()].into_iter().chain(faults).collect::<Vec<_>>().join(" | ")
    }

    fn answer(&mut self, ask: Ask, files: &[&[u8]], bulk: &mut Bulk, body: &mut Option<String>) -> Option<Answer> {
        Some(match ask {
            Ask::Prepare(_) => Answer::Ready(KnownIds::of(&self.library)),
            Ask::ReadFile(file, range) => {
                Answer::Bytes(Some(files[file][range.start as usize..range.end as usize].into()))
            }
            Ask::Fetch { address, .. } => {
                self.fetched.push(address);
                Answer::Fetched(self.responses.pop_front()?.map(|text| *body = Some(text)))
            }
            Ask::ReadBody => Answer::Bytes(body.take().map(String::into_bytes)),
            Ask::Work(request) => Answer::Worked(Batch::decode(&bulk.answer(&request.encode()))),
            Ask::Store(ask) => {
                let answer = block_on(ask.perform(&self.store, self.now));
                self.hear();
                answer
            }
        })
    }

    pub fn import(&mut self, text: &str) -> String {
        self.run(
            Job::ImportGames { files: vec![file(text.as_bytes())], collection: String::new(), query: String::new() },
            &[text.as_bytes()],
        )
    }

    pub fn import_puzzles(&mut self, bytes: &[u8]) -> String {
        self.run(Job::ImportPuzzles(file(bytes), Default::default()), &[bytes])
    }

    /// Empty if it failed.
    pub fn back_up(&mut self) -> String {
        self.download = Default::default();
        self.run(Job::BackUp, &[]);
        self.download.1.clone()
    }

    pub fn restore(&mut self, backup: &str) -> String {
        self.run(Job::Restore(file(backup.as_bytes())), &[backup.as_bytes()])
    }
}
