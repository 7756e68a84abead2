//! The front page: where the player stands, and one thing to do next.

mod hero;
mod standing;
mod welcome;

use icondata_lu::{LuGraduationCap, LuSearchCheck, LuSend, LuSwords};
use leptos::{prelude::*, task::spawn_local};
use outpost_app::games::Listing;
use outpost_app::home::{FriendlyGame, Invitation, LastGame, Suggestions};
use outpost_app::play::{Challenge, Opponent};
use outpost_app::records::Part;
use outpost_app::route::Route;
use outpost_words::{Say, Who, t};

use crate::platform::{follow_day, now};
use crate::storage::{Storage, look_through};
use crate::training::TodayCard;
use crate::widgets::{Avatar, Card};

pub fn screen() -> AnyView {
    expect_context::<Storage>().after_loading(&[Part::Cards, Part::Days], Box::new(loaded))
}

fn page(route: Route) -> Signal<Option<String>> {
    Signal::stored(Some(route.to_string()))
}

/// The last game, or the way to import some.
fn review_card(last: Option<LastGame>) -> AnyView {
    let Some(last) = last else {
        let link = page(Route::Library(Listing::default()));
        return view! { <Card icon=LuSearchCheck title=t!("home-review") text=t!("home-review-sources") link /> }
            .into_any();
    };
    let text = match last.entry.accuracy {
        Some(accuracy) => t!("home-see-review", accuracy = accuracy[last.side]),
        None => t!("home-review-last").into(),
    };
    view! { <Card icon=LuSearchCheck title=last.say() text link=page(last.review()) /> }.into_any()
}

fn opponent_card((opponent, challenge): (Opponent, Challenge)) -> AnyView {
    let rating = opponent.rating().map_or(0, |rating| rating.elo);
    view! {
        <a class="card" href=Route::Play(challenge).to_string()>
            <Avatar opponent />
            <span>
                <b>{t!("home-play", name = opponent.say(), who = opponent.who())}</b>
                " "
                <small>{t!("home-next-opponent", rating = rating)}</small>
            </span>
        </a>
    }
    .into_any()
}

fn friend_card(FriendlyGame { friend, is_own_move, move_number, to }: FriendlyGame) -> AnyView {
    let text = match is_own_move {
        true => t!("home-own-move", number = move_number),
        false => t!("home-friends-move", number = move_number),
    };
    view! { <Card icon=LuSend title=t!("home-game-with", name = friend.say(), who = friend.who()) text link=page(to) /> }.into_any()
}

fn loaded() -> AnyView {
    let (storage, today) = (expect_context::<Storage>(), follow_day());
    let library = storage.library;
    // A long list of games must not hold up the main action.
    let has_games = RwSignal::new(false);
    spawn_local(async move {
        library.load(&[Part::Games]).await;
        has_games.try_set(true);
        if storage.settings().get_untracked().experience.is_none()
            && library.read_untracked(|it| !it.names().is_empty())
        {
            look_through(storage).await;
        }
    });
    let offers = Memo::new(move |_| {
        let (_, preferences) = (today.get(), storage.settings().get());
        library.read(|library| {
            let invitation = Invitation::most_pressing(library, &preferences, now());
            let suggestions = Suggestions::of(library, &preferences, invitation.as_ref().map(|it| &it.occasion), now());
            (invitation, suggestions)
        })
    });
    let invitation = Memo::new(move |_| offers.read().0.clone());
    let suggestions = Memo::new(move |_| offers.read().1.clone());
    let last_game = Memo::new(move |_| library.read(LastGame::of).filter(|_| has_games.get()));
    let with_friends = Memo::new(move |_| library.read(FriendlyGame::all));
    let course = Signal::derive(move || suggestions.read().course.as_ref().map(Route::to_string));
    view! {
        <div class="page home">
            {hero::hero(storage, invitation)}
            <div class="cards">
                {move || suggestions.read().streak.map(|streak| standing::standing(storage, streak))}
                {move || with_friends.get().into_iter().map(friend_card).collect_view()}
                <Show when=move || course.read().is_some()>
                    <Card
                        icon=LuGraduationCap
                        title=t!("home-keep-learning")
                        text=t!("home-rest-of-course")
                        link=course
                    />
                </Show> <Show when=move || suggestions.read().has_training>
                    <TodayCard />
                </Show> {move || suggestions.read().next_opponent.map(opponent_card)}
                <For
                    each=move || [last_game.get()]
                    key=|last| last.as_ref().map(|it| (it.entry.id.clone(), it.entry.accuracy.is_some()))
                    children=review_card
                />
                <Card
                    icon=LuSwords
                    title=t!("home-new-game")
                    text=t!("home-new-game-choices")
                    link=page(Route::NewGame)
                />
            </div> <footer>
                <a href="notices.txt">{t!("home-licences")}</a>
            </footer>
        </div>
    }
    .into_any()
}
