//! How good a draft's tests are: the lines that they never reach, and the changes that they miss.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::cases::Difference;
use super::state::Drafting;
use crate::authoring::difference::Row;
use crate::authoring::protocol::{Fate, Mutant, Question, Survey, Trial};
use crate::shell::Text;
use crate::ui::components::ErrorLine;
use crate::ui::context::{t, tr};
use crate::ui::workshop::asking::Asking;
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::state::use_workshop;
use crate::ui::workshop::verdicts::Culprit;
use crate::workshop::protocol::Place;

#[component]
pub(super) fn Quality() -> impl IntoView {
    let Drafting { draft, solution, .. } = expect_context();
    // The extra cases are not what students are held to.
    let trial =
        Memo::new(move |_| Trial { solution: solution.get(), examples: draft.read().examples(false) });
    let survey = Asking::<Survey>::follow(Engine::APPRAISER, move || Question::Survey(trial.get()));
    let report = move || {
        let Survey { lines, unreached, mutants, steps } =
            survey.answer.get().filter(|_| !survey.is_busy.get())?;
        Some(view! {
            <Unreached lines unreached />
            <Mutants trial=trial.get_untracked() mutants steps />
        })
    };
    view! {
        <ErrorLine error=survey.failure />
        <Show when=move || survey.is_busy.get()>
            <progress aria-label=t("Rodando os casos", "Running the cases") />
        </Show>
        {report}
    }
}

#[component]
fn Unreached(lines: usize, unreached: Vec<(Place, String)>) -> impl IntoView {
    let reached = lines.saturating_sub(unreached.len());
    let never = if unreached.is_empty() {
        ""
    } else {
        t(" Nestas, algo nunca roda:", " In these, something never runs:")
    };
    let line = |(place, source)| view! { <Culprit place source on_place=Some(use_reveal()) /> };
    view! {
        <h2 class="heading">{t("Linhas alcançadas", "Lines reached")}</h2>
        <p data-testid="quality-lines">
            {tr!(
                "Os casos rodam {reached} de {lines} linhas.{never}", "The cases run {reached} of {lines} lines.{never}"
            )}
        </p>
        <div class="stack" data-testid="unreached">
            {unreached.into_iter().map(line).collect_view()}
        </div>
    }
}

/// They are tried one by one, for as long as this is on screen.
#[component]
fn Mutants(trial: Trial, mutants: Vec<Mutant>, steps: u64) -> impl IntoView {
    let (count, fates, error) =
        (mutants.len(), RwSignal::new(Vec::<(Mutant, Fate)>::new()), RwSignal::new(Text::default()));
    spawn_local_scoped_with_cancellation(async move {
        for mutant in mutants {
            let question = Question::TryMutant { trial: trial.clone(), mutant: mutant.clone(), steps };
            match Engine::APPRAISER.answer(&question).await {
                Ok(fate) => fates.write().push((mutant, fate)),
                Err(why) => return error.set(why),
            }
        }
    });
    let with = move |wanted| {
        fates.read().iter().filter(|(_, fate)| *fate == wanted).map(|it| it.0.clone()).collect::<Vec<_>>()
    };
    let told = move || {
        let (noticed, missed) = (with(Fate::Noticed).len(), with(Fate::Missed).len());
        let all = noticed + missed;
        tr!(
            "Os casos notam {noticed} de {all} pequenas mudanças nessas linhas.",
            "The cases notice {noticed} of {all} small changes to those lines."
        )
    };
    let card = |Mutant { place, before, after, .. }: Mutant| {
        let rows =
            [Row::Gone(before)].into_iter().chain((!after.is_empty()).then_some(Row::New(after))).collect();
        view! {
            <div class="mutant" data-testid="mutant">
                <Culprit place source=String::new() on_place=Some(use_reveal()) />
                <Difference rows />
            </div>
        }
    };
    let is_busy = move || fates.read().len() < count;
    view! {
        <h2 class="heading">{t("Mudanças não notadas", "Changes not noticed")}</h2>
        <p data-testid="quality-mutants" aria-busy=move || is_busy().to_string()>
            {told}
        </p>
        <Show when=is_busy>
            <progress
                aria-label=t("Mudanças testadas", "Changes tried")
                max=count
                value=move || fates.read().len()
            />
        </Show>
        <ErrorLine error />
        <p class="tip" hidden=move || with(Fate::Missed).is_empty()>
            {t(
                "Um programa com qualquer destas passa em todos os casos. Algumas não mudam nada que se veja; para as outras, grave um caso.",
                "A program with any of these passes every case. Some change nothing that shows; for the others, record a case.",
            )}
        </p>
        <For
            each=move || with(Fate::Missed)
            key=|it| (it.place.path.clone(), it.range.clone())
            children=card
        />
    }
}

fn use_reveal() -> Callback<Place> {
    let workshop = use_workshop();
    Callback::new(move |place| workshop.reveal(&place))
}
