//! One call of a call tree, whatever language it was made in.

use leptos::prelude::*;

use crate::ui::components::Isolated;
use crate::ui::context::{t, tr};
use crate::xray::Ran;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CallWords {
    pub method: String,
    pub arguments: String,
    pub result: Option<String>,
    pub has_failed: bool,
    pub has_refused: bool,
    pub figures: String,
    pub dispatch: Option<DispatchWords>,
}

/// Whose body ran, and why.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DispatchWords {
    /// The type that the caller knew, in a language that has one.
    pub declared: Option<String>,
    pub object: String,
    pub ran: Ran,
}

#[component]
pub fn CallButton(
    words: CallWords,
    #[prop(into)] on_click: Callback<()>,
    /// Where a click opens something under it.
    #[prop(optional)]
    is_open: Option<Memo<bool>>,
) -> impl IntoView {
    let CallWords { method, arguments, result, has_failed, has_refused, figures, dispatch } = words;
    let result = result.map(|result| {
        view! {
            <span class="result" class:failed=has_failed>
                <Isolated text=result />
            </span>
        }
    });
    view! {
        <button
            type="button"
            class="call"
            class:refused=has_refused
            aria-expanded=is_open.map(|is_open| move || is_open.get().to_string())
            on:click=move |_| on_click.run(())
        >
            <span class="method">{method}</span>
            <wbr />
            <Isolated text=arguments />
            {result}
            {(!figures.is_empty())
                .then(|| {
                    view! {
                        <span class="figures">{figures}</span>
                        " "
                    }
                })}
            {dispatch.map(|words| view! { <Dispatch words /> })}
        </button>
    }
}

#[component]
fn Dispatch(words: DispatchWords) -> impl IntoView {
    let DispatchWords { declared, object, ran } = words;
    let types = match declared {
        Some(declared) => {
            tr!("declarado {declared}, objeto {object} ", "declared {declared}, object {object} ")
        }
        None => tr!("objeto {object} ", "object {object} "),
    };
    let badge = match ran {
        Ran::Override => t("sobrescrito", "override"),
        Ran::Default => t("padrão herdado", "inherited default"),
        Ran::Super => t("padrão, via super", "default, through super"),
    };
    view! {
        <span class="dispatch">
            {types} <span class="badge" class:override=ran == Ran::Override>
                {badge}
            </span>
        </span>
    }
}
