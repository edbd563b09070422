//! Making a character, and changing or removing one.

use leptos::prelude::*;

use super::turn_controller::TurnController;
use crate::domain::arena::Arena;
use crate::session::Event;
use crate::shell::Words;
use crate::shell::games::arena::{ArenaCommand, Class, extra_of, name_at};
use crate::shell::games::arena_words::shown_name;
use crate::ui::components::{Button, Choice, Dialog, Form, Keyed, Look, Pick, TextField, command_line};
use crate::ui::context::{DialogHandle, Dialogs, GameHandle, t, tr, use_session};

/// Life, attack, defense, and magic or a shield.
const USUAL_POINTS: [i64; 4] = [100, 20, 8, 10];

#[component]
pub(super) fn NewCharacter() -> impl IntoView {
    let (handle, action) = (DialogHandle::new(), t("Criar", "Create"));
    view! {
        <Button icon="plus" label=action class="extra" test_id="arena-new" on_click=move || handle.open() />
        <Dialog handle title=t("Novo personagem", "New character")>
            <CharacterForm action command="add" class=Class::Character name="" points=USUAL_POINTS />
        </Dialog>
    }
}

#[component]
pub(super) fn EditCharacter(turns: TurnController) -> impl IntoView {
    let (handle, title, game) = (DialogHandle::new(), t("Editar ou remover", "Edit or remove"), turns.game);
    let is_empty = move || game.state(|arena| arena.fighters().is_empty());
    view! {
        <Button
            icon="pencil"
            label=title
            look=Look::Bare
            class="extra"
            test_id="arena-edit"
            disabled=is_empty
            on_click=move || handle.open()
        />
        <Dialog handle title>
            <Editor game first=untrack(|| turns.actor()).unwrap_or(0) />
        </Dialog>
    }
}

#[component]
fn Editor(game: GameHandle<Arena>, first: usize) -> impl IntoView {
    let place = RwSignal::new(first);
    let names: Vec<String> = game
        .state(|arena| (0..arena.fighters().len()).map(|place| shown_name(&name_at(arena, place))).collect());
    view! {
        <Choice label=t(
            "Personagem",
            "Character",
        )>
            {names
                .into_iter()
                .enumerate()
                .map(|(value, label)| view! { <Pick of=place value label /> })
                .collect_view()}
        </Choice>
        <Keyed by=move || Some(place.get() as u64)>
            <Changes game place=place.get_untracked() />
        </Keyed>
    }
}

#[component]
fn Changes(game: GameHandle<Arena>, place: usize) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let arena = game.state(Arena::clone);
    let (fighter, name) = (arena.fighters().get(place)?.as_ref(), name_at(&arena, place));
    let (base, extra) = (fighter.base(), extra_of(fighter).unwrap_or(USUAL_POINTS[3]));
    let points = [*arena.starting_lives().get(place)?, base.attack_points(), base.defense_points(), extra];
    let shown = shown_name(&name);
    let (label, removal) = (tr!("Remover {shown}", "Remove {shown}"), ArenaCommand::Remove(name.clone()));
    let remove = move || {
        dialogs.close();
        game.play(&removal);
    };
    Some(view! {
        <CharacterForm
            action=t("Salvar, com a vida cheia", "Save, at full life")
            command=format!("edit {}", Words::quote(&name))
            class=Class::of(fighter)
            name
            points
        />
        <Button icon="cross" label test_id="arena-remove" on_click=remove />
    })
}

#[component]
fn CharacterForm(
    action: &'static str,
    /// What comes before the class and the fields.
    #[prop(into)]
    command: String,
    class: Class,
    #[prop(into)] name: String,
    points: [i64; 4],
) -> impl IntoView {
    let session = use_session();
    let (class, name) = (RwSignal::new(class), RwSignal::new(name));
    let [life, attack, defense, extra] = points.map(|amount| RwSignal::new(amount.to_string()));
    let extra_label = move || match class.get() {
        Class::Mage => Some(t("Magia", "Magic")),
        Class::Warrior => Some(t("Escudo", "Shield")),
        Class::Character | Class::Thief => None,
    };
    let send = move || {
        let values =
            [name, life, attack, defense].into_iter().chain(class.get().has_extra().then_some(extra));
        session
            .try_send(Event::Play(vec![command_line(&format!("{command} {}", class.get().word()), values)]))
    };
    view! {
        <Form action on_submit=send>
            <Choice label=t("Classe", "Class")>
                <Pick of=class value=Class::Character label="Character" />
                <Pick of=class value=Class::Thief label="Thief" />
                <Pick of=class value=Class::Mage label="Mage" />
                <Pick of=class value=Class::Warrior label="Warrior" />
            </Choice>
            <TextField label=t("Nome", "Name") name="name" value=name />
            <div class="row">
                <TextField label=t("Vida", "Life") name="life" mode="numeric" value=life />
                <TextField label=t("Ataque", "Attack") name="attack" mode="numeric" value=attack />
                <TextField label=t("Defesa", "Defense") name="defense" mode="numeric" value=defense />
                <ShowLet some=extra_label let:label>
                    <TextField label name="extra" mode="numeric" value=extra />
                </ShowLet>
            </div>
        </Form>
    }
}
