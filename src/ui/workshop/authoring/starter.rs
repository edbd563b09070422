//! What students start from, and what their source must declare.

use leptos::prelude::*;

use super::state::Drafting;
use crate::exercise::Structure;
use crate::shell::Text;
use crate::ui::components::{Button, Choice, Fold, Prose};
use crate::ui::context::{t, tr};
use crate::ui::workshop::words::say_words;
use crate::workshop::protocol::File;

#[component]
pub(super) fn Starter() -> impl IntoView {
    let drafting @ Drafting { draft, review, .. } = expect_context();
    let is_derived = Memo::new(move |_| draft.read().starter.is_none());
    let passes = move || {
        let all = draft.read().examples(false).len();
        Some(match review.answer.read().as_ref()?.starter_passes.as_ref()? {
            Ok(count) if *count == all => (
                "hint",
                tr!(
                    "Ele já passa em todos os casos: não resta nada a fazer.",
                    "It already passes every case: nothing is left to do."
                ),
            ),
            Ok(count) => (
                "tip",
                tr!(
                    "Como está, ele passa em {count} de {all} casos.",
                    "As it is, it passes {count} of {all} cases."
                ),
            ),
            Err(why) => ("hint", say_words(why)),
        })
    };
    let derive_again = move || {
        let told =
            Text::new("O código inicial agora vem da solução.", "The starter now comes from the solution.");
        drafting.change_boldly(told, |draft| draft.starter = None);
    };
    let files = Memo::new(move |_| {
        let derived = || Some(review.answer.read().as_ref()?.starter.clone());
        draft.read().starter.clone().or_else(derived).unwrap_or_default()
    });
    let by_hand = move || {
        view! {
            <p class="tip">
                {t(
                    "Este código inicial não acompanha a solução.",
                    "This starter does not follow the solution.",
                )}
            </p>
            <div class="row">
                <Button
                    icon="restart"
                    label=t("Derivar da solução", "Derive it from the solution")
                    test_id="starter-derive"
                    on_click=derive_again
                />
            </div>
        }
    };
    view! {
        <Show when=move || is_derived.get() fallback=by_hand>
            <Methods />
        </Show>
        <div role="status" data-testid="starter-passes">
            {move || passes().map(|(class, text)| view! { <Prose class text /> })}
        </div>
        <For each=move || files.get() key=|file| file.path.clone() let:file>
            <StarterFile path=file.path files />
        </For>
    }
}

#[component]
fn Methods() -> impl IntoView {
    let drafting @ Drafting { review, .. } = expect_context();
    let methods =
        Memo::new(move |_| review.answer.read().as_ref().map(|it| it.methods.clone()).unwrap_or_default());
    let toggle = move |(name, _): (String, bool)| {
        let name = StoredValue::new(name);
        let flip = move || {
            drafting.change(|draft| {
                _ = draft.toggled.remove(&name.get_value()) || draft.toggled.insert(name.get_value())
            });
        };
        let is_kept = move || methods.read().contains(&(name.get_value(), true));
        view! {
            <Button
                label=name.get_value()
                class="code"
                test_id="starter-method"
                pressed=is_kept
                on_click=flip
            />
        }
    };
    view! {
        <Choice label=t(
            "É a solução com os métodos vazios, menos os marcados:",
            "It is the solution with its methods emptied, but for those marked:",
        )>
            <For each=move || methods.get() key=|(name, _)| name.clone() children=toggle />
        </Choice>
    }
}

/// An edit makes the whole starter the teacher's own.
#[component]
fn StarterFile(path: String, files: Memo<Vec<File>>) -> impl IntoView {
    let (drafting, path): (Drafting, _) = (expect_context(), StoredValue::new(path));
    let is_it = move |file: &File| file.path == *path.read_value();
    let edit = move |event| {
        let mut files = files.get_untracked();
        files.iter_mut().filter(|file| is_it(file)).for_each(|file| file.text = event_target_value(&event));
        drafting.change(|draft| draft.starter = Some(files));
    };
    view! {
        <Fold summary=path.get_value()>
            <textarea
                aria-label=path.get_value()
                data-testid="starter-file"
                rows="14"
                wrap="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=move || files.read().iter().find(|file| is_it(file)).map(|file| file.text.clone())
                on:input=edit
            />
        </Fold>
    }
}

#[component]
pub(super) fn Checks() -> impl IntoView {
    let drafting @ Drafting { draft, review, .. } = expect_context();
    let offered = Memo::new(move |_| {
        let mut all = review.answer.read().as_ref().map(|it| it.checks.clone()).unwrap_or_default();
        let others: Vec<Structure> =
            draft.read().checks.iter().filter(|check| !all.contains(check)).cloned().collect();
        all.extend(others);
        all
    });
    let toggle = move |check: Structure| {
        let (label, check) = (say_words(&check.rule()), StoredValue::new(check));
        let flip = move || {
            drafting.change(|draft| {
                if draft.checks.extract_if(.., |it| *it == *check.read_value()).count() == 0 {
                    draft.checks.push(check.get_value());
                }
            });
        };
        let is_picked = move || draft.read().checks.contains(&check.read_value());
        view! { <Button label test_id="draft-check" pressed=is_picked on_click=flip /> }
    };
    view! {
        <Choice label=t(
            "Marque o que exigir. Cada item vale um caso, e usa estes nomes.",
            "Mark what to require. Each counts as a case, and uses these names.",
        )>
            <For each=move || offered.get() key=Structure::id children=toggle />
        </Choice>
        <Show when=move || offered.read().is_empty()>
            <p class="tip">
                {t(
                    "A solução ainda não tem atributo privado, herança nem sobrescrita.",
                    "The solution has no private field, inheritance or override yet.",
                )}
            </p>
        </Show>
        <BrokenChecks />
    }
}

/// Those that were picked, and that the solution no longer meets.
#[component]
pub(super) fn BrokenChecks() -> impl IntoView {
    let Drafting { draft, review, .. } = expect_context();
    move || {
        let holding = review.answer.read().as_ref()?.checks.clone();
        let picked = draft.read().checks.clone();
        let broken: Vec<String> =
            picked.iter().filter(|it| !holding.contains(it)).map(|it| say_words(&it.rule())).collect();
        let rules = Some(broken.join("; ")).filter(|rules| !rules.is_empty())?;
        Some(view! {
            <p class="hint">
                {tr!(
                    "Exigido, mas não visto na solução: {rules}.", "Required, but not seen in the solution: {rules}."
                )}
            </p>
        })
    }
}
