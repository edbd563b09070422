//! How a script went: each case, and for a failure its first differing line and the rule there.

use std::sync::Arc;

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use super::runner::{Progress, ScriptRunner};
use crate::session::{Event, ScriptRun};
use crate::shell::checking::{ListedCase, Report};
use crate::shell::script::{Difference, Failure, visible};
use crate::ui::components::{Button, Icon, Isolated, Look};
use crate::ui::context::{say, t, tr, use_session};
use crate::ui::platform::dom::scroll_to_top;

const LINE_CHARS_SHOWN: usize = 400;

#[component]
pub(super) fn ScriptReport(runner: ScriptRunner, show_calls: Callback<()>) -> impl IntoView {
    let summary = move || match runner.progress.get() {
        Progress::Idle => EitherOf3::A(()),
        Progress::Running => EitherOf3::B(view! {
            <div class="row">
                <span class="grow">{t("Conferindo…", "Checking…")}</span>
                <Button icon="cross" label=t("Parar", "Stop") on_click=move || runner.task.set(None) />
            </div>
        }),
        Progress::Failed(why) => {
            EitherOf3::C(view! { <Summary is_good=false icon="stop" words=say(&why) /> })
        }
        Progress::Done(_, report) => {
            let Report { passed, count, .. } = *report;
            let words = tr!("{passed} de {count} passaram", "{passed} of {count} passed");
            let is_good = passed == count;
            EitherOf3::C(view! { <Summary is_good icon=if is_good { "check" } else { "cross" } words /> })
        }
    };
    let cases = move || match runner.progress.get() {
        Progress::Done(name, report) => Some(view! { <Cases name report show_calls /> }),
        _ => None,
    };
    view! {
        <div class="report stack">
            <div role="status" data-testid="script-summary">
                {summary}
            </div>
            {cases}
        </div>
    }
}

#[component]
fn Summary(is_good: bool, icon: &'static str, words: String) -> impl IntoView {
    view! {
        <div class=if is_good { "summary good" } else { "summary bad" }>
            <Icon name=icon />
            <span class="grow">{words}</span>
        </div>
    }
}

#[component]
fn Cases(name: String, report: Arc<Report>, show_calls: Callback<()>) -> impl IntoView {
    let warnings = report.warnings.iter().map(|warning| view! { <p class="hint">{say(warning)}</p> });
    let cases =
        (0..report.listed.len()).map(|index| view! { <Case report=report.clone() index show_calls /> });
    let hidden = report.count - report.listed.len();
    let more = (hidden > 0).then(|| tr!("E mais {hidden} casos.", "And {hidden} more cases."));
    view! {
        <p class="tip">{name}</p>
        {warnings.collect_view()}
        {cases.collect_view()}
        <p class="tip">{more}</p>
    }
}

#[component]
fn Case(report: Arc<Report>, index: usize, show_calls: Callback<()>) -> impl IntoView {
    let (session, is_output) = (use_session(), report.is_output);
    let (name, failure) = (say(&report.listed[index].label), report.listed[index].failure.clone());
    let show_after = Callback::new(move |commands: usize| {
        session.send(Event::Follow(run_of(&report, index, commands)));
        scroll_to_top();
    });
    let (class, icon, spoken) = match failure {
        Some(_) => ("case bad", "cross", t("falhou: ", "failed: ")),
        None => ("case good", "check", t("passou: ", "passed: ")),
    };
    let details = failure.map(|failure| {
        let commands = failure.commands_run;
        let jump = move || {
            show_after.run(commands);
            show_calls.run(());
        };
        view! {
            <Explanation failure is_output />
            <Button
                icon="calls"
                label=t("Ver este passo no raio X", "See this step in the X-ray")
                test_id="script-jump"
                on_click=jump
            />
        }
    });
    view! {
        <div class=class>
            <div class="case-head">
                <Icon name=icon />
                <span class="unseen">{spoken}</span>
                <span class="grow">{name}</span>
                <Button
                    icon="next"
                    label=t("Passo a passo", "Step through")
                    look=Look::Bare
                    test_id="script-step"
                    on_click=move || show_after.run(0)
                />
            </div>
            {details}
        </div>
    }
}

/// A case after so many of its commands, with those of the cases that it goes on from.
fn run_of(report: &Report, index: usize, commands_run: usize) -> ScriptRun {
    let ListedCase { label, game_start, commands, .. } = &report.listed[index];
    ScriptRun {
        name: say(label),
        commands: report.commands[*game_start..commands.end].into(),
        done: commands.start - game_start + commands_run.min(commands.len()),
    }
}

#[component]
fn Explanation(failure: Failure, is_output: bool) -> impl IntoView {
    let Failure { line, written, actual, rules, .. } = failure;
    let ((first_label, first), (second_label, second)) = match is_output {
        false => ((t("O teste espera", "Expected"), written), (t("As regras dão", "Actual"), actual)),
        true => {
            ((t("As regras dão", "The rules give"), actual), (t("Seu programa", "Your program"), written))
        }
    };
    let rules = rules.into_iter().map(|rule| {
        view! {
            <div class="rule">
                <span class="code">
                    <Isolated text=format!("${}", rule.command) />
                </span>
                <span>{format!(" {}", say(&rule.text))}</span>
            </div>
        }
    });
    view! {
        <p class="strong">{tr!("Linha {line}", "Line {line}")}</p>
        <div class="difference">
            <span class="side">{first_label}</span>
            <MarkedLine line=first.clone() other=second.clone() />
            <span class="side">{second_label}</span>
            <MarkedLine line=second other=first />
        </div>
        {rules.collect_view()}
    }
}

/// A line, with what differs from the other marked.
#[component]
fn MarkedLine(line: Option<String>, other: Option<String>) -> impl IntoView {
    let Some(line) = line else {
        return Either::Left(view! { <span class="absent">{t("(nenhuma linha)", "(no line)")}</span> });
    };
    let other = other.unwrap_or_default();
    let Difference { before, differing, after } = Difference::of(&line, &other);
    let shown = |part: &str| visible(&part.chars().take(LINE_CHARS_SHOWN).collect::<String>());
    Either::Right(view! {
        <span class="line">
            <Isolated text=shown(before) />
            <mark>
                <Isolated text=shown(differing) />
            </mark>
            <Isolated text=shown(after) />
        </span>
    })
}
