use leptos::prelude::*;

use crate::grade::class::sheet::number;
use crate::grade::report::{Score, Verdict};
use crate::ui::context::{language, t, tr};

#[component]
pub fn ScoreBoard(score: Score, verdicts: Vec<Verdict>) -> impl IntoView {
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let (passed, undecided, all) = (count(Verdict::Pass), count(Verdict::Unknown), verdicts.len());
    let standing = match passed == all {
        true => t("Todos os requisitos cumpridos!", "Every requirement is met!").to_owned(),
        false => tr!("{passed} de {all} requisitos cumpridos", "{passed} of {all} requirements met"),
    };
    let caveat = tr!(
        "Nota provisória: {undecided} em aberto, ainda sem pontos.",
        "Provisional: {undecided} undecided, earning nothing yet."
    );
    view! {
        <div
            class="score-board"
            class:perfect=passed == all
            data-testid="score"
            data-provisional=score.is_provisional.to_string()
        >
            <p class="score">
                <b>{points_text(score.points)}</b>
                "/10"
            </p>
            <div class="grow">
                <b>{standing}</b>
                <div class="pips">
                    {verdicts.iter().map(|verdict| view! { <i class=verdict.id() /> }).collect_view()}
                </div>
                {score.is_provisional.then(|| view! { <p class="tip">{caveat}</p> })}
            </div>
        </div>
    }
}

pub fn points_text(points: f64) -> String {
    number(points, language::current())
}
