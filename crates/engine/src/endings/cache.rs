//! The tables that a thread has solved, and the one that it was working on.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use super::Allowance;
use super::placement::Placement;
use super::solver::solve;
use super::table::{Metric, Table, Tables, table_id};
use crate::task::resume;

/// Room for the largest family of tables, that of two pawns. Tables in use are never dropped.
const MOST_BYTES: usize = 48 << 20;

thread_local!(static CACHE: RefCell<Cache> = RefCell::default());

#[derive(Default)]
struct Cache {
    /// The most recently used last.
    solved: Vec<Rc<Table>>,
    unfinished: Option<Work>,
}

struct Work {
    id: u32,
    solving: Pin<Box<dyn Future<Output = Table>>>,
}

impl Cache {
    fn find(&mut self, id: u32) -> Option<Rc<Table>> {
        let place = self.solved.iter().position(|table| table.id == id)?;
        self.solved[place..].rotate_left(1);
        self.solved.last().cloned()
    }

    fn add(&mut self, table: Rc<Table>) {
        self.solved.push(table);
        let mut bytes: usize = self.solved.iter().map(|table| table.bytes()).sum();
        self.solved.retain(|table| {
            let stays = bytes <= MOST_BYTES || Rc::strong_count(table) > 1;
            if !stays {
                bytes -= table.bytes();
            }
            stays
        });
    }
}

/// Adds these endings' tables to `tables`, solving in order those that are missing. `progress` is told the percentage.
///
/// `None` if the allowance ends first. What was done is kept, and the next call goes on from there.
pub(super) async fn load(
    mut tables: Tables,
    endings: &[Placement],
    metric: Metric,
    allowance: &mut Allowance<'_>,
    progress: &mut dyn FnMut(u8),
) -> Option<Tables> {
    let total: usize = endings.iter().map(Placement::table_size).sum();
    let mut done = 0;
    let mut missing = Vec::new();
    for ending in endings {
        match CACHE.with_borrow_mut(|cache| cache.find(table_id(ending, metric))) {
            Some(table) => {
                tables.add(table);
                done += ending.table_size();
            }
            None => missing.push(*ending),
        }
    }
    let mut reported = None;
    for ending in missing {
        let percent = (100 * done / total) as u8;
        if reported.replace(percent) != Some(percent) {
            progress(percent);
        }
        tables.add(build(ending, metric, &tables, allowance).await?);
        done += ending.table_size();
    }
    Some(tables)
}

async fn build(ending: Placement, metric: Metric, tables: &Tables, allowance: &mut Allowance<'_>) -> Option<Rc<Table>> {
    let id = table_id(&ending, metric);
    let resumed = CACHE.with_borrow_mut(|cache| cache.unfinished.take()).filter(|work| work.id == id);
    let mut work = resumed.unwrap_or_else(|| Work { id, solving: Box::pin(solve(ending, metric, tables.clone())) });
    while !allowance.is_spent() {
        if let Poll::Ready(table) = resume(work.solving.as_mut()) {
            let table = Rc::new(table);
            CACHE.with_borrow_mut(|cache| cache.add(table.clone()));
            return Some(table);
        }
        allowance.pause_if_due().await;
    }
    CACHE.with_borrow_mut(|cache| cache.unfinished = Some(work));
    None
}

#[cfg(test)]
pub(super) fn bytes_held() -> usize {
    CACHE.with_borrow(|cache| cache.solved.iter().map(|table| table.bytes()).sum())
}
