//! Records to a backup, and a backup of any format to records of the present one.

use std::collections::HashMap;
use std::mem::take;

use super::Batch;
use crate::games::{ENTRY, GAME};
use crate::records::{SCHEMA, format1};
use crate::reference::{VOLUME, Volume};
use crate::settings::{BuiltBot, PREFERENCES, Preferences};
use crate::storage::{Record, StoreError, Stored, Value, is_in_version, set_aside, unseal};
use crate::transfer::{BackupError, BackupReader, BackupWriter, JobFault, JobTally};

#[derive(Default)]
pub(super) struct Backup {
    writer: BackupWriter,
    has_header: bool,
    tally: JobTally,
}

/// Format 1 kept part of a game in its entry, which is therefore not merely derived.
fn is_early_entry(key: &str, text: &str) -> bool {
    key.starts_with(ENTRY.prefix()) && is_in_version(1, text)
}

impl Backup {
    pub fn write(&mut self, records: &[Record]) -> Batch {
        let mut text =
            if std::mem::replace(&mut self.has_header, true) { String::new() } else { BackupWriter::header() };
        for Record { key, value } in records {
            let is_derived = SCHEMA.kind_of(key).is_some_and(|(kind, _)| kind.is_derived());
            if !is_derived || is_early_entry(key, value.text()) {
                text += &self.writer.line(key, value.text());
                self.tally.added += 1;
            }
        }
        Batch { text, tally: self.tally.clone(), ..Batch::default() }
    }

    /// Each of its games counts as a record, as any other game does.
    pub fn carry(&mut self, volume: &Volume, stored: &[Option<Value>]) -> Batch {
        let line = volume.to_backup(stored).map(|(key, text)| self.writer.line(&key, &text));
        match line {
            Some(_) => self.tally.added += volume.games,
            None => self.tally.note_fault(JobFault::DamagedVolume(volume.collection.clone())),
        }
        Batch { text: line.unwrap_or_default(), tally: self.tally.clone(), ..Batch::default() }
    }

    pub fn finish(&mut self) -> Batch {
        let mut batch = self.write(&[]);
        batch.text += &self.writer.footer();
        batch
    }
}

#[derive(Default)]
pub(super) struct Restore {
    reader: BackupReader,
    is_only_checking: bool,
    /// By id, until their games come: a backup is in the order of its keys.
    early_entries: HashMap<String, String>,
    tally: JobTally,
}

impl Restore {
    pub fn checking() -> Restore {
        Restore { is_only_checking: true, ..Restore::default() }
    }

    pub fn read(&mut self, bytes: &[u8]) -> Result<Batch, BackupError> {
        let lines = self.reader.read(bytes)?;
        let mut records = Vec::new();
        if !self.is_only_checking {
            for (key, text) in lines {
                match self.migrate(&key, &text) {
                    Ok(migrated) => records.extend(migrated),
                    Err(_) => {
                        self.tally.note_fault(JobFault::RecordSetAside(key.clone()));
                        records.push(set_aside(&key, Value::Text(text)));
                    }
                }
            }
        }
        Ok(Batch { records, tally: self.tally.clone(), ..Batch::default() })
    }

    pub fn finish(&mut self) -> Result<Batch, BackupError> {
        take(&mut self.reader).finish()?;
        Ok(Batch { tally: take(&mut self.tally), ..Batch::default() })
    }

    fn migrate(&mut self, key: &str, text: &str) -> Result<Vec<Record>, StoreError> {
        let unchanged = || Record::text(key.into(), text.into());
        match SCHEMA.kind_of(key) {
            Some((kind, id)) if kind.is_derived() => {
                if is_early_entry(key, text) {
                    self.early_entries.insert(id.into(), text.into());
                }
                Ok(Vec::new())
            }
            Some((kind, _)) if kind == VOLUME => Volume::from_backup(key, text).map(Vec::from),
            Some((kind, id)) => {
                let entry = if kind == GAME { self.early_entries.remove(id) } else { None };
                let text = kind.migrated(id, text, entry.as_deref())?;
                kind.check(id, &text)?;
                let is_deleted = kind.has_versions() && kind.versions(id, &text, None)?.is_deleted();
                Ok(if is_deleted { Vec::new() } else { vec![Record::text(key.into(), text.into())] })
            }
            None if key == PREFERENCES => {
                // There is one place for a built bot, so this one also gets a record of its own.
                let bot = unseal::<Preferences>(key, text)?.own_bot;
                let mut records = vec![unchanged()];
                if bot != Preferences::default().own_bot {
                    records.push(Record::of(BuiltBot::KIND, &bot.to_string(), &BuiltBot(bot)));
                }
                Ok(records)
            }
            None if format1::has_moved(key) => format1::moved(key, text),
            None => Ok(vec![unchanged()]),
        }
    }
}
