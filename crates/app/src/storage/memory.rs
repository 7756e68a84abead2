use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

use super::{Backend, BackendError, Change, Record, Value};

/// What goes wrong at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The step is refused, and changes nothing.
    Before(BackendError),
    /// The step takes effect, but its caller is told that it failed.
    After(BackendError),
}

type Plan = Box<dyn FnMut(bool) -> Option<Failure>>;

#[derive(Default)]
struct Contents {
    records: BTreeMap<String, Value>,
    local: BTreeMap<String, String>,
    plan: Option<Plan>,
}

/// A backend in memory that can fail at any step. Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryBackend(Rc<RefCell<Contents>>);

impl MemoryBackend {
    /// From now on `plan` is asked about each step in the database, and told whether it is a write.
    pub fn fail(&self, plan: impl FnMut(bool) -> Option<Failure> + 'static) {
        self.0.borrow_mut().plan = Some(Box::new(plan));
    }

    pub fn records(&self) -> BTreeMap<String, Value> {
        self.0.borrow().records.clone()
    }

    /// Stores a record as it is, without merging.
    pub fn put(&self, record: Record) {
        self.0.borrow_mut().records.insert(record.key, record.value);
    }

    fn step<T>(&self, is_write: bool, work: impl FnOnce(&mut BTreeMap<String, Value>) -> T) -> Result<T, BackendError> {
        let contents = &mut *self.0.borrow_mut();
        match contents.plan.as_mut().and_then(|plan| plan(is_write)) {
            None => Ok(work(&mut contents.records)),
            Some(Failure::Before(fault)) => Err(fault),
            Some(Failure::After(fault)) => {
                work(&mut contents.records);
                Err(fault)
            }
        }
    }
}

fn look_up(records: &BTreeMap<String, Value>, keys: &[String]) -> Vec<Option<Value>> {
    keys.iter().map(|key| records.get(key).cloned()).collect()
}

impl Backend for MemoryBackend {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<Value>>, BackendError> {
        self.step(false, |records| look_up(records, keys))
    }

    async fn range(&self, after: &str, before: &str, count: usize) -> Result<Vec<Record>, BackendError> {
        self.step(false, |records| {
            let within = records.range::<str, _>((Bound::Excluded(after), Bound::Excluded(before)));
            within.take(count).map(|(key, value)| Record { key: key.clone(), value: value.clone() }).collect()
        })
    }

    async fn update(
        &self,
        keys: &[String],
        decide: &mut dyn FnMut(Vec<Option<Value>>) -> Vec<Change>,
    ) -> Result<(), BackendError> {
        self.step(true, |records| {
            for (key, value) in decide(look_up(records, keys)) {
                match value {
                    Some(value) => records.insert(key, value),
                    None => records.remove(&key),
                };
            }
        })
    }

    fn local_keys(&self) -> Vec<String> {
        self.0.borrow().local.keys().cloned().collect()
    }

    fn local(&self, key: &str) -> Option<String> {
        self.0.borrow().local.get(key).cloned()
    }

    fn set_local(&self, key: &str, text: Option<&str>) -> Result<(), BackendError> {
        let local = &mut self.0.borrow_mut().local;
        match text {
            Some(text) => local.insert(key.into(), text.into()),
            None => local.remove(key),
        };
        Ok(())
    }
}
