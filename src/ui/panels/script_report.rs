//! How a script went: each case, and for a failure its first differing line and the rule there.

use std::sync::Arc;

use leptos::prelude::*;

use super::Tab;
use super::script_desk::{Progress, Report};
use crate::shell::script::{Difference, Failure, visible};
use crate::ui::session::{Guest, Session, Trail};
use crate::ui::settings::{say, t, tr};
use crate::ui::widgets::{all, button, group, icon, live, note, nothing, span};

const CASES_SHOWN: usize = 200;
const LINE_CHARS_SHOWN: usize = 400;

pub(super) fn report(session: Session) -> AnyView {
    let desk = session.script;
    let summary = move || {
        let (class, sign, words) = match desk.progress.get() {
            Progress::Idle => return nothing(),
            Progress::Running(done, count) => {
                let stop = button("cross", t("Parar", "Stop")).on(move || desk.stop());
                return group(
                    "row",
                    vec![
                        span(
                            "grow",
                            &tr!("Conferindo o caso {done}/{count}…", "Checking case {done}/{count}…"),
                        ),
                        stop,
                    ],
                );
            }
            Progress::Unreadable(why) => ("summary bad", "stop", say(&why)),
            Progress::Done(report) => {
                let (passed, count) = (
                    report.results.iter().filter(|result| result.failure.is_none()).count(),
                    report.results.len(),
                );
                let words = tr!("{passed} de {count} passaram", "{passed} of {count} passed");
                if passed == count {
                    ("summary good", "check", words)
                } else {
                    ("summary bad", "cross", words)
                }
            }
        };
        group(class, vec![icon(sign), span("grow", &words)])
    };
    let details = move || match desk.progress.get() {
        Progress::Done(report) => all([note("tip", &desk.file.get()), cases(session, &report)]),
        _ => nothing(),
    };
    view! {
        <div class="report stack">
            <div role="status" data-testid="script-summary">{live(summary)}</div>
            {live(details)}
        </div>
    }
    .into_any()
}

fn cases(session: Session, report: &Arc<Report>) -> AnyView {
    // Failures first: they are what the reader came for.
    let (failed, passed): (Vec<usize>, Vec<usize>) =
        (0..report.results.len()).partition(|&index| report.results[index].failure.is_some());
    let hidden = report.results.len().saturating_sub(CASES_SHOWN);
    all([
        all(report.script.warnings.iter().map(|warning| note("hint", &say(warning)))),
        all(failed.into_iter().chain(passed).take(CASES_SHOWN).map(|index| case(session, report, index))),
        all((hidden > 0).then(|| note("tip", &tr!("E mais {hidden} casos.", "And {hidden} more cases.")))),
    ])
}

fn case(session: Session, report: &Arc<Report>, index: usize) -> AnyView {
    let show_after = |commands: usize| {
        let report = report.clone();
        move || {
            let chain = &report.script.cases[report.results[index].first_case..=index];
            let all: Arc<[String]> =
                chain.iter().flat_map(|case| &case.commands).map(|line| line.text.clone()).collect();
            let case = &report.script.cases[index];
            let done = all.len() - case.commands.len() + commands.min(case.commands.len());
            session.show(Guest::Script(Trail { name: case.name.clone(), commands: all, done }));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    let failure = report.results[index].failure.as_ref();
    let head = group(
        "case-head",
        vec![
            icon(if failure.is_some() { "cross" } else { "check" }),
            span(
                "unseen",
                if failure.is_some() { t("falhou: ", "failed: ") } else { t("passou: ", "passed: ") },
            ),
            span("grow", &report.script.cases[index].name),
            button("next", t("Passo a passo", "Step through"))
                .class("bare")
                .id("script-step")
                .on(show_after(0)),
        ],
    );
    let Some(failure) = failure else { return group("case good", vec![head]) };
    let show = show_after(failure.commands_run);
    let jump = button("calls", t("Ver este passo no raio X", "See this step in the X-ray"))
        .id("script-jump")
        .on(move || {
            show();
            Tab::Calls.choose(session);
        });
    group("case bad", vec![head, explain(failure, session.script.source.get() == 1), jump])
}

fn explain(failure: &Failure, is_program: bool) -> AnyView {
    let (written, actual) = (failure.written.as_deref(), failure.actual.as_deref());
    let sides = if is_program {
        [
            (t("As regras dão", "The rules give"), actual, written),
            (t("Seu programa", "Your program"), written, actual),
        ]
    } else {
        [(t("O teste espera", "Expected"), written, actual), (t("As regras dão", "Actual"), actual, written)]
    };
    let line = failure.line;
    let rules = failure.rules.iter().map(|rule| {
        group(
            "rule",
            vec![span("code", &format!("${}", rule.command)), span("", &format!(" {}", say(&rule.text)))],
        )
    });
    all([
        note("strong", &tr!("Linha {line}", "Line {line}")),
        group(
            "difference",
            sides.map(|(label, own, other)| all([span("side", label), marked(own, other)])).into(),
        ),
        all(rules),
    ])
}

fn marked(line: Option<&str>, other: Option<&str>) -> AnyView {
    let Some(line) = line else { return span("absent", t("(nenhuma linha)", "(no line)")) };
    let Difference { before, differing, after } = Difference::of(line, other.unwrap_or_default());
    let shown = |part: &str| visible(&part.chars().take(LINE_CHARS_SHOWN).collect::<String>());
    view! { <span class="line">{shown(before)} <mark>{shown(differing)}</mark> {shown(after)}</span> }
        .into_any()
}
