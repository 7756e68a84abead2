//! A short read, whose text goes to a screen and not to the store.

use outpost_app::transfer::{BulkRequest, JobFailure};
use outpost_words::Say;

use crate::platform::BulkWorker;
use crate::platform::files::{self, File};

/// The text of a file, packed or not and in any encoding, as far as some way past `most_bytes`. Otherwise a message.
pub async fn read_text(file: &File, most_bytes: usize) -> Result<String, String> {
    // UTF-16 takes two bytes for a letter.
    let bytes = files::read(file, 0..file.size().min(2 * most_bytes as u64 + 4)).await;
    let request = BulkRequest::Decode(bytes.ok_or_else(|| JobFailure::FileUnreadable.say())?, most_bytes);
    Ok(BulkWorker::default().work(request).await.map_err(|fault| fault.say())?.text)
}

/// About how many games the first so many bytes of a file hold. A failure is left for the import to report.
pub(super) async fn count_games(file: &File, bytes: u64) -> usize {
    let request = BulkRequest::Survey(files::read(file, 0..bytes).await.unwrap_or_default());
    BulkWorker::default().work(request).await.map_or(0, |batch| batch.tally.added)
}
