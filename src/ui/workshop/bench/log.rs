use leptos::prelude::*;

use super::state::{Bench, Exchange};
use crate::ui::context::{t, tr};
use crate::ui::platform::dom::{after_render, reveal};
use crate::ui::workshop::problems::ProblemLine;
use crate::workshop::protocol::Outcome;

#[component]
pub(super) fn Log() -> impl IntoView {
    let bench: Bench = expect_context();
    Effect::new(move || {
        bench.exchanges.track();
        after_render(".bench-exchange:last-child", reveal);
    });
    view! {
        <div
            class="bench-log scrolls"
            role="log"
            tabindex="0"
            aria-label=t("Linhas da bancada", "The bench's lines")
            data-testid="bench-log"
            hidden=move || bench.exchanges.read().is_empty()
        >
            <For each=move || bench.exchanges.get() key=|exchange| exchange.serial let:exchange>
                <ExchangeView exchange />
            </For>
        </div>
    }
}

#[component]
fn ExchangeView(exchange: Exchange) -> impl IntoView {
    let Exchange { line, problem, outcome, output, .. } = exchange;
    let printed: String = output.into_iter().map(|chunk| chunk.text).collect();
    let outcome = outcome.map(|outcome| match outcome {
        Outcome::Returned { text } => ("result", format!("→ {text}")),
        Outcome::Threw { text } => {
            ("error", tr!("Lançou {text}. A linha foi desfeita.", "Threw {text}. The line was undone."))
        }
    });
    view! {
        <div class="bench-exchange">
            <p class="code">{format!("› {line}")}</p>
            {(!printed.is_empty()).then(|| view! { <pre>{printed}</pre> })}
            {outcome.map(|(class, words)| view! { <p class=class>{words}</p> })}
            {problem.map(|problem| view! { <ProblemLine problem /> })}
        </div>
    }
}
