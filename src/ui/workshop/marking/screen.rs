use leptos::ev;
use leptos::prelude::*;

use super::exports::Exports;
use super::opening::{self, ClassInputs};
use super::records::{RecordsButton, StorageWarning};
use super::state::{Marking, use_marking};
use super::student::StudentDialog;
use super::summary::Summary;
use super::table::Table;
use super::weights::WeightsButton;
use crate::session::Topic;
use crate::ui::components::{Icon, Keyed, Translated};
use crate::ui::context::{DialogHandle, t};
use crate::ui::platform::dom::on_window;
use crate::ui::screen::NoticeList;
use crate::ui::workshop::uploads::dropped_files;
use crate::ui::workshop::words::say_words;

#[component]
pub fn MarkScreen(marking: Marking) -> impl IntoView {
    provide_context(marking);
    opening::restore(marking);
    let handle = DialogHandle::new();
    // Back from a student's program, the teacher goes on with that student.
    if marking.workshop.loan.write().take().is_some() {
        handle.open();
    }
    on_window(ev::drop, move |event| {
        if let Some(transfer) = dropped_files(&event) {
            marking.dialogs.close();
            opening::open(marking, &transfer);
        }
    });
    on_cleanup(move || marking.notices.dismiss(Topic::Browser));
    let judges = marking.judges;
    let class = Memo::new(move |_| Some(judges.serial.get()).filter(|_| !judges.seats.read().is_empty()));

    view! {
        <Translated>
            <NoticeList test_id="mark-notices" />
            <main class="marking">
                <Head />
                <StorageWarning />
                <Progress />
                <Show when=move || class.get().is_none()>
                    <Welcome />
                </Show>
                <Keyed by=class>
                    <div class="row mark-tools">
                        <ClassInputs />
                        <span class="grow" />
                        <Exports />
                    </div>
                    <Summary />
                    <Table handle />
                    <StudentDialog handle />
                </Keyed>
            </main>
        </Translated>
    }
}

#[component]
fn Head() -> impl IntoView {
    let marking = use_marking();
    let back = t("Voltar ao exercício", "Back to the exercise");
    view! {
        <div class="row mark-head">
            <a class="button bare" href=marking.workshop.assignment.home().to_string() title=back>
                <Icon name="left" />
                <span>{back}</span>
            </a>
            <h1 class="grow">
                {t("Corrigir uma turma", "Mark a class")} " "
                <small>{say_words(&marking.rubric.read_value().title)}</small>
            </h1>
            <WeightsButton />
            <RecordsButton />
        </div>
    }
}

#[component]
fn Progress() -> impl IntoView {
    let marking @ Marking { judges, is_reading, .. } = use_marking();
    let progress = Memo::new(move |_| judges.progress());
    let told = move || match progress.get() {
        _ if is_reading.get() => t("Lendo os arquivos…", "Reading the files…").to_owned(),
        (done, all) => format!("{} {done}/{all}", t("Corrigindo", "Marking")),
    };
    view! {
        <Show when=move || marking.is_busy()>
            <label class="mark-progress" data-testid="mark-progress">
                {told}
                <progress
                    max=move || progress.get().1.max(1)
                    value=move || (!is_reading.get()).then(|| progress.get().0)
                />
            </label>
        </Show>
    }
}

#[component]
fn Welcome() -> impl IntoView {
    view! {
        <section class="mark-welcome">
            <Icon name="class" />
            <h2>{t("Solte aqui as entregas da turma", "Drop the class's submissions here")}</h2>
            <p>
                {t(
                    "O zip de “baixar todos os envios” do Moodle (Tarefa ou VPL), uma pasta com uma pasta por aluno, ou um zip de zips.",
                    "Moodle's “download all submissions” zip (Assignment or VPL), a folder with a folder for each student, or a zip of zips.",
                )}
            </p>
            <div class="row">
                <ClassInputs />
            </div>
            <p class="tip">
                {t(
                    "Nada sai deste navegador, e funciona sem conexão.",
                    "Nothing leaves this browser, and it works offline.",
                )}
            </p>
        </section>
    }
}
