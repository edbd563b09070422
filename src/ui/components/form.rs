use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::shell::{Text, Words};
use crate::ui::context::{Dialogs, say};

/// Fields, then any error, then the button that sends them. Success closes the dialog that it is in.
#[component]
pub fn Form(
    /// The button's label.
    action: &'static str,
    #[prop(into)] on_submit: Callback<(), Result<(), Text>>,
    children: Children,
) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let error = RwSignal::new(Text::default());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        error.set(on_submit.run(()).inspect(|()| dialogs.close()).err().unwrap_or_default());
    };
    view! {
        <form class="stack" on:submit=submit>
            {children()}
            <ErrorLine error />
            <button type="submit" class="button primary">
                {action}
            </button>
        </form>
    }
}

/// What is wrong, announced as it appears.
#[component]
pub fn ErrorLine(error: RwSignal<Text>) -> impl IntoView {
    view! {
        <p class="error" role="alert">
            {move || say(&error.read())}
        </p>
    }
}

/// Numbers are text too: the protocol, not the browser, says what is wrong with them.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    name: &'static str,
    value: RwSignal<String>,
    /// The keyboard that a phone shows.
    #[prop(default = "text")]
    mode: &'static str,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                name=name
                inputmode=mode
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                bind:value=value
            />
        </label>
    }
}

#[component]
pub fn TextArea(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] placeholder: String,
    value: RwSignal<String>,
) -> impl IntoView {
    view! {
        <textarea
            aria-label=label
            data-testid=test_id
            placeholder=placeholder
            rows="6"
            wrap="off"
            autocapitalize="off"
            spellcheck="false"
            bind:value=value
        />
    }
}

/// A command made of a form's fields, each one argument whatever was typed in it.
pub fn command_line(command: &str, fields: impl IntoIterator<Item = RwSignal<String>>) -> String {
    let arguments = fields.into_iter().map(|field| Words::quote(field.get_untracked().trim()));
    [command.to_owned()].into_iter().chain(arguments).collect::<Vec<_>>().join(" ")
}
