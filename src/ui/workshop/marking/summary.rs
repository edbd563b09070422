//! How the class did as a whole.

use leptos::prelude::*;

use super::state::use_marking;
use crate::grade::class::alike::Alike;
use crate::grade::class::sheet::{Line, missed_most};
use crate::ui::components::Fold;
use crate::ui::context::{t, tr};
use crate::ui::workshop::verdicts::points_text;
use crate::ui::workshop::words::say_words;

/// The table's foot has the count for every column.
const MISSED_SHOWN: usize = 3;

#[component]
pub fn Summary() -> impl IntoView {
    let marking = use_marking();
    let lines = marking.lines;
    let missed = Memo::new(move |_| {
        let rubric = marking.rubric.read_value();
        let missed = missed_most(&rubric, &lines.read());
        Vec::from_iter(
            missed.iter().take(MISSED_SHOWN).map(|(column, count)| (say_words(&column.title), *count)),
        )
    });
    let item = |(title, count): (String, usize)| view! { <li>{title} " " <b>{count}</b></li> };
    view! {
        <section class="mark-summary" aria-label=t("Resumo", "Summary")>
            <p class="strong" data-testid="mark-standing" hidden=move || lines.read().is_empty()>
                {move || standing(&lines.read())}
            </p>
            <div class="row" data-testid="mark-missed" hidden=move || missed.read().is_empty()>
                {t("Mais erraram:", "Missed most:")}
                <ol>{move || missed.get().into_iter().map(item).collect_view()}</ol>
            </div>
            <AlikeGroups />
        </section>
    }
}

fn standing(lines: &[Line]) -> String {
    let (count, total) = (lines.len(), lines.iter().fold(0.0, |sum, line| sum + line.score.points));
    let mean = points_text((total / count.max(1) as f64 * 10.0).round() / 10.0);
    let all = tr!("Entregas: {count} · média: {mean}", "Submissions: {count} · mean: {mean}");
    match lines.iter().filter(|line| line.score.is_provisional).count() {
        0 => all,
        open => tr!("{all} · provisórias: {open}", "{all} · provisional: {open}"),
    }
}

#[component]
fn AlikeGroups() -> impl IntoView {
    let alike = use_marking().alike;
    let summary = move || {
        let count: usize = alike.read().0.iter().map(Vec::len).sum();
        tr!(
            "{count} programas são iguais a outro, salvo nomes",
            "{count} programs are the same as another but for names"
        )
    };
    let groups =
        move || alike.get().0.into_iter().map(|group| view! { <li>{group.join(", ")}</li> }).collect_view();
    view! {
        <div class="mark-alike" data-testid="mark-alike" hidden=move || alike.read().0.is_empty()>
            <Fold summary>
                <p class="tip">{say_words(&Alike::explained())}</p>
                <ul class="scrolls" tabindex="0">
                    {groups}
                </ul>
            </Fold>
        </div>
    }
}
