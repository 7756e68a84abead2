//! Helpers that a host runs in workers of their own, here played by threads.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use outpost_engine::{Helper, HelperJob, LentMemory, Network, Shape, Uci, Workers};

/// Room for a table of 1 MB.
static WORDS: [AtomicU64; 140_000] = [const { AtomicU64::new(0) }; 140_000];

extern "C" fn load(word: u32) -> u64 {
    WORDS[word as usize].load(Relaxed)
}

extern "C" fn store(word: u32, bits: u64) {
    WORDS[word as usize].store(bits, Relaxed);
}

#[derive(Default)]
struct Host {
    words: Cell<u32>,
    count: Cell<usize>,
    is_ready: Cell<bool>,
    jobs: RefCell<Vec<HelperJob>>,
}

struct Pool(Rc<Host>);

impl Workers for Pool {
    fn share_memory(&mut self, words: u32) -> Option<LentMemory> {
        (words as usize <= WORDS.len()).then(|| {
            self.0.words.set(words);
            LentMemory { words, load, store }
        })
    }

    fn prepare(&mut self, count: usize, _network: Shape) {
        self.0.count.set(count);
    }

    fn are_ready(&self) -> bool {
        self.0.is_ready.get()
    }

    fn search(&mut self, job: &HelperJob) {
        self.0.jobs.borrow_mut().push(job.clone());
    }
}

/// Gives its nodes when it ends.
fn start_helper(host: &Host, job: usize) -> JoinHandle<u64> {
    let (job, words) = (host.jobs.borrow()[job].clone(), host.words.get());
    thread::spawn(move || Helper::new(1, Network::small(), LentMemory { words, load, store }).search(&job).nodes)
}

#[test]
fn a_helper_joins_through_lent_memory_and_nobody_waits_for_a_late_one() {
    let host = Rc::new(Host::default());
    let mut uci = Uci::with_workers(crate::ticking, Some(Box::new(Pool(host.clone()))));
    uci.receive("setoption name Network value small");
    assert_eq!(
        uci.receive("setoption name Threads value 2"),
        ["info string there is not enough memory for a Hash of 16 MB"]
    );
    uci.receive("setoption name Hash value 1");
    uci.receive("setoption name Threads value 2");
    assert_eq!((uci.receive("isready").len(), host.count.get()), (0, 1));
    host.is_ready.set(true);
    assert_eq!(uci.run_slice(), ["readyok"]);

    let nodes_to_the_end = |uci: &mut Uci| -> u64 {
        let output: Vec<_> = std::iter::from_fn(|| uci.is_busy().then(|| uci.run_slice())).flatten().collect();
        output[output.len() - 2].split(" nodes ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    uci.receive("go nodes 50000");
    assert!(nodes_to_the_end(&mut uci) < 50_050);

    uci.receive("go nodes 50000");
    uci.run_slice();
    assert_eq!(start_helper(&host, 0).join().unwrap(), 0, "its search is over");
    let helper = start_helper(&host, 1);
    // The main thread stands still until the helper has posted its nodes.
    let notice = host.words.get() - 255;
    while load(notice) as u32 <= 10_000 {
        thread::yield_now();
    }
    assert!(nodes_to_the_end(&mut uci) > 60_000);
    assert!(helper.join().unwrap() > 10_000);
}
