//! A new map, and a new member of the team.

use leptos::prelude::*;

use crate::domain::map::{MapGame, Pokemon};
use crate::session::Event;
use crate::ui::components::{Button, Dialog, Form, Prose, TextField, command_line};
use crate::ui::context::{DialogHandle, GameHandle, t};

#[component]
pub(super) fn NewMap(game: GameHandle<MapGame>) -> impl IntoView {
    let (handle, title) = (DialogHandle::new(), t("Novo mapa", "New map"));
    view! {
        <Button icon="plus" label=title class="extra" test_id="map-new" on_click=move || handle.open() />
        <Dialog handle title>
            <NewMapForm game />
        </Dialog>
    }
}

#[component]
fn NewMapForm(game: GameHandle<MapGame>) -> impl IntoView {
    let present = game.state(|state| {
        [state.trainer().name().to_owned(), state.map().width().to_string(), state.map().height().to_string()]
    });
    let [name, width, height] = present.map(RwSignal::new);
    let seed = RwSignal::new(((js_sys::Math::random() * 1000.0) as i32).to_string());
    let create = move || {
        let seed = Some(seed).filter(|seed| !seed.read().trim().is_empty());
        game.session
            .try_send(Event::Play(vec![command_line("init", [name, width, height].into_iter().chain(seed))]))
    };
    view! {
        <Form action=t("Criar", "Create") on_submit=create>
            <TextField label=t("Treinador", "Trainer") name="name" value=name />
            <div class="row">
                <TextField label=t("Largura (x)", "Width (x)") name="width" mode="numeric" value=width />
                <TextField label=t("Altura (y)", "Height (y)") name="height" mode="numeric" value=height />
                <TextField label=t("Semente", "Seed") name="seed" value=seed />
            </div>
            <Prose text=t(
                "Em Java, `new Random(semente)` sorteia a mesma grama. Sem semente, não há grama.",
                "In Java, `new Random(seed)` draws the same grass. With no seed, there is no grass.",
            ) />
        </Form>
    }
}

#[component]
pub(super) fn NewMemberForm(game: GameHandle<MapGame>) -> impl IntoView {
    let species = Pokemon::SPECIES[game.state(|state| state.trainer().list().len()) % Pokemon::SPECIES.len()];
    let [name, level] = [species, "5"].map(|text| RwSignal::new(text.to_owned()));
    let add = move || game.session.try_send(Event::Play(vec![command_line("add", [name, level])]));
    view! {
        <Form action=t("Adicionar", "Add") on_submit=add>
            <div class="row">
                <TextField label=t("Nome", "Name") name="name" value=name />
                <TextField label=t("Nível", "Level") name="level" mode="numeric" value=level />
            </div>
        </Form>
    }
}
