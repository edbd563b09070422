use leptos::html;
use leptos::portal::Portal;
use leptos::prelude::*;

use super::button::{Button, Look};
use crate::ui::context::{DialogHandle, Dialogs, t};

/// A modal dialog. Its children are built anew each time that it opens.
#[component]
pub fn Dialog(handle: DialogHandle, #[prop(into)] title: TextProp, children: ChildrenFn) -> impl IntoView {
    let (title, children) = (StoredValue::new(title), StoredValue::new(children));
    view! {
        <Show when=move || handle.is_open()>
            <Portal>
                <Modal title=title.get_value()>{children.read_value()()}</Modal>
            </Portal>
        </Show>
    }
}

#[component]
fn Modal(title: TextProp, children: Children) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|dialog| {
        let _ = dialog.show_modal();
        let dialog = StoredValue::new_local(dialog);
        // Closed before it is removed, so that the browser gives the focus back.
        on_cleanup(move || _ = dialog.try_with_value(|dialog| dialog.close()));
    });
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| dialogs.close()
        >
            <div class="dialog-head">
                <h2 id="dialog-title">{move || title.get().to_string()}</h2>
                <Button
                    icon="cross"
                    label=t("Fechar", "Close")
                    look=Look::Bare
                    test_id="dialog-close"
                    on_click=move || dialogs.close()
                />
            </div>
            <div class="stack">{children()}</div>
        </dialog>
    }
}
