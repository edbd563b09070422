//! What is done to files now and then: renaming, deleting, downloading, starting over and going back.

use leptos::prelude::*;

use super::opening::{OpenButton, Opening, download_zip};
use super::starters;
use super::state::use_workshop;
use crate::editing::project::{EARLIER_KEPT, Project, Version, format};
use crate::shell::{Text, text};
use crate::ui::components::{Button, Dialog, Form, Look, TextField};
use crate::ui::context::{DialogHandle, Dialogs, Notices, t, tr};
use crate::ui::platform::host;

/// How many of an earlier program's files are named.
const NAMED_FILES: usize = 3;

#[component]
pub fn FilesButton() -> impl IntoView {
    let (workshop, notices, dialogs): (_, Notices, Dialogs) =
        (use_workshop(), expect_context(), expect_context());
    let handle = DialogHandle::new();
    let download = move || {
        dialogs.close();
        let files = workshop.project.get_untracked().in_package_folders().files;
        download_zip(workshop.saving.file_name(".zip"), files, notices);
    };
    let about = t(
        "O programa é salvo neste navegador a cada tecla; o Safari o apaga após sete dias sem visita. Um zip o leva para outro lugar.",
        "The program is saved in this browser at each key; Safari erases it after seven days without a visit. A zip takes it elsewhere.",
    );
    view! {
        <Button
            icon="save"
            label=t("Arquivos", "Files")
            look=Look::Roomy
            test_id="code-menu"
            on_click=move || handle.open()
        />
        <Dialog handle title=t("Arquivos", "Files")>
            <p>{about}</p>
            <div class="row">
                <Button
                    icon="save"
                    label=t("Baixar um zip", "Download a zip")
                    primary=true
                    test_id="code-zip"
                    on_click=download
                />
                <OpenButton
                    label=t("Abrir uma pasta", "Open a folder")
                    test_id="code-folder"
                    opening=Opening::Folder
                />
                <OpenButton
                    label=t("Acrescentar arquivos", "Add files")
                    test_id="code-add"
                    opening=Opening::Add
                />
            </div>
            <OpenFile />
            <h3 class="heading">{t("Recomeçar", "Start over")}</h3>
            <div class="row">
                {workshop
                    .assignment
                    .starter()
                    .map(|project| {
                        view! {
                            <StartOver
                                label=t("Do código inicial", "From the starter")
                                test_id="code-reset"
                                project
                            />
                        }
                    })}
                <StartOver label=t("Em Java", "In Java") test_id="code-java" project=starters::java() />
                <StartOver
                    label=t("Em JavaScript", "In JavaScript")
                    test_id="code-javascript"
                    project=starters::javascript()
                />
            </div>
            <EarlierPrograms />
        </Dialog>
    }
}

#[component]
fn OpenFile() -> impl IntoView {
    let (workshop, dialogs): (_, Dialogs) = (use_workshop(), expect_context());
    let path = StoredValue::new(workshop.open_path.get_untracked());
    let name = RwSignal::new(path.get_value());
    let rename = move || {
        let old = path.get_value();
        let new = workshop.saving.edit(|project| project.rename(&old, &name.read_untracked()))?;
        workshop
            .breakpoints
            .write()
            .iter_mut()
            .filter(|place| place.path == old)
            .for_each(|place| place.path.clone_from(&new));
        workshop.open_file(&new);
        Ok::<(), Text>(())
    };
    let delete = move || {
        let (path, mut project) = (path.get_value(), workshop.project.get_untracked());
        project.remove(&path);
        workshop.breakpoints.write().retain(|place| place.path != path);
        workshop.saving.replace(project, text!("{path} foi excluído.", "{path} was deleted."));
        dialogs.close();
    };
    view! {
        <h3 class="heading">{t("O arquivo aberto", "The open file")}</h3>
        <div class="open-file">
            <Form action=t("Renomear", "Rename") on_submit=rename>
                <TextField label=t("Nome", "Name") name="file-name" value=name />
            </Form>
            <Button
                icon="cross"
                label=t("Excluir", "Delete")
                test_id="code-delete"
                disabled=move || workshop.project.read().files.len() == 1
                on_click=delete
            />
        </div>
    }
}

#[component]
fn StartOver(label: &'static str, test_id: &'static str, project: Project) -> impl IntoView {
    let (workshop, dialogs): (_, Dialogs) = (use_workshop(), expect_context());
    let start_over = move || {
        workshop.take_up(project.clone(), &Text::new("Programa novo.", "A new program."));
        dialogs.close();
    };
    view! { <Button icon="restart" label test_id on_click=start_over /> }
}

#[component]
fn EarlierPrograms() -> impl IntoView {
    let saving = use_workshop().saving;
    let versions = Memo::new(move |_| saving.workspace.read().earlier());
    view! {
        <Show when=move || !versions.read().is_empty()>
            <h3 class="heading">
                {tr!("Programas anteriores (até {EARLIER_KEPT})", "Earlier programs (up to {EARLIER_KEPT})")}
            </h3>
            {move || {
                versions.get().into_iter().map(|version| view! { <EarlierProgram version /> }).collect_view()
            }}
        </Show>
    }
}

#[component]
fn EarlierProgram(version: Version) -> impl IntoView {
    let (workshop, dialogs): (_, Dialogs) = (use_workshop(), expect_context());
    let (label, version, is_confirming) =
        (describe(&version), StoredValue::new(version), RwSignal::new(false));
    let open = move || {
        let text = version.get_value().text;
        match format::read(&text) {
            Ok(project) => workshop
                .take_up(project, &Text::new("Um programa anterior voltou.", "An earlier program is back.")),
            Err(_) => host::download(&workshop.saving.file_name(".json"), &text),
        }
        dialogs.close();
    };
    let forget = move || workshop.saving.change(|workspace| workspace.forget(&version.read_value()));
    let ask = move || {
        view! {
            <Button
                icon="cross"
                label=t("Excluir", "Delete")
                look=Look::Bare
                test_id="earlier-delete"
                on_click=move || is_confirming.set(true)
            />
        }
    };
    view! {
        <div class="row">
            <Button icon="undo" label class="grow" test_id="earlier-program" on_click=open />
            <Show when=move || is_confirming.get() fallback=ask>
                <Button
                    label=t("Excluir de vez", "Delete for good")
                    test_id="earlier-confirm"
                    on_click=forget
                />
            </Show>
        </div>
    }
}

fn describe(version: &Version) -> String {
    let Ok(Project { files, .. }) = format::read(&version.text) else {
        return t("Baixar um que não abre aqui", "Download one that does not open here").to_owned();
    };
    let names = files.iter().take(NAMED_FILES).filter_map(|file| file.path.rsplit('/').next());
    let names = names.chain((files.len() > NAMED_FILES).then_some("…")).collect::<Vec<_>>().join(", ");
    let lines: usize = files.iter().map(|file| file.text.lines().count()).sum();
    let origin = if version.is_from_link { t(", de um link", ", from a link") } else { "" };
    tr!("{names} (linhas: {lines}{origin})", "{names} (lines: {lines}{origin})")
}
