use leptos::prelude::*;

use crate::domain::pet::{Edition, Pet};
use crate::session::Event;
use crate::ui::components::{Button, Choice, Dialog, Form, Pick, TextField, command_line};
use crate::ui::context::{DialogHandle, t, use_session};

/// Offered when the present pet has no satiety.
const USUAL_SATIETY: i32 = 10;

#[component]
pub(super) fn NewPet(pet: Memo<Pet>) -> impl IntoView {
    let (handle, title) = (DialogHandle::new(), t("Novo pet", "New pet"));
    view! {
        <Button
            icon="plus"
            label=title
            class="corner extra"
            test_id="pet-new"
            on_click=move || handle.open()
        />
        <Dialog handle title>
            <NewPetForm like=pet.get_untracked() />
        </Dialog>
    }
}

#[component]
fn NewPetForm(like: Pet) -> impl IntoView {
    let session = use_session();
    let edition = RwSignal::new(like.edition());
    let has_three = move || edition.get() == Edition::ThreeGauges;
    let maxima = [
        like.energy_max(),
        if has_three() { like.satiety_max() } else { USUAL_SATIETY },
        like.cleanliness_max(),
    ];
    let [energy, satiety, cleanliness] = maxima.map(|maximum| RwSignal::new(maximum.to_string()));
    let create = move || {
        let values = [Some(energy), has_three().then_some(satiety), Some(cleanliness)];
        session.try_send(Event::Play(vec![command_line("init", values.into_iter().flatten())]))
    };
    view! {
        <Form action=t("Criar", "Create") on_submit=create>
            <Choice label=t("Edição do exercício", "Edition of the exercise")>
                <Pick of=edition value=Edition::ThreeGauges label=t("Três níveis", "Three gauges") />
                <Pick of=edition value=Edition::TwoGauges label=t("Dois níveis", "Two gauges") />
            </Choice>
            <div class="row">
                <TextField
                    label=t("Energia máxima", "Maximum energy")
                    name="energy"
                    mode="numeric"
                    value=energy
                />
                <Show when=has_three>
                    <TextField
                        label=t("Saciedade máxima", "Maximum satiety")
                        name="satiety"
                        mode="numeric"
                        value=satiety
                    />
                </Show>
                <TextField
                    label=t("Limpeza máxima", "Maximum cleanliness")
                    name="cleanliness"
                    mode="numeric"
                    value=cleanliness
                />
            </div>
        </Form>
    }
}
