//! What this browser keeps of the marking: taking it elsewhere, erasing it, and being told when it keeps nothing.

use leptos::prelude::*;

use super::opening::replace;
use super::state::{Marking, use_marking};
use crate::grade::class::marks::Marks;
use crate::session::{Notice, Topic};
use crate::shell::Text;
use crate::ui::components::{Button, Dialog, FileButton, Icon, Look};
use crate::ui::context::{DialogHandle, t, tr};
use crate::ui::platform::files::TextFile;
use crate::ui::platform::host;
use crate::ui::workshop::words::{say_words, text_of};

#[component]
pub fn RecordsButton() -> impl IntoView {
    let (marking, handle, label) = (use_marking(), DialogHandle::new(), t("Dados", "Data"));
    view! {
        <Button icon="lock" label look=Look::Roomy test_id="mark-data" on_click=move || handle.open() />
        <Dialog handle title=label>
            <p>
                {t(
                    "As entregas e a sua correção (pesos, decisões e comentários) ficam só neste navegador; o Safari as apaga após sete dias sem visita. Um arquivo leva a correção para outro computador.",
                    "The submissions and your marks (weights, decisions and comments) stay in this browser alone; Safari erases them after seven days without a visit. A file takes the marks to another computer.",
                )}
            </p>
            <div class="row">
                <SaveButton />
                <FileButton
                    label=t("Abrir uma correção", "Open marks")
                    test_id="mark-import"
                    on_open=Callback::new(move |file| import(marking, &file))
                />
            </div>
            <p>
                {t(
                    "Em um computador compartilhado, apague ao terminar as entregas, decisões e comentários deste exercício, de todas as turmas.",
                    "On a shared computer, finish by erasing this exercise's submissions, decisions and comments, of every class.",
                )}
            </p>
            <div class="row">
                <Button
                    icon="cross"
                    label=t("Apagar os dados dos alunos", "Erase the students' data")
                    test_id="mark-erase"
                    on_click=move || erase(marking)
                />
            </div>
        </Dialog>
    }
}

#[component]
fn SaveButton() -> impl IntoView {
    let marking = use_marking();
    view! {
        <Button
            icon="save"
            label=t("Baixar a correção", "Download the marks")
            test_id="mark-export"
            on_click=move || marking.offer_marks(host::download)
        />
    }
}

fn import(marking: Marking, file: &TextFile) {
    marking.dialogs.close();
    match Marks::read(&file.text, &marking.rubric.read_value()) {
        Ok(opened) => {
            let before = marking.marks.get_untracked();
            marking.change(move |marks| marks.merge(&opened));
            let told =
                Text::new("A correção do arquivo foi juntada à sua.", "The file's marks have joined yours.");
            offer_undo(marking, told, move || {
                let before = before.clone();
                marking.change(move |marks| marks.clone_from(&before));
            });
        }
        Err(why) => marking.notices.post(Notice::not_opened(&file.name, &text_of(&why))),
    }
}

fn erase(marking: Marking) {
    marking.dialogs.close();
    let (before, seats) = (marking.marks.get_untracked(), marking.judges.seats.get_untracked());
    marking.change(Marks::forget_students);
    replace(marking, Vec::new());
    offer_undo(
        marking,
        Text::new("Os dados dos alunos foram apagados.", "The students' data is erased."),
        move || {
            let before = before.clone();
            marking.change(move |marks| marks.merge(&before));
            replace(marking, seats.iter().map(|seat| (*seat.submission).clone()).collect());
        },
    );
}

fn offer_undo(marking: Marking, told: Text, undo: impl Fn() + Send + Sync + 'static) {
    marking.notices.offer(Topic::Replaced, told, Text::new("Desfazer", "Undo"), undo);
}

/// It stays for as long as its cause does.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let marking = use_marking();
    let ledger = marking.ledger;
    let unreadable = Memo::new(move |_| ledger.read().unreadable().map(say_words));
    let told = move || match unreadable.get() {
        Some(why) => tr!(
            "A correção salva não abriu, e nada é salvo por cima dela. {why}",
            "The saved marks did not open, and nothing is saved over them. {why}"
        ),
        None => tr!(
            "O navegador não deixa salvar: o armazenamento está cheio ou bloqueado. A correção dura até fechar a aba.",
            "The browser will not save: storage is full or blocked. The marks last until the tab closes."
        ),
    };
    let set_aside = move || {
        let text = ledger.write().take_unreadable();
        text.inspect(|text| host::download(&marking.file_name("unreadable.json"), text));
    };
    view! {
        <Show when=move || ledger.read().has_unsaved() || unreadable.read().is_some()>
            <div class="notice" role="alert" data-testid="mark-unsaved">
                <Icon name="warning" />
                <span class="grow">{told}</span>
                <Show when=move || unreadable.read().is_some() fallback=SaveButton>
                    <Button
                        icon="save"
                        label=t("Baixá-la e recomeçar", "Download them and start over")
                        on_click=set_aside
                    />
                </Show>
            </div>
        </Show>
    }
}
