use leptos::prelude::*;
use outpost_app::records::DEVICES;
use outpost_app::storage::Backend;
use outpost_app::transfer::BACKUP_FOLDER;

use super::Library;
use crate::platform::events::listen_to;

/// Follows the notes of what goes on behind every screen: paired devices, and the backup in a folder.
#[derive(Clone, Copy)]
pub struct Background {
    library: Library,
    changed: Trigger,
}

impl Background {
    pub fn new(library: Library) -> Background {
        let changed = Trigger::new();
        listen_to("storage", move || changed.notify());
        Background { library, changed }
    }

    /// The calling view follows the notes, whichever tab writes them.
    pub fn track(self) {
        self.changed.track();
    }

    /// To be called after this tab has written one.
    pub fn notify(self) {
        self.changed.notify();
    }

    pub fn has_work(self) -> bool {
        self.track();
        [DEVICES, BACKUP_FOLDER].iter().any(|key| self.library.store().backend().local(key).is_some())
    }
}
