//! The object bench: make objects and call their methods, with no `main`.

mod log;
mod picker;
mod state;

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;

use self::log::Log;
use self::picker::Picker;
pub use self::state::Bench;
use super::memory::MemoryDrawing;
use super::state::use_workshop;
use super::xray::CallTree;
use crate::ui::components::{Button, Fold, Look, Prose};
use crate::ui::context::t;
use crate::workshop::protocol::Call;

#[component]
pub fn BenchPanel() -> impl IntoView {
    let (workshop, bench): (_, Bench) = (use_workshop(), expect_context());
    let memory = Memo::new(move |_| bench.memory.get());
    let calls = Memo::new(move |_| bench.calls.get());
    let show_source = Callback::new(move |call: Call| workshop.reveal(&call.place));
    let how = || {
        view! {
            <Prose text=t(
                "Crie objetos das suas classes e chame os métodos deles, sem `main`. Eles aparecem desenhados aqui.",
                "Make objects of your classes and call their methods, with no `main`. They are drawn here.",
            ) />
        }
    };
    view! {
        <div class="bench" data-testid="bench" aria-busy=move || bench.is_busy().to_string()>
            <Log />
            <Show when=move || bench.is_stale()>
                <Button
                    icon="restart"
                    label=t("O código mudou: refazer as linhas", "The code changed: run the lines again")
                    test_id="bench-refresh"
                    on_click=move || bench.refresh()
                />
            </Show>
            <Prompt />
            <Picker />
            <Show when=move || !calls.read().is_empty()>
                <Fold summary=t("Chamadas da última linha", "The last line's calls")>
                    <CallTree calls on_choose=show_source />
                </Fold>
            </Show>
            <Show when=move || !memory.read().frames.is_empty() fallback=how>
                <MemoryDrawing memory state=bench.drawing />
            </Show>
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let bench: Bench = expect_context();
    // How many lines back the arrows have gone.
    let recalled = StoredValue::new(0_usize);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let line = bench.draft.get().trim().to_owned();
        if !line.is_empty() {
            bench.enter(line);
            bench.draft.set(String::new());
            recalled.set_value(0);
        }
    };
    let recall = move |event: KeyboardEvent| {
        let exchanges = bench.exchanges.read();
        let back = match event.key().as_str() {
            "ArrowUp" if !exchanges.is_empty() => exchanges.len().min(recalled.get_value() + 1),
            "ArrowDown" if recalled.get_value() > 0 => recalled.get_value() - 1,
            _ => return,
        };
        event.prevent_default();
        recalled.set_value(back);
        let exchange = exchanges.get(exchanges.len().saturating_sub(back));
        bench.draft.set(exchange.map(|exchange| exchange.line.clone()).unwrap_or_default());
    };
    view! {
        <form class="bench-prompt" on:submit=submit>
            <input
                type="text"
                data-testid="bench-input"
                aria-label=t("Uma linha de código", "A line of code")
                placeholder=t("Uma linha de código", "A line of code")
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                bind:value=bench.draft
                on:keydown=recall
            />
            <button type="submit" class="button primary" data-testid="bench-run">
                {t("Executar", "Run")}
            </button>
            <Button
                icon="restart"
                label=t("Esvaziar a bancada", "Empty the bench")
                look=Look::Bare
                test_id="bench-clear"
                on_click=move || bench.clear()
            />
        </form>
    }
}
