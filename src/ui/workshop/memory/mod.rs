//! The drawing of a program's memory. `xray::memory` decides where everything goes.

mod arrows;
mod card;
mod details;
mod summary;

use leptos::html::Div;
use leptos::prelude::*;

use self::arrows::Arrows;
use self::card::{CardView, size};
use self::details::DetailsView;
use self::summary::{Legend, Running, Summary};
use crate::ui::components::{Button, Look, use_room};
use crate::ui::context::{t, tr};
use crate::ui::platform::dom::{find, reveal};
use crate::workshop::protocol::Memory;
use crate::xray::memory::{Arrangement, Card, Picture, Subject};

/// What outlasts the drawing, when its tab closes or the language changes.
#[derive(Clone, Copy, Default)]
pub struct DrawingState {
    arrangement: RwSignal<Arrangement>,
    chosen: RwSignal<Option<Subject>>,
    shows_every_arrow: RwSignal<bool>,
}

impl DrawingState {
    /// For another run, whose objects are others.
    pub fn forget(self) {
        self.arrangement.set(Arrangement::default());
        self.chosen.set(None);
    }
}

#[component]
pub fn MemoryDrawing(
    memory: Memo<Memory>,
    state: DrawingState,
    /// Asks when a slot last changed, with its id and its name.
    #[prop(optional)]
    on_watch: Option<Callback<(String, String)>>,
) -> impl IntoView {
    let DrawingState { arrangement, chosen, shows_every_arrow } = state;
    let frame = NodeRef::<Div>::new();
    let room = use_room(frame);
    let picture = Memo::new(move |_| {
        arrangement.track();
        room.get()
            .map_or_else(Picture::default, |room| arrangement.write_untracked().draw(&memory.read(), room))
    });
    Effect::new(move || {
        picture.track();
        request_animation_frame(reveal_the_news);
    });
    let empty_cards = move || {
        picture.read().cards.iter().map(|card| Card { parts: Vec::new(), ..card.clone() }).collect::<Vec<_>>()
    };
    let has_crowds = move || picture.read().arrows.iter().any(|arrow| arrow.is_quiet);
    let left_out = move || {
        let count = memory.read().hidden_objects;
        (count > 0)
            .then(|| tr!("Outros {count} objetos não couberam.", "Another {count} objects did not fit."))
    };
    view! {
        <div class="memory" data-testid="memory">
            <div class="memory-head">
                <Summary memory picture />
                <Show when=has_crowds>
                    <Button
                        icon="arrows"
                        label=t("Todas as setas", "Every arrow")
                        look=Look::Bare
                        test_id="memory-arrows"
                        pressed=shows_every_arrow
                        on_click=move || shows_every_arrow.set(!shows_every_arrow.get())
                    />
                </Show>
                <Button
                    icon="tidy"
                    label=t("Arrumar o desenho", "Tidy the drawing")
                    look=Look::Bare
                    test_id="memory-tidy"
                    on_click=move || arrangement.write().tidy()
                />
            </div>
            <div
                class="memory-frame scrolls"
                node_ref=frame
                role="group"
                tabindex="0"
                aria-label=t("Desenho da memória", "Drawing of memory")
            >
                <div class="one-em" />
                <div class="memory-sheet" style=move || picture.with(|it| size(it.width, it.height))>
                    <For each=empty_cards key=Card::clone let:card>
                        <CardView card picture chosen />
                    </For>
                    <Arrows picture chosen shows_every_arrow />
                </div>
                <p class="tip">{left_out}</p>
                <Legend />
            </div>
            <Running memory picture chosen />
            <DetailsView memory picture chosen on_watch />
        </div>
    }
}

/// What happened to an object matters more than a variable, and that more than which frame runs.
fn reveal_the_news() {
    let news =
        ["[data-class] .changed", "[data-status=new] > .memory-title", ".changed", "[data-status=running]"];
    news.into_iter().find_map(|selector| find(&format!(".memory-sheet {selector}"))).iter().for_each(reveal);
}
