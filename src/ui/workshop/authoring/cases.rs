//! A draft's cases: what the solution would change in them, and recording another.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::Drafting;
use crate::authoring::difference::{Row, rows};
use crate::authoring::draft::DraftCase;
use crate::authoring::protocol::Question;
use crate::exercise::case_title;
use crate::shell::Text;
use crate::shell::script::Example;
use crate::ui::components::{Button, ErrorLine, Fold, Icon, TextArea, TextField};
use crate::ui::context::{t, tr};
use crate::ui::workshop::engine::Engine;
use crate::ui::workshop::state::use_workshop;
use crate::ui::workshop::words::say_words;

#[component]
pub(super) fn Cases() -> impl IntoView {
    let drafting: Drafting = expect_context();
    // Those that depart from the solution come first.
    let order = move || {
        let draft = drafting.draft.read();
        let mut places: Vec<_> = draft
            .cases
            .iter()
            .enumerate()
            .map(|(place, case)| (drafting.departure(case).is_none(), place))
            .collect();
        places.sort_unstable();
        places
    };
    view! {
        <Standing />
        <For
            each=order
            key=|key| *key
            children=|(is_settled, place)| view! { <CaseCard place is_settled /> }
        />
        <Recorder />
    }
}

/// Whether the cases follow the solution, and the button that makes them.
#[component]
pub(super) fn Standing() -> impl IntoView {
    let drafting @ Drafting { draft, review, .. } = expect_context();
    let departures = Memo::new(move |_| drafting.departures());
    let told = move || match (draft.read().cases.len(), departures.get()) {
        (1.., _) if !drafting.has_solution() => tr!(
            "O exercício veio sem solução: o editor tem o código inicial. Escreva-a para refazer as saídas.",
            "The exercise came with no solution: the editor holds its starter. Write one to remake the outputs."
        ),
        _ if review.is_busy.get() => tr!("Rodando a solução…", "Running the solution…"),
        (0, _) => tr!(
            "Escreva a solução no editor, e grave o primeiro caso.",
            "Write the solution in the editor, and record the first case."
        ),
        _ if review.answer.read().is_none() => {
            tr!("Os casos esperam pela solução.", "The cases await the solution.")
        }
        (all, (0, 0)) => tr!(
            "Casos: {all}. Todos batem com a solução no editor; mude-a, e eles acompanham.",
            "Cases: {all}. All agree with the solution in the editor; change it, and they follow."
        ),
        (all, (changed, 0)) => tr!(
            "A solução muda a saída em {changed} de {all} casos.",
            "The solution changes the output in {changed} of {all} cases."
        ),
        (all, (changed, stopped)) => tr!(
            "De {all} casos, a solução muda {changed}, e não chega ao fim de {stopped}.",
            "Of {all} cases, the solution changes {changed}, and does not finish {stopped}."
        ),
    };
    view! {
        <div
            class="draft-standing"
            class:mode-bar=move || departures.get() != (0, 0)
            data-testid="draft-standing"
        >
            <span class="grow" role="status">
                {told}
            </span>
            <Show when=move || departures.get().0 != 0>
                <Button
                    icon="check"
                    label=t("Refazer as saídas", "Remake the outputs")
                    primary=true
                    test_id="draft-accept"
                    disabled=review.is_busy
                    on_click=move || drafting.accept_outputs()
                />
            </Show>
        </div>
    }
}

#[component]
fn CaseCard(place: usize, is_settled: bool) -> impl IntoView {
    let drafting: Drafting = expect_context();
    let case = Memo::new(move |_| drafting.draft.read().cases.get(place).cloned().unwrap_or_default());
    let is_of_a_variant = drafting.draft.read_untracked().game.is_some();
    let name = move || say_words(&case_title(&case.read().example.name, place + 1, is_of_a_variant));
    let output = move || match drafting.departure(&case.read()) {
        None => view! { <pre>{case.read().example.output.clone()}</pre> }.into_any(),
        Some(Ok(new)) => view! { <Difference rows=rows(&case.read().example.output, &new) /> }.into_any(),
        Some(Err(why)) => view! { <p class="hint">{say_words(&why)}</p> }.into_any(),
    };
    let toggle = move || {
        drafting.change(|draft| draft.cases.get_mut(place).into_iter().for_each(|case| case.is_extra ^= true))
    };
    let delete = move || {
        let told = Text::new("O caso foi excluído.", "The case was deleted.");
        drafting
            .change_boldly(told, |draft| _ = (place < draft.cases.len()).then(|| draft.cases.remove(place)));
    };
    let rename = move |event| {
        let name = event_target_value(&event).trim().to_owned();
        drafting.change(|draft| {
            draft.cases.get_mut(place).into_iter().for_each(|case| case.example.name.clone_from(&name))
        });
    };
    view! {
        <details class="finding draft-case" data-testid="draft-case" open=!is_settled>
            <summary>
                <Icon name=if is_settled { "check" } else { "pencil" } />
                <b class="grow">{name}</b>
                <span class="badge" hidden=move || !case.read().is_extra>
                    "extra"
                </span>
            </summary>
            <div class="reasons">
                {output} <Fold summary=t("Entrada e opções", "Input and options")>
                    <pre>{move || case.read().example.input.clone()}</pre>
                    <label class="field">
                        {t("Nome", "Name")}
                        <input type="text" data-testid="case-rename" prop:value=name on:change=rename />
                    </label>
                    <div class="row">
                        <Button
                            label=t("Caso extra", "Extra case")
                            test_id="case-extra"
                            pressed=move || case.read().is_extra
                            on_click=toggle
                        />
                        <Button
                            icon="cross"
                            label=t("Excluir", "Delete")
                            test_id="case-delete"
                            on_click=delete
                        />
                    </div>
                </Fold>
            </div>
        </details>
    }
}

#[component]
pub(super) fn Difference(rows: Vec<Row>) -> impl IntoView {
    let draw = |row| match row {
        Row::Same(line) => view! { <span>"  " {line}</span> }.into_any(),
        Row::Gone(line) => view! { <del>"− " {line}</del> }.into_any(),
        Row::New(line) => view! { <ins>"+ " {line}</ins> }.into_any(),
        Row::Gap => view! { <span>"  …"</span> }.into_any(),
    };
    view! {
        <pre class="difference" data-testid="difference">
            {rows.into_iter().map(draw).collect_view()}
        </pre>
    }
}

#[component]
fn Recorder() -> impl IntoView {
    let (drafting, runner): (Drafting, _) = (expect_context(), use_workshop().runner);
    let ([name, input], error) = (drafting.next_case, RwSignal::default());
    let (last_run, is_busy) = (runner.run.read_untracked().typed(), RwSignal::new(false));
    let is_recorded =
        move |lines: &str| drafting.draft.read_untracked().cases.iter().any(|it| it.example.input == lines);
    // What was typed in the console is the likeliest next case.
    if input.read_untracked().is_empty() && !is_recorded(&last_run) {
        input.set(last_run);
    }
    let record = move || {
        let lines: String = input.read().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        if is_recorded(&lines) {
            return error.set(Text::new(
                "Já há um caso com esta entrada.",
                "There is already a case with this input.",
            ));
        }
        let typed_name = name.read().trim().to_owned();
        let output = Engine::REVIEWER
            .answer(&Question::Record { solution: drafting.solution.get(), input: lines.clone() });
        is_busy.set(true);
        spawn_local(async move {
            let output: Result<String, Text> = output.await;
            error.try_set(output.as_ref().err().cloned().unwrap_or_default());
            is_busy.try_set(false);
            let Ok(output) = output else { return };
            let example = Example { name: typed_name, input: lines, output };
            drafting.change(|draft| draft.cases.push(DraftCase { example, is_extra: false }));
            [name, input].iter().for_each(|field| _ = field.try_set(String::new()));
        });
    };
    view! {
        <h2 class="heading">{t("Gravar um caso", "Record a case")}</h2>
        <p class="tip">
            {t(
                "Execute a solução e digite no console, ou escreva a entrada aqui. A saída esperada é a que ela der.",
                "Run the solution and type in the console, or write the input here. The expected output is what it gives.",
            )}
        </p>
        <TextField label=t("Nome do caso", "The case's name") name="case-name" value=name />
        <TextArea
            label=t("Entrada", "Input")
            test_id="case-input"
            placeholder="init 10\nshow\nend"
            value=input
        />
        <ErrorLine error />
        <div class="row">
            <Button
                icon="plus"
                label=t("Gravar", "Record")
                primary=true
                test_id="case-record"
                disabled=is_busy
                on_click=record
            />
        </div>
    }
}
