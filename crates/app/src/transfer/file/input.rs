use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::rc::Rc;

/// The bytes that have come and have not been read. Clones share them. Reading ahead of them gives `WouldBlock`.
#[derive(Clone, Default)]
pub(super) struct Input {
    pub bytes: Rc<RefCell<VecDeque<u8>>>,
    pub has_ended: Rc<Cell<bool>>,
}

impl Input {
    /// Fails unless so many bytes have come, or all that ever will.
    pub fn wait_for(&self, count: usize) -> io::Result<()> {
        let is_enough = self.has_ended.get() || self.bytes.borrow().len() >= count;
        if is_enough { Ok(()) } else { Err(ErrorKind::WouldBlock.into()) }
    }

    /// The next so many bytes, or as many as there will be. They stay to be read.
    pub fn peek(&self, count: usize) -> io::Result<Vec<u8>> {
        self.wait_for(count)?;
        Ok(self.bytes.borrow().iter().take(count).copied().collect())
    }

    pub fn skip(&self, count: usize) {
        let mut bytes = self.bytes.borrow_mut();
        let count = count.min(bytes.len());
        bytes.drain(..count);
    }
}

impl Read for Input {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.wait_for(1)?;
        self.bytes.borrow_mut().read(out)
    }
}
