use leptos::prelude::*;

use crate::ui::context::{t, tr};
use crate::ui::panels::{CallButton, CallWords, DispatchWords};
use crate::ui::platform::dom::{after_render, reveal};
use crate::workshop::protocol::{Call, Dispatch, Outcome};
use crate::xray::Ran;

/// A recursion would otherwise indent its calls out of sight.
const DEEPEST: usize = 12;

#[component]
pub fn CallTree(calls: Memo<Vec<Call>>, on_choose: Callback<Call>) -> impl IntoView {
    let rows =
        move || calls.read().iter().map(|call| (call.level, words(call))).enumerate().collect::<Vec<_>>();
    let choose = move |index: usize| calls.get().into_iter().nth(index).map(|call| on_choose.run(call));
    Effect::new(move || {
        calls.track();
        after_render(".step-panel .calls li:last-child", reveal);
    });
    view! {
        <div class="calls" data-testid="calls">
            <ol>
                <For each=rows key=Clone::clone let((index, (level, words)))>
                    <li style=format!("--depth: {}", level.min(DEEPEST))>
                        <CallButton words on_click=move || _ = choose(index) />
                    </li>
                </For>
            </ol>
        </div>
    }
}

fn words(call: &Call) -> CallWords {
    let Call { class, method, arguments, outcome, .. } = call;
    let arguments: Vec<&str> = arguments.iter().map(|(_, value)| value.as_str()).collect();
    CallWords {
        method: match (call.is_constructor, class.as_str()) {
            (true, _) => format!("new {class}"),
            (false, "") => method.clone(),
            (false, _) => format!("{class}.{method}"),
        },
        arguments: format!("({}) ", arguments.join(", ")),
        result: match outcome {
            Some(Outcome::Returned { text }) if !text.is_empty() => Some(format!("→ {text} ")),
            Some(Outcome::Threw { text }) => {
                Some(tr!("lançou uma exceção {text} ", "threw an exception {text} "))
            }
            _ => None,
        },
        has_failed: matches!(outcome, Some(Outcome::Threw { .. })),
        has_refused: false,
        figures: if outcome.is_none() { t("em andamento", "in progress") } else { "" }.to_owned(),
        dispatch: call.dispatch.as_ref().map(explain),
    }
}

fn explain(dispatch: &Dispatch) -> DispatchWords {
    DispatchWords {
        declared: dispatch.declared_type.clone(),
        object: dispatch.actual_class.clone(),
        ran: match dispatch {
            Dispatch { is_super: true, .. } => Ran::Super,
            Dispatch { is_override: true, .. } => Ran::Override,
            _ => Ran::Default,
        },
    }
}
