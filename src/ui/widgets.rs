//! The small parts that every screen is made of.

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::browser::{files, host};
use super::settings::t;
use super::tag::tag;

/// A line drawing from `art/icons.svg`.
pub fn icon(name: &str) -> AnyView {
    art("icon", &format!("i-{name}"))
}

/// A symbol from `art/`. It is decoration: the words beside it carry the meaning.
pub fn art(class: &'static str, symbol: &str) -> AnyView {
    tag("svg", class)
        .with("aria-hidden", "true")
        .around(tag("use", "").with("href", &["#", symbol].concat()).empty())
}

/// A button, set up a step at a time.
pub struct Button {
    icon: &'static str,
    label: String,
    class: &'static str,
    test_id: Option<&'static str>,
    enabled: Signal<bool>,
    pressed: Option<Signal<bool>>,
}

/// An empty icon leaves the label alone.
pub fn button(icon: &'static str, label: &str) -> Button {
    Button { icon, label: label.to_owned(), class: "", test_id: None, enabled: true.into(), pressed: None }
}

impl Button {
    /// `primary` stands out, `bare` shows the icon alone, and `roomy` shows the label only where there is room.
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..self }
    }

    pub fn enabled(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: derived(Box::new(when)), ..self }
    }

    pub fn pressed(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(derived(Box::new(when))), ..self }
    }

    pub fn on(self, click: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(click))
    }

    fn build(self, click: Box<dyn Fn()>) -> AnyView {
        let Self { label, class, test_id, enabled, pressed, .. } = self;
        let title = (class.contains("bare") || class.contains("roomy")).then(|| label.clone());
        view! {
            <button type="button" class=format!("button {class}") data-testid=test_id title=title
                disabled=move || enabled.try_get() == Some(false)
                aria-pressed=move || pressed.and_then(|pressed| pressed.try_get()).map(yes_no)
                on:click=move |_| click()>
                {(!self.icon.is_empty()).then(|| icon(self.icon))}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}

fn derived(when: Box<dyn Fn() -> bool + Send + Sync>) -> Signal<bool> {
    Signal::derive(when)
}

/// ARIA wants the words, where Leptos would drop a false attribute.
pub fn yes_no(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// The names that apply, as the value of a `class`.
pub fn classes(names: &[(&str, bool)]) -> String {
    let applying = names.iter().filter(|(_, applies)| *applies);
    applying.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

/// A view that follows signals. Boxed, so that the machinery is compiled once and not for each closure.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let build: Box<dyn Fn() -> AnyView + Send> = Box::new(build);
    build.into_any()
}

/// Work that follows signals, boxed for the same reason.
pub fn effect(work: impl Fn() + 'static) {
    let work: Box<dyn Fn()> = Box::new(work);
    Effect::new(work);
}

/// Wakes what follows a signal only when the value differs.
pub fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|held| std::mem::replace(held, value) != *held);
}

/// A signal for each item of a list of fixed length, so that a change wakes only what follows the items that differ.
pub fn signal_each<T: PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + 'static,
) -> Vec<RwSignal<T>> {
    let signals: Vec<_> = untrack(&items).into_iter().map(RwSignal::new).collect();
    let followed = signals.clone();
    effect(move || followed.iter().zip(items()).for_each(|(&signal, item)| set_if_new(signal, item)));
    signals
}

/// Words or an attribute that follow signals, boxed as [`live`] is.
pub fn live_text(write: impl Fn() -> String + Send + 'static) -> Box<dyn Fn() -> String + Send> {
    Box::new(write)
}

/// A list whose rows live as long as their keys do.
pub fn keyed(
    keys: impl Fn() -> Vec<u64> + Send + 'static,
    row: impl Fn(u64) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let keys: Box<dyn Fn() -> Vec<u64> + Send> = Box::new(keys);
    let row: std::sync::Arc<dyn Fn(u64) -> AnyView + Send + Sync> = std::sync::Arc::new(row);
    keyed_boxed(keys, row)
}

fn keyed_boxed(
    keys: Box<dyn Fn() -> Vec<u64> + Send>,
    row: std::sync::Arc<dyn Fn(u64) -> AnyView + Send + Sync>,
) -> AnyView {
    view! { <For each=keys key=|key| *key children=move |key| row(key) /> }.into_any()
}

/// One marker node, where `()` would make two and an empty `Vec` a new one at each redraw.
pub fn nothing() -> AnyView {
    None::<AnyView>.into_any()
}

/// Several views as one.
pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    several(views.into_iter().collect())
}

fn several(views: Vec<AnyView>) -> AnyView {
    if views.is_empty() { nothing() } else { views.into_any() }
}

/// A `<div>` of a class around some views.
pub fn group(class: &'static str, views: Vec<AnyView>) -> AnyView {
    tag("div", class).holding(views)
}

/// A `<span>` of a class around some text.
pub fn span(class: &'static str, text: &str) -> AnyView {
    tag("span", class).text(text)
}

/// A paragraph; what stands between backticks is set as code.
pub fn prose(class: &'static str, text: &str) -> AnyView {
    let part = |(index, part): (usize, &str)| span(if index % 2 == 1 { "code" } else { "" }, part);
    tag("p", class).holding(text.split('`').enumerate().map(part).collect())
}

/// A paragraph of words that may be anyone's, shown as they are.
pub fn note(class: &'static str, text: &str) -> AnyView {
    tag("p", class).text(text)
}

pub fn heading(text: &str) -> AnyView {
    tag("h2", "heading").text(text)
}

/// What is wrong, announced as it appears.
pub fn error_line(error: RwSignal<String>) -> AnyView {
    view! { <p class="error" role="alert">{live_text(move || error.get())}</p> }.into_any()
}

/// A labelled input. Numbers are text too: the protocol, not the browser, says what is wrong with them.
pub fn field(label: &str, name: &'static str, mode: &'static str, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label.to_owned()}</span>
            <input type="text" name=name inputmode=mode autocomplete="off" autocapitalize="off" spellcheck="false"
                prop:value=move || value.get() on:input=move |event| value.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

/// A box for long text.
pub fn text_area(
    label: &'static str,
    test_id: &'static str,
    placeholder: String,
    value: RwSignal<String>,
) -> AnyView {
    view! {
        <textarea aria-label=label data-testid=test_id placeholder=placeholder rows="6" wrap="off"
            autocapitalize="off" spellcheck="false"
            prop:value=move || value.get() on:input=move |event| value.set(event_target_value(&event)) />
    }
    .into_any()
}

/// One of a few, as a row of buttons.
pub fn choice(label: &str, options: &[&str], chosen: RwSignal<usize>) -> AnyView {
    let option = |(index, option): (usize, &&str)| {
        button("", option).pressed(move || chosen.get() == index).on(move || chosen.set(index))
    };
    view! {
        <fieldset class="choice">
            <legend>{label.to_owned()}</legend>
            {all(options.iter().enumerate().map(option))}
        </fieldset>
    }
    .into_any()
}

/// Fields, then any error, then the button that sends them. `send` returns what is wrong, if anything.
pub fn form(
    fields: Vec<AnyView>,
    label: &'static str,
    send: impl Fn() -> Result<(), String> + 'static,
) -> AnyView {
    form_boxed(fields, label, Box::new(send))
}

fn form_boxed(
    fields: Vec<AnyView>,
    label: &'static str,
    send: Box<dyn Fn() -> Result<(), String>>,
) -> AnyView {
    let error = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        error.try_set(send().err().unwrap_or_default());
    };
    view! {
        <form class="stack" on:submit=submit>
            {fields}
            {error_line(error)}
            <button type="submit" class="button primary">{label}</button>
        </form>
    }
    .into_any()
}

/// A button that opens a file and hands on its name and text.
pub fn file_button(
    label: &'static str,
    test_id: &'static str,
    then: impl Fn(String, String) + 'static,
) -> AnyView {
    file_button_boxed(label, test_id, Rc::new(then))
}

fn file_button_boxed(
    label: &'static str,
    test_id: &'static str,
    then: Rc<dyn Fn(String, String)>,
) -> AnyView {
    let chosen = move |event: web_sys::Event| {
        let (input, then) = (event_target::<HtmlInputElement>(&event), then.clone());
        files::read_first(input.files(), Box::new(move |name, text| then(name, text)));
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
    };
    view! {
        <label class="button">
            {icon("open")} <span>{label}</span>
            <input class="unseen" type="file" data-testid=test_id on:change=chosen />
        </label>
    }
    .into_any()
}

/// A button that copies a text, and says whether that worked.
pub fn copy_button(label: &'static str, text: impl Fn() -> String + 'static) -> AnyView {
    let outcome = RwSignal::new(String::new());
    let copy = button("copy", label).on(move || {
        let text = text();
        leptos::task::spawn_local(async move {
            let copied = host::copy(&text).await;
            outcome.try_set(
                if copied {
                    t("Copiado.", "Copied.")
                } else {
                    t("Selecione o texto e copie.", "Select the text and copy it.")
                }
                .into(),
            );
        });
    });
    view! { {copy} <span role="status">{live_text(move || outcome.get())}</span> }.into_any()
}

/// A command made of a form's fields, each one argument whatever was typed in it.
pub fn line_of(command: &str, fields: impl IntoIterator<Item = RwSignal<String>>) -> String {
    let arguments = fields.into_iter().map(|field| crate::shell::Words::quote(field.get_untracked().trim()));
    [command.to_owned()].into_iter().chain(arguments).collect::<Vec<_>>().join(" ")
}
