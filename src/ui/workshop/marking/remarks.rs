//! What the teacher says of one student's program.

use leptos::prelude::*;

use super::state::use_marking;
use crate::grade::class::marks::Remark;
use crate::grade::class::row::Work;
use crate::grade::report::Verdict;
use crate::ui::components::{Button, Choice};
use crate::ui::context::t;

/// Overrides the verdict in the column with that id, or leaves it to the judge.
#[component]
pub fn Decision(work: Memo<Work>, id: Memo<String>) -> impl IntoView {
    let marking = use_marking();
    let decided = move || marking.marks.read().remark(&work.read())?.overrides.get(&*id.read()).copied();
    let pick = move |verdict: Option<Verdict>, label: &'static str, test_id| {
        let decide = move || {
            let id = id.get();
            marking.change_remark(work.get(), move |remark| {
                remark.overrides.remove(&id);
                remark.overrides.extend(verdict.map(|verdict| (id.clone(), verdict)));
            });
        };
        view! { <Button label test_id pressed=move || decided() == verdict on_click=decide /> }
    };
    view! {
        <Choice label=t(
            "Sua decisão",
            "Your decision",
        )>
            {pick(None, t("Automática", "Automatic"), "mark-automatic")}
            {pick(Some(Verdict::Pass), t("Cumpre", "Passes"), "mark-pass")}
            {pick(Some(Verdict::Fail), t("Não cumpre", "Fails"), "mark-fail")}
        </Choice>
    }
}

/// Saved at each key.
#[component]
pub fn Comment(work: Work) -> impl IntoView {
    let (marking, work) = (use_marking(), StoredValue::new(work));
    let comment = move || {
        marking.marks.read().remark(&work.read_value()).map(|it| it.comment.clone()).unwrap_or_default()
    };
    let write = move |event| {
        let text = event_target_value(&event);
        marking.change_remark(work.get_value(), move |remark| remark.comment.clone_from(&text));
    };
    view! {
        <label class="field mark-comment">
            <span>{t("Comentário para o aluno", "Comment for the student")}</span>
            <textarea rows="2" data-testid="mark-comment" prop:value=comment on:input=write />
        </label>
    }
}

/// A remark on an earlier try counts only if the teacher takes it up.
#[component]
pub fn EarlierRemark(work: Work) -> impl IntoView {
    let (marking, work) = (use_marking(), StoredValue::new(work));
    let earlier = Memo::new(move |_| {
        let (marks, work) = (marking.marks.read(), work.read_value());
        marks.earlier_remark(&work).filter(|_| marks.remark(&work).is_none()).cloned()
    });
    let take_up = move || {
        let Remark { overrides, comment, binding, .. } = earlier.get().unwrap_or_default();
        marking.change_remark(work.get_value(), move |remark| {
            (remark.overrides, remark.comment, remark.binding) =
                (overrides.clone(), comment.clone(), binding.clone());
        });
    };
    view! {
        <Show when=move || earlier.read().is_some()>
            <div class="mode-bar">
                <span class="grow">
                    {t(
                        "Você já corrigiu outra versão desta entrega. ",
                        "You have marked another version of this submission. ",
                    )} <i>{move || earlier.get().map(|remark| remark.comment)}</i>
                </span>
                <Button
                    label=t("Aplicar a esta", "Apply to this one")
                    test_id="mark-earlier"
                    on_click=take_up
                />
            </div>
        </Show>
    }
}
