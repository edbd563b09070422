//! Play with my code: a game's scene, running on the student's classes.

mod account;
mod arena;
mod chess;
mod map;
mod pet;
mod state;

use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use self::account::{Account, Marquee};
use self::arena::LiveArena;
use self::chess::LiveChess;
use self::map::LiveMap;
use self::pet::LivePet;
use self::state::Job;
pub use self::state::Play;
use super::check::Check;
use super::checker::PAUSE_IN_TYPING;
use super::state::use_workshop;
use super::tab::Tab;
use super::words::say_words;
use crate::shell::GameKind;
use crate::ui::components::{Art, Button, Look, Prose};
use crate::ui::context::t;
use crate::ui::platform::dom::after_render;

#[component]
pub fn PlayPanel() -> impl IntoView {
    let (workshop, play): (_, Play) = (use_workshop(), expect_context());
    follow_edits(play);
    let has_started = Memo::new(move |_| play.shown.read().is_some());
    // On a phone the panel is below the editor, and only now as tall as its scene.
    Effect::new(move || {
        has_started.with(|_| after_render(".workshop .panel", |panel| panel.scroll_into_view()))
    });
    let is_wide = RwSignal::new(false);
    let on_place = Callback::new(move |place| {
        is_wide.set(false);
        request_animation_frame(move || workshop.reveal(&place));
    });
    let scene = move || match play.game {
        GameKind::Pet => view! { <LivePet /> }.into_any(),
        GameKind::Map => view! { <LiveMap /> }.into_any(),
        GameKind::Arena => view! { <LiveArena /> }.into_any(),
        _ => view! { <LiveChess /> }.into_any(),
    };
    let is_stopped = move || play.obstacle.read().is_some();
    view! {
        <div class="play" class:wide=is_wide data-testid="play" aria-busy=move || play.is_busy().to_string()>
            <Show when=move || has_started.get() fallback=|| view! { <Cover /> }>
                <div class="stage">
                    <div class="scene" inert=is_stopped>
                        {scene()}
                    </div>
                    <div class="play-bar">
                        <Marquee />
                        <Controls is_wide />
                    </div>
                    <div class="account scrolls" role="status" tabindex="0" data-testid="play-account">
                        <Show when=is_stopped fallback=move || view! { <Account on_place /> }>
                            <Obstacle />
                        </Show>
                    </div>
                </div>
            </Show>
        </div>
    }
}

/// Plays the game again at each pause in typing, for as long as the calling component lives.
fn follow_edits(play: Play) {
    play.queue(Job::Refresh);
    let replay_soon = move || {
        spawn_local_scoped_with_cancellation(async move {
            sleep(PAUSE_IN_TYPING).await;
            play.queue(Job::Refresh);
        });
    };
    Effect::new(move |earlier: Option<()>| {
        play.judged.entry.track();
        earlier.inspect(|()| replay_soon());
    });
}

#[component]
fn Controls(is_wide: RwSignal<bool>) -> impl IntoView {
    let play: Play = expect_context();
    view! {
        <Button
            icon="undo"
            label=t("Desfazer", "Undo")
            look=Look::Bare
            test_id="play-undo"
            on_click=move || play.queue(Job::Undo)
        />
        <Button
            icon="restart"
            label=t("Recomeçar", "Start over")
            look=Look::Bare
            test_id="play-restart"
            on_click=move || play.queue(Job::Restart)
        />
        <Button
            icon="expand"
            label=t("Só a cena, sem o código", "Just the scene, with no code")
            look=Look::Bare
            class="widens"
            test_id="play-wide"
            pressed=is_wide
            on_click=move || is_wide.set(!is_wide.get())
        />
    }
}

/// Stands in for a scene that has yet to start.
#[component]
fn Cover() -> impl IntoView {
    let play: Play = expect_context();
    let starting =
        || view! { <p>{t("Ligando a cena às suas classes…", "Wiring the scene to your classes…")}</p> };
    view! {
        <div class="play-cover" role="status">
            <Art symbol=format!("cover-{}", play.game.id()) />
            <Show when=move || play.obstacle.read().is_some() fallback=starting>
                <Obstacle />
            </Show>
        </div>
    }
}

#[component]
fn Obstacle() -> impl IntoView {
    let (workshop, play, check): (_, Play, Check) = (use_workshop(), expect_context(), expect_context());
    let look_into = move || {
        check.start();
        workshop.tab.set(Tab::Check);
    };
    view! {
        <div class="obstacle" data-testid="play-obstacle">
            <b>{t("A cena espera pelo código.", "The scene is waiting for the code.")}</b>
            {move || play.obstacle.get().map(|why| view! { <Prose class="reason" text=say_words(&why) /> })}
            <Button
                icon="check"
                label=t("Ver o que falta", "See what is missing")
                test_id="play-check"
                on_click=look_into
            />
        </div>
    }
}
