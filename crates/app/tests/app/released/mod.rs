//! Programs that were written against the first release keep working.

mod backup;
mod library;
