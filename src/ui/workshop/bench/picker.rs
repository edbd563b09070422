//! Picking a constructor or a method writes its line, so the bench also teaches how to type it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::state::Bench;
use crate::ui::context::t;
use crate::ui::platform::dom::focus_soon;
use crate::ui::workshop::state::use_workshop;
use crate::workshop::offers::{Offer, offers};

fn label(offer: &Offer) -> String {
    let start = if offer.method.is_constructor { "new ".to_owned() } else { format!("{}.", offer.owner) };
    start + &offer.method.signature()
}

#[component]
pub(super) fn Picker() -> impl IntoView {
    let (workshop, bench): (_, Bench) = (use_workshop(), expect_context());
    let all = Memo::new(move |_| {
        let memory = bench.memory.read();
        let variables = memory.frames.first().map_or(&[][..], |frame| &frame.slots);
        offers(&workshop.checker.classes.read(), variables, workshop.is_java.get())
    });
    let picked = RwSignal::new(String::new());
    let offer = Memo::new(move |_| all.read().iter().find(|offer| label(offer) == *picked.read()).cloned());
    let options = move || all.read().iter().map(label).enumerate().collect::<Vec<_>>();
    let call = move |line| {
        bench.enter(line);
        picked.set(String::new());
        focus_soon(".bench select");
    };
    view! {
        <select
            data-testid="bench-pick"
            aria-label=t("Construtor ou método", "Constructor or method")
            bind:value=picked
        >
            <option value="">
                {t("Ou escolha um construtor ou método…", "Or pick a constructor or a method…")}
            </option>
            <For each=options key=Clone::clone let((_, words))>
                <option value=words.clone()>{words.clone()}</option>
            </For>
        </select>
        {move || offer.get().map(|offer| view! { <Arguments offer on_line=Callback::new(call) /> })}
    }
}

#[component]
fn Arguments(offer: Offer, on_line: Callback<String>) -> impl IntoView {
    let values: Vec<RwSignal<String>> = offer.method.parameters.iter().map(|_| RwSignal::default()).collect();
    let fields = offer.method.parameters.iter().zip(values.clone()).map(|((name, kind), value)| {
        let example = match kind.as_str() {
            "String" => t("\"entre aspas\"", "\"in quotes\"").to_owned(),
            _ => kind.clone(),
        };
        view! {
            <label class="field">
                <span class="code">{name.clone()}</span>
                <input
                    type="text"
                    name=name.clone()
                    placeholder=example
                    required
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    bind:value=value
                />
            </label>
        }
    });
    let fields = fields.collect_view();
    let action = if offer.method.is_constructor { t("Criar", "Create") } else { t("Chamar", "Call") };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_line.run(offer.line(&values.iter().map(|value| value.get()).collect::<Vec<_>>()));
    };
    view! {
        <form class="row bench-arguments" on:submit=submit>
            {fields}
            <button type="submit" class="button primary" data-testid="bench-call">
                {action}
            </button>
        </form>
    }
}
