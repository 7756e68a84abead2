use leptos::prelude::*;
use outpost_app::analysis::Analysis;
use outpost_app::play::Opponent;
use outpost_protocol::Profile;
use outpost_rules::Color;
use outpost_words::{games, t};

use crate::driver::Driver;
use crate::layout::{ClockFace, PlayerBar};

/// What the players' bars take from the tags, if the game names either.
pub fn pairing(analysis: &Analysis) -> Option<String> {
    Color::ALL.into_iter().find_map(|color| analysis.player_name(color))?;
    Some(format!("{:?}", Color::ALL.map(|color| (analysis.player_name(color), analysis.player_rating(color)))))
}

/// The two players, if the game names either.
pub fn players(analysis: Driver<Analysis>) -> Option<AnyView> {
    let game = analysis.read_untracked();
    Color::ALL.into_iter().find_map(|color| game.player_name(color))?;
    let is_from_outpost = games::is_from_outpost(game.study().game());
    let position = analysis.select(|analysis| *analysis.history().position());

    let player = |color: Color| {
        let name = games::player(game.study().game(), color, game.player_name(color));
        let tag = game.player_name(color).filter(|_| is_from_outpost);
        let bot = Profile::all().iter().find(|profile| tag == Some(profile.name)).map(Opponent::Named);
        let rating = Signal::stored(game.player_rating(color).map(String::from));
        let points = Memo::new(move |_| analysis.read().points(color));
        let points = move || {
            points.get().map(|points| {
                view! {
                    <span class="points" title=t!("analysis-result")>
                        {points}
                    </span>
                }
            })
        };
        let remaining_ms = Memo::new(move |_| analysis.read().clock_ms(color));
        let accuracy = Memo::new(move |_| Some(analysis.read().review()?.sides[color]?.accuracy.round() as i32));
        view! {
            <PlayerBar color name rating bot=Signal::stored(bot) position>
                <small class="accuracy">
                    {move || accuracy.get().map(|accuracy| t!("analysis-player-accuracy", percent = accuracy))}
                </small>
                {points}
                <ClockFace color remaining_ms is_running=false />
            </PlayerBar>
        }
    };
    Some([Color::Black, Color::White].map(player).into_any())
}
