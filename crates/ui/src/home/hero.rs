//! Home's main action: the game left unfinished, or else the training that is due, or else a game.

use leptos::prelude::*;
use outpost_app::today::Day;
use outpost_app::{Challenge, Game, GameId, Opponent, Route, Side};
use outpost_rules::{Color, Position};
use outpost_tutor::words::counted;

use super::welcome::welcome;
use crate::board::Diagram;
use crate::platform::now;
use crate::storage::Storage;
use crate::widgets::{Avatar, Link};

#[derive(Clone, PartialEq)]
struct Invitation {
    title: String,
    text: String,
    label: String,
    to: Route,
    position: Position,
    bottom: Color,
    opponent: Option<Opponent>,
}

impl Invitation {
    fn to_resume(id: GameId, game: &Game) -> Invitation {
        let pairing = game.terms().person_and_bot();
        let rival = pairing.map_or("Two players", |(_, bot)| bot.name());
        Invitation {
            title: "Your game is waiting".into(),
            text: format!("You left it at move {}.", game.position().move_number()),
            label: format!("Resume: {rival}"),
            to: Route::Game(id),
            position: *game.position(),
            bottom: pairing.map_or(Color::White, |(color, _)| color),
            opponent: pairing.map(|(_, bot)| bot),
        }
    }

    fn to_train(due: usize, first: Position) -> Invitation {
        Invitation {
            title: "Today’s training".into(),
            text: format!("{} from your own games to put right.", counted(due, "mistake")),
            label: "Start training".into(),
            to: Route::Today,
            position: first,
            bottom: first.turn(),
            opponent: None,
        }
    }

    fn to_play(opponent: Opponent, challenge: Challenge) -> Invitation {
        Invitation {
            title: "Ready for a game?".into(),
            text: format!("{} is about your level. {}", opponent.name(), challenge.summary()),
            label: format!("Play {}", opponent.name()),
            to: Route::Play(challenge),
            position: Position::default(),
            bottom: if challenge.side == Some(Side::Black) { Color::Black } else { Color::White },
            opponent: Some(opponent),
        }
    }

    fn most_pressing(storage: Storage) -> Invitation {
        let preferences = storage.settings().get();
        let unfinished =
            storage.library.read(|library| library.last_unfinished().map(|(id, game)| Invitation::to_resume(id, game)));
        if let Some(invitation) = unfinished {
            return invitation;
        }
        let due: Vec<Position> = storage.library.read(|library| {
            let is_open = !Day::of(library, now()).is_finished();
            let deck = library.deck(now());
            deck.iter().filter(|card| is_open && card.due() <= now()).map(|card| *card.position()).collect()
        });
        if let Some(&first) = due.first() {
            return Invitation::to_train(due.len(), first);
        }
        let opponent = Opponent::Named(storage.rating.read().fair_opponent());
        Invitation::to_play(opponent, preferences.usual_challenge(opponent))
    }

    fn view(self) -> AnyView {
        let Invitation { title, text, label, to, position, bottom, opponent } = self;
        let address = to.to_string();
        view! {
            <section class="invitation">
                <h1>{title}</h1>
                <p class="lead">{text}</p>
                <Link label kind="primary" to />
            </section>
            // The button says the same, so this is a link for the pointer alone.
            <a class="preview" href=address tabindex="-1" aria-hidden="true">
                {opponent.map(name_plate)}
                <Diagram board=*position.board() bottom />
            </a>
        }
        .into_any()
    }
}

fn name_plate(opponent: Opponent) -> impl IntoView {
    view! {
        <span class="name-plate">
            <Avatar opponent />
            <b>{opponent.name()}</b>
            <small>{opponent.rating().map(|rating| rating.elo)}</small>
        </span>
    }
}

pub fn hero() -> impl IntoView {
    let storage: Storage = expect_context();
    let invitation = Memo::new(move |_| {
        let invitation = Invitation::most_pressing(storage);
        let is_stranger = matches!(invitation.to, Route::Play(_))
            && storage.settings().get().experience.is_none()
            && storage.rating.read().games().is_empty();
        (!is_stranger).then_some(invitation)
    });
    move || invitation.get().map_or_else(|| welcome(storage.settings()), Invitation::view)
}
