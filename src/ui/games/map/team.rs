//! The six slots of the team, and the wild creature that could fill one.

use leptos::prelude::*;

use super::creature::Creature;
use super::forms::NewMemberForm;
use crate::domain::map::{MapGame, Pokemon};
use crate::shell::characters::isolated;
use crate::shell::games::map::MapCommand;
use crate::ui::components::{Button, Dialog, Icon};
use crate::ui::context::{DialogHandle, Dialogs, GameHandle, t, tr};
use crate::ui::platform::dom::focus_soon;

fn level_of(pokemon: &Pokemon) -> String {
    let level = pokemon.level();
    tr!("nível {level}", "level {level}")
}

#[component]
pub(super) fn Encounter(game: GameHandle<MapGame>) -> impl IntoView {
    let wild = Memo::new(move |_| game.state(|state| state.wild().cloned()));
    let size = Memo::new(move |_| {
        game.state(|state| (state.trainer().list().len(), state.trainer().pokemons().len()))
    });
    let is_full = move || size.get().0 == size.get().1;
    let full = || view! { <span class="full">{t("Equipe cheia", "Team full")}</span> };
    let count = move || {
        let (members, slots) = size.get();
        view! {
            <div class="team-count">
                <span>{tr!("Equipe: {members} de {slots}", "Team: {members} of {slots}")}</span>
                {is_full().then(full)}
            </div>
        }
    };
    let odds =
        |wild: &Pokemon| format!("{} · {}%", level_of(wild), (wild.catch_chance() * 100.0).round() as i32);
    // The button goes away with the creature, and the map takes the focus.
    let catch = move || {
        game.play(&MapCommand::Catch);
        if wild.read().is_none() {
            focus_soon(".map-frame [tabindex]");
        }
    };
    view! {
        <ShowLet some=wild fallback=count let:wild>
            <div class="encounter" data-object="wild" data-testid="encounter">
                <Creature name=wild.name() />
                <div class="grow">
                    <span class="strong">{wild.name().to_owned()}</span>
                    <Show when=move || !is_full() fallback=full>
                        <span>{odds(&wild)}</span>
                    </Show>
                </div>
                <Button
                    icon="net"
                    label=t("Capturar", "Catch")
                    primary=true
                    test_id="map-catch"
                    on_click=catch
                />
            </div>
        </ShowLet>
    }
}

#[component]
pub(super) fn Team(game: GameHandle<MapGame>) -> impl IntoView {
    let slots = game.state(|state| state.trainer().pokemons().len());
    view! { <div class="team">{(0..slots).map(|index| view! { <Slot game index /> }).collect_view()}</div> }
}

#[component]
fn Slot(game: GameHandle<MapGame>, index: usize) -> impl IntoView {
    let member =
        Memo::new(move |_| game.state(|state| state.trainer().pokemons().get(index).cloned().flatten()));
    let (portrait, form) = (DialogHandle::new(), DialogHandle::new());
    let vacancy = || {
        view! {
            <Icon name="plus" />
            <span class="unseen">{t("Vaga livre: adicionar", "Empty slot: add")}</span>
        }
    };
    let open = move |_| if member.read().is_some() { portrait.open() } else { form.open() };
    view! {
        <button
            type="button"
            class="member-card"
            class:empty=move || member.read().is_none()
            data-testid=format!("slot-{}", index + 1)
            data-object=format!("trainer/pokemons/{index}")
            on:click=open
        >
            <ShowLet some=member fallback=vacancy let:member>
                <Creature name=member.name() />
                <span class="strong">{member.name().to_owned()}</span>
                <span>{level_of(&member)}</span>
            </ShowLet>
        </button>
        <Dialog handle=portrait title=t("Na equipe", "On the team")>
            {move || member.get().map(|member| view! { <Portrait game number=index as i32 + 1 member /> })}
        </Dialog>
        <Dialog handle=form title=t("Adicionar à equipe", "Add to the team")>
            <NewMemberForm game />
        </Dialog>
    }
}

#[component]
fn Portrait(game: GameHandle<MapGame>, number: i32, member: Pokemon) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let release = move || {
        dialogs.close();
        game.play(&MapCommand::Release(number));
    };
    view! {
        <div class="portrait">
            <Creature name=member.name() />
            <p class="strong">{format!("{number}. {} · {}", isolated(member.name()), level_of(&member))}</p>
            <Button icon="cross" label=t("Soltar", "Release") test_id="map-release" on_click=release />
        </div>
    }
}
