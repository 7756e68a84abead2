use leptos::prelude::*;
use outpost_app::route::QrCode;
use outpost_words::t;

/// `None` if the link is too long for one.
pub fn qr_code(link: &str) -> Option<AnyView> {
    let QrCode { width, path } = QrCode::of(link)?;
    let picture = view! {
        <svg class="qr" role="img" aria-label=t!("lessons-qr") viewBox=format!("0 0 {width} {width}")>
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}
