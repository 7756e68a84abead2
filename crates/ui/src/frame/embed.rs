//! An embed's side of its talk with the host page.

use leptos::{ev, prelude::*};
use outpost_app::{Route, Source};

use crate::context::Navigation;
use crate::platform::events::{closest, listen};
use crate::platform::host::{self, Command, News};

pub fn serve_host(navigation: Navigation) {
    host::listen(move |command| obey(navigation, command));
    // Following a link would add to the host's history.
    listen(ev::click, move |event| {
        if let Some(address) = closest(&event, "a[href^='#']").and_then(|link| link.get_attribute("href")) {
            event.prevent_default();
            navigation.follow(address);
        }
    });
    Effect::new(|| host::tell(News::Ready));
}

fn obey(navigation: Navigation, command: Command) -> Result<(), String> {
    let here = navigation.opened_at().parse().unwrap_or(Route::Home);
    let route = match (command.kind.as_str(), command.fen, command.pgn, command.san) {
        ("load", Some(fen), None, _) => here.with_position(fen.parse().map_err(|fault| format!("bad fen: {fault}"))?),
        ("load", None, Some(pgn), _) => {
            here.with_source(Source::pgn(&pgn).map_err(|fault| format!("bad pgn: {fault}"))?)
        }
        ("load", ..) => return Err("“load” needs either fen or pgn, as text".into()),
        ("move", _, _, Some(san)) => {
            let taken = navigation.move_taker.get_value().and_then(|taker| taker.try_run((san,)));
            return taken.unwrap_or_else(|| Err("this screen has no board to move on".into()));
        }
        ("move", ..) => return Err("“move” needs san, as text".into()),
        (kind, ..) => return Err(format!("the type “{kind}” is neither “load” nor “move”")),
    };
    navigation.restart_at(route.to_string());
    Ok(())
}
