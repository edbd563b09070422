use leptos::prelude::*;

use super::state::use_workshop;
use crate::shell::Text;
use crate::ui::components::{Button, Dialog, Form, Icon, Look, TextField};
use crate::ui::context::{DialogHandle, t};
use crate::ui::platform::dom::{after_render, focus_soon, reveal};
use crate::workshop::protocol::Place;

#[component]
pub fn FileTabs() -> impl IntoView {
    let workshop = use_workshop();
    let paths = Memo::new(move |_| {
        workshop.project.read().files.iter().map(|file| file.path.clone()).collect::<Vec<_>>()
    });
    Effect::new(move || {
        // A wide panel takes room from the tabs.
        workshop.tab.track();
        workshop.open_path.track();
        after_render(".file-tabs [aria-current=true]", reveal);
    });
    view! {
        <div class="file-bar">
            <div
                class="file-tabs scrolls"
                role="group"
                aria-label=t("Arquivos do programa", "The program's files")
            >
                <For each=move || paths.get() key=String::clone let:path>
                    <FileTab path />
                </For>
            </div>
            <NewFile />
        </div>
    }
}

#[component]
fn FileTab(path: String) -> impl IntoView {
    let (workshop, own) = (use_workshop(), StoredValue::new(path.clone()));
    let is_open = move || *workshop.open_path.read() == *own.read_value();
    let has_problem = move || {
        workshop.checker.problems.read().iter().any(|problem| problem.place.path == *own.read_value())
    };
    let name = path.rsplit('/').next().unwrap_or_default().to_owned();
    view! {
        <button
            type="button"
            data-testid="code-file"
            title=path
            aria-current=move || is_open().to_string()
            on:click=move |_| workshop.open_file(&own.read_value())
        >
            <Show when=has_problem>
                <Icon name="warning" />
            </Show>
            {name}
        </button>
    }
}

#[component]
fn NewFile() -> impl IntoView {
    let (workshop, handle, name) = (use_workshop(), DialogHandle::new(), RwSignal::new(String::new()));
    let open = move || {
        name.set(String::new());
        handle.open();
        focus_soon("input[name=file-name]");
    };
    let add = move || {
        let path = workshop.saving.edit(|project| project.add(&name.read_untracked()))?;
        workshop.open_file(&path);
        // Once the dialog has given the focus back.
        request_animation_frame(move || workshop.reveal(&Place { path, line: 2 }));
        Ok::<(), Text>(())
    };
    view! {
        <Button
            icon="plus"
            label=t("Novo arquivo", "New file")
            look=Look::Bare
            test_id="code-new"
            on_click=open
        />
        <Dialog handle title=t("Novo arquivo", "New file")>
            <Form action=t("Criar", "Create") on_submit=add>
                <TextField label=t("Nome", "Name") name="file-name" value=name />
            </Form>
        </Dialog>
    }
}
