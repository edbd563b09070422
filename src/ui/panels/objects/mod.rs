//! Live object cards, nested by ownership, with what the last step changed.

mod cards;
mod layout;
mod parts;
mod peek;
mod private_field_demo;
mod states;

use leptos::prelude::*;

use self::cards::{EditedField, PartList};
use self::layout::Layout;
use self::parts::Parts;
pub use self::peek::Peek;
use self::states::follow_states;
use super::dialect::Beyond;
use crate::ui::context::{t, use_session};

#[component]
pub(super) fn Objects(
    /// The path of the object under the pointer or the focus.
    pointed: RwSignal<Option<String>>,
) -> impl IntoView {
    let session = use_session();
    provide_context(EditedField(RwSignal::new(None)));
    let states = follow_states(session);
    let is_cell = |path: &String| path.rsplit('/').take(2).all(|key| key.parse::<usize>().is_ok());
    let cell = Memo::new(move |last: Option<&Option<String>>| {
        pointed.get().filter(is_cell).or_else(|| last?.clone())
    });
    let parts = Memo::new(move |_| {
        let Some(states) = states.get() else { return Parts::default() };
        let (focus, cell) = (session.focus.get(), cell.get());
        let (now, before) = (&*states.now, &*states.before);
        Layout { names: session.names(), focus: &focus, now, before, cell: cell.as_deref(), moved: ("", "") }
            .parts()
            .into()
    });
    view! {
        <div class="objects" data-testid="objects">
            <PartList parts />
            <Beyond what=move || states.get()?.beyond />
            <Show when=move || session.focus.read().is_empty()>
                <p class="tip">
                    {t(
                        "Clique em um atributo para tentar mudá-lo de fora.",
                        "Click a field to try changing it from outside.",
                    )}
                </p>
            </Show>
        </div>
    }
}
