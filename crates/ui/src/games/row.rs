//! One game of the list. On a desktop the style sheet sets the same parts in a table's columns.

use icondata_lu::LuTrash2;
use leptos::prelude::*;
use outpost_app::explorer::PositionIndex;
use outpost_app::games::{DeleteGames, Entry, Scope};
use outpost_app::play::GameId;
use outpost_app::reference::Summary;
use outpost_app::route::{Route, Source, Subject};
use outpost_app::storage::Library;
use outpost_rules::{ByColor, Color, GameResult};
use outpost_words::figures::percent;
use outpost_words::games::{Facts, players};
use outpost_words::{Say, t};

use super::actions::Ticked;
use super::preview::Previewed;
use crate::storage::Storage;
use crate::widgets::{Link, Tool};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub id: String,
    /// Where it opens, if not at its end.
    pub ply: Option<usize>,
    /// The player's.
    pub side: Option<Color>,
    title: String,
    names: Option<ByColor<String>>,
    ratings: ByColor<Option<u16>>,
    result: Option<GameResult>,
    facts: Facts,
    moves: usize,
    event: String,
    accuracy: Option<ByColor<u8>>,
    resumable: Option<GameId>,
}

/// What a row of the library's own can do besides opening.
#[derive(Clone, Copy)]
pub struct Editing {
    pub scope: Signal<Scope>,
    pub ticked: Ticked,
}

impl Row {
    pub fn of_entry(entry: &Entry, index: &PositionIndex, ply: Option<usize>, scope: &Scope, library: &Library) -> Row {
        Row {
            id: entry.id.clone(),
            ply,
            side: entry.side(library.names()),
            title: entry.say(),
            names: players(entry),
            ratings: index.details(entry).unwrap_or_default().ratings,
            result: GameResult::from_pgn(&entry.result),
            facts: Facts::of_entry(entry, index, scope),
            moves: entry.plies.div_ceil(2),
            event: outpost_words::games::event(&entry.event),
            accuracy: entry.accuracy,
            resumable: library.resumable(entry),
        }
    }

    pub fn of_summary(game: &Summary) -> Row {
        let name = |color: Color| Some(game.names[color].clone()).filter(|name| !name.is_empty()).unwrap_or("?".into());
        Row {
            id: game.id.clone(),
            ply: game.ply,
            side: None,
            title: String::new(),
            names: Some(ByColor::from_fn(name)),
            ratings: game.details.ratings,
            result: game.details.result(),
            facts: Facts::of_summary(game),
            moves: game.plies.div_ceil(2) as usize,
            event: game.event.clone(),
            accuracy: None,
            resumable: None,
        }
    }

    /// Each name stands alone, so that a long one hides no other and a right-to-left one keeps its place.
    fn title(&self) -> AnyView {
        let Some(names) = &self.names else { return view! { <bdi class="both">{self.title.clone()}</bdi> }.into_any() };
        let player = |color: Color| {
            view! {
                <bdi class=color.name()>{names[color].clone()}</bdi>
                {self.ratings[color].map(|rating| view! { <small class=color.name()>" "{rating}</small> })}
            }
        };
        view! {
            {player(Color::White)}
            <span class="dash">" – "</span>
            {player(Color::Black)}
        }
        .into_any()
    }

    fn facts(&self) -> AnyView {
        let Facts { marks, date, clock, moves, opening } = self.facts.clone();
        let facts = [("marks", marks), ("date", date), ("speed", clock), ("length", moves), ("opening-name", opening)];
        let fact = |(place, (class, text)): (usize, (&'static str, String))| {
            view! {
                {(place > 0).then(|| view! { <span class="dash">" · "</span> })}
                <span class=class title=text.clone() data-moves=(class == "length").then_some(self.moves)>
                    {text.clone()}
                </span>
            }
        };
        facts.into_iter().filter(|(_, text)| !text.is_empty()).enumerate().map(fact).collect_view().into_any()
    }

    fn editing(&self, Editing { scope, ticked }: Editing) -> impl IntoView + use<> {
        let library = expect_context::<Storage>().library;
        let (id, name) = (StoredValue::new(self.id.clone()), StoredValue::new(self.title.clone()));
        let label = t!("games-select-one", title = &self.title);
        let tick = move |event| {
            if let Some(ids) = &mut *ticked.write() {
                if event_target_checked(&event) {
                    ids.insert(id.get_value());
                } else {
                    ids.remove(&*id.read_value());
                }
            }
        };
        let is_ticked = move || ticked.read().as_ref().is_some_and(|ids| ids.contains(&*id.read_value()));
        let delete = move || {
            library.send(DeleteGames {
                ids: vec![id.get_value()],
                scope: scope.get_untracked(),
                name: name.get_value(),
            })
        };
        let bin = move || {
            view! { <Tool icon=LuTrash2 label=t!("games-delete") act=delete /> }
        };
        view! {
            <Show when=move || ticked.read().is_some() fallback=bin>
                <input type="checkbox" class="tick" aria-label=label.clone() prop:checked=is_ticked on:change=tick />
            </Show>
        }
    }

    pub fn view(self, editing: Option<Editing>, previewed: Previewed) -> AnyView {
        let outcome = match self.side.zip(self.result).map(|(side, result)| result.half_points(side)) {
            Some(0) => "outcome lost",
            Some(2) => "outcome won",
            _ => "outcome",
        };
        let accuracy = self.accuracy.map(|both| {
            let text = self
                .side
                .map_or(format!("{} · {}", percent(both.white), percent(both.black)), |side| percent(both[side]));
            view! {
                <span class="badge" title=t!("games-accuracy")>
                    {text}
                </span>
            }
        });
        // A review opens at its summary.
        let ply = self.ply.or(self.accuracy.map(|_| 0));
        let subject = Subject { source: Source::Saved(self.id.clone()), ply, ..Subject::default() };
        let id = StoredValue::new(self.id.clone());
        let point = move || previewed.point_at(id.get_value());
        view! {
            <li class:previewed=move || previewed.is(&id.read_value())>
                <a href=Route::Analysis(subject).to_string() on:pointermove=move |_| point() on:focus=move |_| point()>
                    <span class=outcome>{self.result.map_or("…".into(), |result| result.say())}</span>
                    <span class="about">
                        <b class="game-title">{self.title()}</b>
                        <small>{self.facts()}</small>
                    </span>
                    {(self.names.is_some() && !self.event.is_empty())
                        .then(|| {
                            view! {
                                <bdi class="event" title=self.event.clone()>
                                    {self.event.clone()}
                                </bdi>
                            }
                        })}
                    {accuracy}
                </a>
                {self.resumable.map(|id| view! { <Link label=t!("games-resume") to=Route::Game(id) /> })}
                {editing.map(|editing| self.editing(editing))}
            </li>
        }
        .into_any()
    }
}
