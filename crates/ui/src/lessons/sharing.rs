//! Handing a lesson out: as a link, a QR code, an embed or a file.

use leptos::prelude::*;
use outpost_app::element::{frame_address, frame_snippet};
use outpost_app::frame::Look;
use outpost_app::lessons::Lesson;
use outpost_app::route::Route;
use outpost_words::{games, t};

use crate::context::Notice;
use crate::platform::{files, site_url};
use crate::widgets::{Button, Copied, CopyField, qr_code};

fn links(route: &Route) -> AnyView {
    let link = format!("{}{route}", site_url());
    let embed = frame_snippet(&frame_address(&site_url(), route, Look::default()), t!("board-label"));
    let code = qr_code(&link).unwrap_or_else(|| view! { <small>{t!("lessons-too-long-for-qr")}</small> }.into_any());
    view! {
        <p class="lead">{t!("lessons-link-advice")}</p>
        <CopyField what=Copied::Link text=link />
        {code}
        <details>
            <summary>{t!("lessons-embed")}</summary>
            <CopyField what=Copied::Embed text=embed />
        </details>
    }
    .into_any()
}

pub fn sheet(lesson: Lesson) -> AnyView {
    let notice: Notice = expect_context();
    let too_long = || view! { <p class="lead">{t!("lessons-too-long-for-link")}</p> };
    let links = Route::sharing(&lesson).map_or_else(|| too_long().into_any(), |route| links(&route));
    let braces = (!lesson.fits_pgn()).then(|| view! { <small>{games::braces_changed()}</small> });
    let save = move || {
        if let Err(reason) = files::save("outpost-lesson.pgn", &lesson.export()) {
            notice.show(reason);
        }
    };
    view! {
        {links}
        <Button label=t!("lessons-save-file") act=save />
        {braces}
    }
    .into_any()
}
