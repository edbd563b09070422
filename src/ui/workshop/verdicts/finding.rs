//! The verdict on one requirement, with its reasons.

use leptos::prelude::*;

use super::binding::{Correction, RoleRow};
use super::evidence::Proof;
use crate::grade::class::rubric::Column;
use crate::grade::report::{Finding, Outcome, Replay, Role, Verdict};
use crate::ui::components::{Icon, Prose};
use crate::ui::context::t;
use crate::ui::workshop::words::say_words;
use crate::workshop::protocol::Place;

#[component]
pub fn FindingCard(
    column: Column,
    finding: Finding,
    /// An unknown verdict offers those of its roles that would settle it.
    binding: Vec<Role>,
    on_correct: Callback<Correction>,
    /// Starts folded, for when the reasons are told elsewhere.
    #[prop(optional)]
    is_brief: bool,
    #[prop(optional)] on_place: Option<Callback<Place>>,
    #[prop(optional)] on_replay: Option<Callback<Replay>>,
) -> impl IntoView {
    let (verdict, Finding { id, outcome }) = (finding.verdict(), finding);
    let rule = say_words(&column.rule);
    let reasons = match outcome {
        Outcome::Fail(evidence) => view! { <Proof evidence=*evidence on_place on_replay /> }.into_any(),
        Outcome::Pass { tried } => view! {
            <Prose class="reason" text=rule />
            <Prose text=say_words(&tried) />
        }
        .into_any(),
        Outcome::Unknown { why, missing } => {
            let missing =
                binding.into_iter().filter(|role| missing.contains(&role.id) && !role.candidates.is_empty());
            view! {
                <Prose text=rule />
                <Prose class="reason" text=say_words(&why) />
                {missing.map(|role| view! { <RoleRow role on_correct /> }).collect_view()}
            }
            .into_any()
        }
    };
    view! {
        <details class="finding" data-testid=format!("verdict-{id}") data-verdict=verdict.id() open=!is_brief>
            <summary>
                <b class="grow">{say_words(&column.title)}</b>
                <VerdictBadge verdict />
            </summary>
            <div class="reasons">{reasons}</div>
        </details>
    }
}

#[component]
pub fn VerdictBadge(verdict: Verdict) -> impl IntoView {
    let (name, label) = match verdict {
        Verdict::Pass => ("check", t("cumpre", "passes")),
        Verdict::Fail => ("cross", t("não cumpre", "fails")),
        Verdict::Unknown => ("unknown", t("em aberto", "undecided")),
    };
    view! {
        <span class=format!("ruling {}", verdict.id())>
            <Icon name />
            {label}
        </span>
    }
}
