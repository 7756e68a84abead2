use icondata_lu::LuX;
use leptos::{ev, prelude::*};
use outpost_app::full_strength::{LargeNetwork, NetworkEvent, NetworkStatus};
use outpost_tutor::words;

use super::{FullStrength, threads};
use crate::context::Announcer;
use crate::driver::Driver;
use crate::platform::events::{closest, listen, recover_focus};
use crate::widgets::{Button, Tool};

/// A status without its percentage, so that a download's buttons stay put while it runs.
fn kind_of(status: NetworkStatus) -> NetworkStatus {
    if let NetworkStatus::Downloading { .. } = status { NetworkStatus::Downloading { percent: 0 } } else { status }
}

fn button(network: Driver<LargeNetwork>, label: &'static str, event: NetworkEvent) -> impl IntoView {
    view! { <Button label act=move || network.send(event.clone()) /> }
}

const SUCCESS: &str = "The stronger engine is in use, and works offline.";

/// Each change redraws the buttons, so a keyboard that was last used in `area` is put back there.
fn keep_focus<T: Send + Sync + 'static>(area: &'static str, change: Memo<T>) {
    let is_keyboard_here = StoredValue::new(false);
    listen(ev::keydown, move |event| is_keyboard_here.set_value(closest(&event, area).is_some()));
    Effect::new(move || {
        change.track();
        if is_keyboard_here.get_value() {
            request_animation_frame(move || recover_focus(&[&format!("{area} button"), ".panel"]));
        }
    });
}

/// A download under way, or one that has failed.
fn download(network: Driver<LargeNetwork>, status: NetworkStatus) -> Option<AnyView> {
    let percent = move || match network.read().status() {
        NetworkStatus::Downloading { percent } => percent,
        _ => 0,
    };
    Some(match status {
        NetworkStatus::Downloading { .. } => view! {
            <div class="banner">
                <div>
                    <p>"Downloading the large network…"</p>
                    <progress aria-label="Download" max="100" value=percent />
                </div>
                {button(network, "Stop", NetworkEvent::Decline)}
            </div>
        }
        .into_any(),
        NetworkStatus::Failed(fault) => view! {
            <div class="banner failed">
                <div role="alert">
                    <p>{fault.to_string()}</p>
                    <small>"The engine carries on with its small network."</small>
                </div>
                <span class="actions">
                    {button(network, "Try again", NetworkEvent::Download)}
                    {button(network, "Dismiss", NetworkEvent::Dismiss)}
                </span>
            </div>
        }
        .into_any(),
        NetworkStatus::Unknown | NetworkStatus::Absent | NetworkStatus::Kept => return None,
    })
}

pub(super) fn offer(network: Driver<LargeNetwork>) -> impl IntoView {
    let news = network.select(|network| network.news().map(kind_of));
    let size = network.read_untracked().file().size_text();
    let announcer = expect_context::<Announcer>();
    keep_focus(".network-offer", news);
    move || {
        let status = news.get()?;
        let success = (status == NetworkStatus::Kept).then(|| {
            announcer.say(SUCCESS);
            view! {
                <div class="banner done">
                    <p>{SUCCESS}</p>
                </div>
            }
            .into_any()
        });
        let invitation = || {
            view! {
                <div class="banner">
                    <div>
                        <p>"A stronger engine"</p>
                        <small>{format!("One download of {size}.")}</small>
                    </div>
                    {button(network, "Download", NetworkEvent::Download)}
                    <Tool icon=LuX label="No thanks" act=move || network.send(NetworkEvent::Decline) />
                </div>
            }
            .into_any()
        };
        Some(view! {
            <div class="network-offer" role="group" aria-label="Large network">
                {success.or_else(|| download(network, status)).unwrap_or_else(invitation)}
            </div>
        })
    }
}

fn network_setting(network: Driver<LargeNetwork>) -> impl IntoView {
    let status = network.select(|network| kind_of(network.status()));
    let size = network.read_untracked().file().size_text();
    keep_focus(".engine-settings", status);
    move || {
        let (note, action) = match status.get() {
            NetworkStatus::Absent => (
                format!("Makes analysis and the Boss stronger. It is one download of {size}, and then works offline."),
                button(network, "Download", NetworkEvent::Download),
            ),
            NetworkStatus::Kept => (
                format!("In use for analysis and the Boss. It takes {size} on this device."),
                button(network, "Remove", NetworkEvent::Remove),
            ),
            status => return download(network, status),
        };
        let row = view! {
            <div class="switch network-setting">
                <span>"Large network "<small role="status">{note}</small></span>
                {action}
            </div>
        };
        Some(row.into_any())
    }
}

pub fn settings() -> impl IntoView {
    let cores = words::counted(threads() as usize, "core");
    view! {
        <section class="sheet stack engine-settings" aria-label="Engine">
            <h2>"Engine"</h2>
            <p class="lead">
                {format!("Analysis and the Boss think on {cores}. ")}
                "Reviews and the other bots are the same on every device, whatever is chosen here."
            </p>
            {FullStrength::shared().map(|it| network_setting(it.network))}
        </section>
    }
}
