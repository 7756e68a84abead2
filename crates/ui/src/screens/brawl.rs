use icondata_lu::{LuPause, LuStepForward};
use leptos::prelude::*;
use outpost_app::board::Action;
use outpost_app::{Brawl, Effect as GameEffect, Event, Opponent, Route, Speed};
use outpost_protocol::Profile;
use outpost_rules::Color;

use crate::platform::{self, Alarm, Sound, now};
use crate::site::Site;
use crate::table::{MoveList, Stepper, Table, TableView, ViewTools, on_key};
use crate::widgets::{BotPicker, Segments, Tool};

/// Connects a brawl to the engine, the time and the table.
#[derive(Clone, Copy)]
struct Ring {
    brawl: RwSignal<Brawl>,
    table: Table,
    alarm: Alarm,
    site: Site,
}

impl Ring {
    fn run(self, act: impl FnOnce(&mut Brawl, u64) -> Vec<GameEffect>) {
        let Some(effects) = self.brawl.try_update(|brawl| act(brawl, now())) else { return };
        let (game, speed, wake_at) = self.brawl.with_untracked(|b| (b.game().clone(), b.speed(), b.wake_at()));
        if game.plies().is_empty() {
            self.table.browsing.try_set(None);
        }
        self.table.game.try_set(game);
        self.alarm.set(wake_at, move || self.send(Event::Tick));
        for effect in effects {
            match effect {
                GameEffect::Engine(request) => self.site.player.send(request, move |r| self.send(Event::Reply(r))),
                GameEffect::Moved { before, mv } if speed != Speed::Fastest => {
                    self.site.sound(Sound::of_move(&before, mv));
                }
                GameEffect::Ended(ending) => self.site.announce(ending.to_string()),
                GameEffect::BotFailed => self.site.notice.show("A bot gave no move. Reload to start again."),
                _ => {}
            }
        }
    }

    fn send(self, event: Event) {
        self.run(|brawl, now| brawl.update(now, event));
    }
}

#[component]
pub fn BrawlScreen(bots: [Option<Opponent>; 2]) -> impl IntoView {
    let site = Site::here();
    let middle = Profile::all().len() / 2;
    let bots = [0, 1].map(|seat| RwSignal::new(bots[seat].unwrap_or(Opponent::Named(&Profile::all()[middle + seat]))));
    let pairing = move || bots.map(|bot| bot.get());
    let begin = |bots, speed| Brawl::new(bots, speed, platform::random_bits() as u32, now());

    let brawl = begin(untrack(pairing), Speed::Normal);
    let table = Table::new(brawl.game().clone(), Color::White, site.preferences.get_untracked().evaluation_bar);
    let brawl = RwSignal::new(brawl);
    let ring = Ring { brawl, table, alarm: Alarm::new(), site };
    ring.send(Event::Start);
    on_cleanup(move || ring.send(Event::Leave));
    let restart = move |&bots: &[Opponent; 2], _: Option<&_>, _| {
        ring.send(Event::Leave);
        brawl.update(|brawl| *brawl = begin(bots, brawl.speed()));
        ring.send(Event::Start);
        platform::rename_address(Route::Brawl(bots.map(Some)));
    };
    Effect::watch(pairing, restart, false);
    on_key(move |key| (key == " ").then(|| ring.run(Brawl::toggle_pause)).is_some());

    let tally = move |index: usize| move || brawl.read().score()[index];
    let status = move || {
        let brawl = brawl.read();
        let finished: u32 = brawl.score().iter().sum();
        match brawl.game().ending() {
            Some(ending) => format!("Game {finished}: {ending}"),
            None => format!("Game {}{}", finished + 1, if brawl.is_paused() { ", paused" } else { "" }),
        }
    };
    view! {
        <h1 class="unseen">"Brawl"</h1>
        <div class="brawl">
            <TableView table act=|_: Action| ()>
                <div class="pairing">
                    <BotPicker label="First bot" bot=bots[0] />
                    <p class="score" role="group" aria-label="Score">
                        <b>{tally(0)}" – "{tally(2)}</b>
                        <small>{tally(1)}" drawn"</small>
                    </p>
                    <BotPicker label="Second bot" bot=bots[1] />
                </div>
                <p class="caption" role="status">{status}</p>
                <div class="record"><MoveList table /><Stepper table /></div>
                <div class="pace">
                    <Segments
                        label="Speed"
                        names=Speed::ALL.map(|speed| speed.name().into()).into()
                        chosen=Signal::derive(move || brawl.read().speed() as usize)
                        choose=move |index: usize| brawl.update(|brawl| brawl.set_speed(Speed::ALL[index]))
                    />
                </div>
                <div class="tools">
                    <Tool
                        icon=LuPause
                        label="Pause"
                        pressed=Signal::derive(move || brawl.read().is_paused())
                        act=move || ring.run(Brawl::toggle_pause)
                    />
                    <Tool icon=LuStepForward label="Step" act=move || ring.run(Brawl::step) />
                    <ViewTools table />
                </div>
            </TableView>
        </div>
    }
}
