//! Programs that were written against the first release keep working.
#![allow(deprecated)]

mod backup;
mod library;
