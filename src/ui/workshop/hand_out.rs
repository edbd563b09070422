//! The ways in which an exercise reaches a class. None of them holds its solution.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::bridge;
use super::engine::Engine;
use super::uploads::download_base64;
use crate::authoring::protocol::{Description, Question};
use crate::exercise::{Exercise, format};
use crate::session::{Address, Page};
use crate::shell::script::{Example, Format};
use crate::shell::{Text, text};
use crate::ui::components::{Button, ErrorLine, LinkField, PublicAddressForm, RoomCode, SCANNABLE_BYTES};
use crate::ui::context::{say, t, use_settings};
use crate::ui::platform::address::is_local;
use crate::ui::platform::{answers, host};

/// What the densest QR code holds.
const QR_BYTES: usize = 2_953;

#[component]
pub fn HandOut(exercise: Exercise, #[prop(optional)] is_published: bool) -> impl IntoView {
    let (has_extras, offers_extras, exercise) =
        (RwSignal::new(false), !exercise.extras.is_empty(), StoredValue::new(exercise));
    let handout = Memo::new(move |_| exercise.get_value().handout(has_extras.get()));
    let link = move || {
        let address = match is_published && !has_extras.get() {
            true => Ok(Address::Exercise(handout.read().name.clone(), Page::Work(None))),
            false => format::write_link(&handout.read()).map(Address::Handout),
        };
        match address {
            // A variant's solution is much like our own answer.
            Ok(address) => {
                view! { <Link address withholds=handout.read().exam.rules.is_some() /> }.into_any()
            }
            Err(why) => view! { <p class="hint">{say(&why)}</p> }.into_any(),
        }
    };
    let has_tests = move || !handout.read().exam.tests.is_empty();
    view! {
        <div class="stack hand-out" data-testid="hand-out">
            <div class="row" hidden=!offers_extras>
                <Button
                    icon="plus"
                    label=t("Com os casos extras", "With the extra cases")
                    test_id="handout-extras"
                    pressed=has_extras
                    on_click=move || has_extras.set(!has_extras.get())
                />
            </div>
            <h2 class="heading">{t("Em arquivo, sem a solução", "As a file, without the solution")}</h2>
            <div class="row">
                <Download label="Zip" test_id="handout-zip" exercise=handout save=save_zip />
                <Download
                    label=t("Página para pendrive", "A page for a USB stick")
                    test_id="handout-page"
                    exercise=handout
                    save=save_page
                />
                <Show when=has_tests>
                    <Download
                        label="tko"
                        test_id="handout-tko"
                        exercise=handout
                        save=|exercise| save_tests(exercise, Format::Toml)
                    />
                    <Download
                        label="Moodle VPL"
                        test_id="handout-vpl"
                        exercise=handout
                        save=|exercise| save_tests(exercise, Format::Vpl)
                    />
                </Show>
            </div>
            <h2 class="heading">{t("Por link, sem a solução", "By link, without the solution")}</h2>
            {link}
            <Show when=is_local>
                <PublicAddressForm />
            </Show>
        </div>
    }
}

#[component]
fn Link(address: Address, withholds: bool) -> impl IntoView {
    let public_address = use_settings().public_address;
    move || {
        let url = answers::link(&public_address.read(), &address, withholds);
        let caveat = match url.len() {
            _ if is_local() && public_address.read().is_empty() => Err(t(
                "Esta página roda do disco ou de localhost, então o link só abre neste computador. Informe abaixo um endereço público para ter o QR code.",
                "This page runs from disk or from localhost, so the link opens on this computer alone. Give a public address below to get the QR code.",
            )),
            length if length <= SCANNABLE_BYTES => Ok(""),
            length if length <= QR_BYTES => Ok(t(
                "Este QR code é denso: só lê de perto.",
                "This QR code is dense: it scans only from near.",
            )),
            _ => Err(t(
                "É longo demais para um QR code. Envie o link, ou publique o exercício em exercises/.",
                "It is too long for a QR code. Send the link, or publish the exercise in exercises/.",
            )),
        };
        view! {
            <LinkField url=url.clone() />
            <p class="tip">{caveat.unwrap_or_else(|why| why)}</p>
            {caveat.is_ok().then(|| view! { <RoomCode url /> })}
        }
    }
}

/// A button that makes a file of an exercise, and says what went wrong.
#[component]
pub fn Download<Saving: Future<Output = Result<(), Text>> + 'static>(
    label: &'static str,
    test_id: &'static str,
    #[prop(into)] exercise: Signal<Exercise>,
    save: fn(Exercise) -> Saving,
) -> impl IntoView {
    let (error, is_busy) = (RwSignal::new(Text::default()), RwSignal::new(false));
    let start = move || {
        let saving = save(exercise.get_untracked());
        is_busy.set(true);
        spawn_local(async move {
            error.try_set(saving.await.err().unwrap_or_default());
            is_busy.try_set(false);
        });
    };
    view! {
        <Button icon="save" label test_id disabled=is_busy on_click=start />
        <ErrorLine error />
    }
}

pub async fn save_zip(exercise: Exercise) -> Result<(), Text> {
    let base64: String = Engine::PACKER.answer(&Question::Pack(format::write_folder(&exercise))).await?;
    let mark = if exercise.solution.is_empty() { "" } else { t("-com-solucao", "-with-solution") };
    download_base64(&format!("{}{mark}.zip", exercise.name), &base64);
    Ok(())
}

async fn save_page(exercise: Exercise) -> Result<(), Text> {
    let files = serde_json::to_string(&format::write_folder(&exercise)).unwrap_or_default();
    let start = Address::Exercise(exercise.name.clone(), Page::Work(None)).to_string();
    let page =
        JsFuture::from(bridge::single_page(&files, &start)).await.ok().and_then(|page| page.as_string());
    let failed = Text::new(
        "Faltam partes do Fliperama para montar a página. Na primeira vez, isso precisa de conexão.",
        "Parts of Fliperama are missing to make the page. The first time, that needs a connection.",
    );
    host::download(&format!("{}.html", exercise.name), &page.ok_or(failed)?);
    Ok(())
}

async fn save_tests(exercise: Exercise, format: Format) -> Result<(), Text> {
    let description: Description = Engine::PACKER.answer(&Question::Describe(Box::new(exercise))).await?;
    let examples = description.overview.examples;
    if let Some(Example { name, .. }) = examples.iter().find(|example| example.output.is_empty()) {
        return Err(text!(
            "O caso “{name}” não tem uma saída exata. Faça uma variante, e refaça as saídas com uma solução.",
            "The case “{name}” has no exact output. Make a variant, and make the outputs again from a solution."
        ));
    } else if let Some(why) =
        examples.iter().filter(|_| format == Format::Vpl).find_map(Example::unfit_for_vpl)
    {
        return Err(why);
    }
    let text: String = examples.iter().map(|example| example.written_as(format)).collect();
    host::download(format.graders_name().unwrap_or_default(), &text);
    Ok(())
}
