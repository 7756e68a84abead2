//! What the coach's browser and a pupil's keep of a class, so that its link goes on working.

use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use outpost_app::route::{LivePage, Relay, Route};
use outpost_app::storage::Backend;
use serde::{Deserialize, Serialize};

use super::message::PackedLesson;
use crate::channel::{Entropy, Identity, Peer, RoomKey};
use crate::code::{self, BadCode, CodeKind};
use crate::notes;

const TAUGHT: &str = "outpost:classes-taught";
const JOINED: &str = "outpost:classes-joined";
const MOST_TAUGHT: usize = 200;
/// Each holds its lesson.
const MOST_JOINED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassInvitation {
    pub room: RoomKey,
    pub coach: Peer,
}

impl ClassInvitation {
    pub fn code(&self) -> String {
        code::write(CodeKind::Class, self)
    }
}

impl FromStr for ClassInvitation {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<ClassInvitation, BadCode> {
        code::read(CodeKind::Class, text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoachsPlace {
    /// By its id in the library.
    lesson: String,
    pub invitation: ClassInvitation,
    pub relays: Vec<Relay>,
    pub identity: Identity,
}

impl CoachsPlace {
    pub fn new(lesson: &str, relays: Vec<Relay>, entropy: &Entropy) -> CoachsPlace {
        let identity = Identity::new(entropy);
        let invitation = ClassInvitation { room: RoomKey::new(entropy), coach: identity.peer() };
        CoachsPlace { lesson: lesson.into(), invitation, relays, identity }
    }

    pub fn of_lesson(backend: &impl Backend, lesson: &str) -> Option<CoachsPlace> {
        notes::read::<Vec<CoachsPlace>>(backend, TAUGHT).into_iter().find(|place| place.lesson == lesson)
    }

    pub fn keep(&self, backend: &impl Backend) {
        notes::keep(backend, TAUGHT, MOST_TAUGHT, self, |known| known.lesson == self.lesson);
    }

    /// For the pupils.
    pub fn address(&self) -> Route {
        Route::Live(LivePage::Class(self.invitation.code()), self.relays.clone())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilsPlace {
    pub invitation: ClassInvitation,
    pub relays: Vec<Relay>,
    pub identity: Identity,
    /// The number and name of each who has joined in this browser, the latest first.
    pub pupils: Vec<(u64, String)>,
    /// Packed, in base64, so that the work can go on offline.
    lesson: Option<String>,
}

impl PupilsPlace {
    const MOST_PUPILS: usize = 40;

    /// The one that this browser has, or else a new one.
    pub fn at(backend: &impl Backend, invitation: ClassInvitation, relays: &[Relay], entropy: &Entropy) -> PupilsPlace {
        let known = notes::read::<Vec<PupilsPlace>>(backend, JOINED).into_iter().find(|it| it.invitation == invitation);
        known.unwrap_or_else(|| PupilsPlace {
            invitation,
            relays: relays.into(),
            identity: Identity::new(entropy),
            pupils: Vec::new(),
            lesson: None,
        })
    }

    /// Gives the pupil's number: the one that this name has had here, or else `new`. `None` without a name.
    pub fn admit(&mut self, name: &str, new: u64) -> Option<u64> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let known = self.pupils.iter().position(|(_, known)| known.to_lowercase() == name.to_lowercase());
        let pupil = known.map_or_else(|| (new, name.into()), |place| self.pupils.remove(place));
        self.pupils.insert(0, pupil);
        self.pupils.truncate(PupilsPlace::MOST_PUPILS);
        Some(self.pupils[0].0)
    }

    pub fn keep(&self, backend: &impl Backend) {
        notes::keep(backend, JOINED, MOST_JOINED, self, |known| known.invitation == self.invitation);
    }

    pub(super) fn lesson(&self) -> Option<PackedLesson> {
        BASE64_STANDARD.decode(self.lesson.as_ref()?).ok().map(PackedLesson)
    }

    pub(super) fn set_lesson(&mut self, lesson: &PackedLesson) {
        self.lesson = Some(BASE64_STANDARD.encode(&lesson.0));
    }
}
