//! Keeps CodeMirror and the workshop's signals in step.

use leptos::html;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::Closure;

use super::bridge::{CodeMirror, create_editor};
use super::state::{Workshop, use_workshop};
use super::words::say_words;
use crate::shell::Language;
use crate::ui::components::{Button, Look};
use crate::ui::context::{language, t};
use crate::ui::platform::dom::focus_soon;
use crate::workshop::protocol::{Cause, File, Place};

/// What a phone's keyboard keeps out of reach.
const SIGNS: [&str; 11] = [";", "{", "}", "(", ")", "\"", "=", "[", "]", "<", ">"];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Edited(File),
    Marked { path: String, lines: Vec<u32> },
}

#[derive(Serialize)]
struct Underline {
    line: u32,
    column: u32,
    message: String,
    is_error: bool,
}

#[component]
pub fn Editor() -> impl IntoView {
    let (workshop, parent) = (use_workshop(), NodeRef::<html::Div>::new());
    let editor = RwSignal::new_local(None::<CodeMirror>);
    parent.on_load(move |parent| {
        let tell = Closure::<dyn Fn(String)>::new(move |event: String| take(workshop, &event));
        editor.set(Some(create_editor(&parent, &tell.into_js_value())));
    });
    on_cleanup(move || editor.try_get_untracked().flatten().iter().for_each(CodeMirror::destroy));
    // The marks follow the file that CodeMirror holds, which is the open one only once it has been shown.
    let held = RwSignal::new(String::new());
    let keep_up = move |update: fn(Workshop, &CodeMirror, RwSignal<String>)| {
        Effect::new(move || editor.get().iter().for_each(|editor| update(workshop, editor, held)));
    };
    [show_file, show_problems, show_classes, show_breakpoints, show_step, reveal]
        .into_iter()
        .for_each(keep_up);
    Effect::new(move || {
        if let Some(moment) = &*workshop.runner.moment.read() {
            workshop.open_file(&moment.place.path);
        }
    });
    let press = Callback::new(move |key| editor.get_untracked().iter().for_each(|editor| editor.press(key)));

    view! {
        <div class="editor" node_ref=parent />
        <SignKeys press />
    }
}

/// Shown only above a phone's keyboard, which a tap on them must not put away.
#[component]
fn SignKeys(press: Callback<&'static str>) -> impl IntoView {
    let key = move |sign| view! { <Button label=sign class="code" on_click=move || press.run(sign) /> };
    view! {
        <div class="sign-keys" on:mousedown=|event| event.prevent_default()>
            <div class="signs">
                <Button
                    icon="right"
                    label=t("Recuar", "Indent")
                    look=Look::Bare
                    on_click=move || press.run("Tab")
                />
                {SIGNS.map(key)}
                <Button
                    icon="undo"
                    label=t("Desfazer", "Undo")
                    look=Look::Bare
                    on_click=move || press.run("Undo")
                />
            </div>
            <Button
                icon="down"
                label=t("Fechar o teclado", "Put the keyboard away")
                look=Look::Bare
                test_id="code-done"
                on_click=|| focus_soon(".workshop .panel-body")
            />
        </div>
    }
}

fn take(workshop: Workshop, event: &str) {
    match serde_json::from_str(event) {
        Ok(Event::Edited(file)) => {
            // Otherwise deleting its `main` would change the file on show.
            workshop.open_file(&file.path);
            workshop.saving.edit(|project| project.put(file));
        }
        Ok(Event::Marked { path, lines }) => workshop.breakpoints.update(|places| {
            places.retain(|place| place.path != path);
            places.extend(lines.into_iter().map(|line| Place { path: path.clone(), line }));
        }),
        Err(_) => {}
    }
}

fn show_file(workshop: Workshop, editor: &CodeMirror, held: RwSignal<String>) {
    let path = workshop.open_path.get();
    let text = workshop.project.read().file(&path).map(|file| file.text.clone()).unwrap_or_default();
    if editor.show(&path, &text, language::current() == Language::Portuguese) {
        held.set(path);
    }
}

fn show_problems(workshop: Workshop, editor: &CodeMirror, held: RwSignal<String>) {
    let (path, problems) = (held.get(), workshop.checker.problems.get());
    let underlines = problems
        .iter()
        .filter(|problem| problem.place.path == path && problem.place.line > 0)
        .map(|problem| Underline {
            line: problem.place.line,
            column: problem.column,
            message: say_words(&problem.words),
            is_error: problem.cause == Cause::Error,
        });
    editor.set_problems(&serde_json::to_string(&underlines.collect::<Vec<_>>()).unwrap_or_default());
}

fn show_classes(workshop: Workshop, editor: &CodeMirror, _: RwSignal<String>) {
    editor.set_classes(&serde_json::to_string(&*workshop.checker.classes.read()).unwrap_or_default());
}

fn show_breakpoints(workshop: Workshop, editor: &CodeMirror, held: RwSignal<String>) {
    let (path, places) = (held.get(), workshop.breakpoints.get());
    editor.set_breakpoints(
        &places.iter().filter(|place| place.path == path).map(|place| place.line).collect::<Vec<_>>(),
    );
}

fn show_step(workshop: Workshop, editor: &CodeMirror, held: RwSignal<String>) {
    let (path, moment) = (held.get(), workshop.runner.moment.read());
    let moment = moment.as_ref().filter(|_| !workshop.runner.is_stale.get());
    let line = |place: Option<&Place>| place.filter(|place| place.path == path).map(|place| place.line);
    editor.set_step(
        line(moment.map(|moment| &moment.place)),
        line(moment.and_then(|moment| moment.previous.as_ref())),
    );
}

fn reveal(workshop: Workshop, editor: &CodeMirror, held: RwSignal<String>) {
    let path = held.get();
    if let Some(place) = workshop.to_reveal.get().filter(|place| place.path == path) {
        *workshop.to_reveal.write_untracked() = None;
        editor.reveal(place.line);
    }
}
