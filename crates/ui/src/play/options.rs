//! The colour, clock and start that the next game will have.

use leptos::prelude::*;
use outpost_app::play::{BadOption, Challenge, Opponent, Side, TimeControl, TypedOptions};
use outpost_app::route::Route;
use outpost_app::settings::Preferences;
use outpost_words::{Say, play, t};
use strum::VariantArray;

use crate::storage::Settings;
use crate::widgets::{Segments, Switch};

const USUAL_CUSTOM_CLOCK: &str = "15+10";
const USUAL_ODDS: &str = "1+0";

/// Games against bots share one choice, which each of their forms shows. Two people have their own.
#[derive(Clone, Copy)]
pub struct Options {
    settings: Settings,
    is_for_friends: bool,
    typed: RwSignal<TypedOptions>,
}

impl Options {
    pub fn against_bots(settings: Settings) -> Options {
        let typed = RwSignal::new(TypedOptions::new(settings.get_untracked().time));
        Options { settings, is_for_friends: false, typed }
    }

    pub fn for_friends(settings: Settings) -> Options {
        let typed = RwSignal::new(TypedOptions::new(settings.get_untracked().friends_time));
        Options { settings, is_for_friends: true, typed }
    }

    /// Those against bots.
    pub fn here() -> Options {
        expect_context()
    }

    fn time_in(self, preferences: &mut Preferences) -> &mut Option<TimeControl> {
        if self.is_for_friends { &mut preferences.friends_time } else { &mut preferences.time }
    }

    fn time(self) -> Option<TimeControl> {
        *self.time_in(&mut self.settings.get())
    }

    pub fn challenge(self, bot: Option<Opponent>) -> Result<Challenge, BadOption> {
        self.typed.read().challenge(bot, self.settings.get().side, self.time())
    }

    /// The link that starts a game; none while a field is wrong.
    pub fn link(self, bot: Option<Opponent>) -> Option<String> {
        self.challenge(bot).ok().map(|challenge| Route::Play(challenge).to_string())
    }

    fn keep_time(self, time: Option<TimeControl>) {
        self.settings.change(|preferences| *self.time_in(preferences) = time);
    }

    fn type_time(self, text: String) {
        if let Ok(time) = text.parse() {
            self.keep_time(Some(time));
        }
        self.typed.write().time = Some(text);
    }

    fn side(self) -> impl IntoView {
        let settings = self.settings;
        view! {
            <div class="option">
                <span>{t!("play-play-as")}</span>
                <Segments
                    label=t!("play-play-as")
                    names=Side::VARIANTS.iter().map(Say::say).collect()
                    chosen=Signal::derive(move || settings.get().side as usize)
                    choose=move |index: usize| settings.change(|preferences| preferences.side = Side::VARIANTS[index])
                />
            </div>
        }
    }

    pub fn clock(self) -> impl IntoView {
        let custom_time = Signal::derive(move || self.typed.get().time);
        let presets = TimeControl::PRESETS.map(String::from).into();
        let names = [vec![t!("play-no-clock").into()], presets, vec![t!("play-custom-clock").into()]].concat();
        let custom = names.len() - 1;
        let chosen = move || {
            let preset = TimeControl::PRESETS.iter().position(|&preset| self.time() == Some(preset));
            if custom_time.read().is_some() { custom } else { preset.map_or(0, |index| index + 1) }
        };
        let choose = move |index: usize| {
            if index == custom {
                return self.type_time(USUAL_CUSTOM_CLOCK.into());
            }
            self.typed.write().time = None;
            self.keep_time(index.checked_sub(1).map(|index| TimeControl::PRESETS[index]));
        };
        view! {
            <div class="option wide">
                <span>{t!("play-clock")}" "<small>{move || play::clock(self.time())}</small></span>
                <Segments label=t!("play-clock") names chosen=Signal::derive(chosen) choose />
                <OptionField
                    label=t!("play-custom-clock-field")
                    hint=t!("play-custom-clock-example")
                    text=custom_time
                    edit=move |text| self.type_time(text)
                />
            </div>
        }
    }

    pub fn chess960(self) -> impl IntoView {
        let (typed, number) = (self.typed, Signal::derive(move || self.typed.get().chess960));
        view! {
            <div class="option">
                <Switch
                    name=t!("play-chess960")
                    note=t!("play-chess960-about")
                    is_on=Signal::derive(move || number.read().is_some())
                    set=move |is_on: bool| typed.write().chess960 = is_on.then(String::new)
                />
                <OptionField
                    label=t!("play-chess960-number")
                    hint=t!("play-chess960-example")
                    text=number
                    edit=move |text| typed.write().chess960 = Some(text)
                />
            </div>
        }
    }

    fn odds(self) -> impl IntoView {
        let (typed, odds) = (self.typed, Signal::derive(move || self.typed.get().odds));
        let (note, label) = match self.is_for_friends {
            true => (t!("play-odds-about-friends"), t!("play-odds-field-friends")),
            false => (t!("play-odds-about"), t!("play-odds-field")),
        };
        view! {
            <div class="option">
                <Switch
                    name=t!("play-odds")
                    note
                    is_on=Signal::derive(move || odds.read().is_some())
                    set=move |is_on: bool| typed.write().odds = is_on.then(|| USUAL_ODDS.into())
                />
                <OptionField
                    label
                    hint=t!("play-custom-clock-example")
                    text=odds
                    edit=move |text| typed.write().odds = Some(text)
                />
            </div>
        }
    }

    pub fn fault(self) -> impl IntoView {
        move || {
            let fault = self.challenge(None).err()?;
            Some(view! {
                <p class="fault" role="alert">
                    {fault.say()}
                </p>
            })
        }
    }

    /// The rarer options are folded away, unless one is in use.
    pub fn form(self) -> AnyView {
        let typed = self.typed;
        let in_use = move || {
            let TypedOptions { odds, chess960, blindfold, .. } = typed.get();
            let names = [
                (t!("play-chess960"), chess960.is_some()),
                (t!("play-odds"), odds.is_some()),
                (t!("play-blindfold"), blindfold),
            ];
            names.map(|(name, is_on)| is_on.then(|| view! { <span class="badge">{name}</span> }))
        };
        view! {
            <div class="options">
                {(!self.is_for_friends).then(|| self.side())} {self.clock()}
                <details open=typed.read_untracked().is_unusual()>
                    <summary>{t!("play-more-options")}{in_use}</summary>
                    <div class="rarer-options">
                        {self.chess960()} {self.odds()}
                        <Switch
                            name=t!("play-blindfold")
                            note=t!("play-blindfold-about")
                            is_on=Signal::derive(move || typed.read().blindfold)
                            set=move |is_on: bool| typed.write().blindfold = is_on
                        />
                    </div>
                </details> {self.fault()}
            </div>
        }
        .into_any()
    }
}

#[component]
fn OptionField(
    label: &'static str,
    hint: &'static str,
    text: Signal<Option<String>>,
    #[prop(into)] edit: Callback<(String,)>,
) -> impl IntoView {
    view! {
        <Show when=move || text.read().is_some()>
            <label class="field">
                <small>{label}</small>
                <input
                    placeholder=hint
                    autocomplete="off"
                    prop:value=move || text.get().unwrap_or_default()
                    on:input=move |event| edit.run((event_target_value(&event),))
                />
            </label>
        </Show>
    }
}
