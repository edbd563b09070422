//! A new battle.

use leptos::prelude::*;

use crate::domain::arena::{Arena, Team};
use crate::session::Event;
use crate::shell::Text;
use crate::shell::games::arena::ArenaCommand;
use crate::shell::games::arena_presets::PRESETS;
use crate::shell::games::arena_words::shown_name;
use crate::ui::components::{Button, Choice, Dialog, Form, Pick};
use crate::ui::context::{DialogHandle, GameHandle, say, t, tr};

#[component]
pub(super) fn NewBattle(game: GameHandle<Arena>) -> impl IntoView {
    let (handle, title) = (DialogHandle::new(), t("Batalha", "Battle"));
    view! {
        <Button
            icon="arena"
            label=title
            class="extra"
            test_id="arena-battle"
            on_click=move || handle.open()
        />
        <Dialog handle title>
            <NewBattleForm game />
        </Dialog>
    }
}

/// Someone in the arena, and the team that they are to join, if any.
#[derive(Clone)]
struct Recruit {
    name: String,
    team: RwSignal<Option<usize>>,
}

/// Those who still stand join the two teams in turn, until these are full.
fn recruits_in(arena: &Arena) -> Vec<Recruit> {
    let mut teams = [0, 1].into_iter().cycle().take(2 * Team::MAX_MEMBERS);
    let recruits = arena.fighters().iter().map(|fighter| Recruit {
        name: fighter.base().name().to_owned(),
        team: RwSignal::new(if fighter.life() > 0 { teams.next() } else { None }),
    });
    recruits.collect()
}

#[component]
fn NewBattleForm(game: GameHandle<Arena>) -> impl IntoView {
    // A place among the presets, or none for those in the arena.
    let preset = RwSignal::new(Some(0));
    let recruits = StoredValue::new(game.state(recruits_in));
    let computer = game.session.computer.get();
    let is_new = !computer.plays_any_side() && game.state(|arena| arena.battle().is_none());
    let is_computer = if is_new { [false, true] } else { computer.sides }.map(RwSignal::new);
    let members = move |team| {
        recruits
            .get_value()
            .into_iter()
            .filter(|one| one.team.get() == Some(team))
            .map(|one| one.name)
            .collect()
    };
    let promise = || {
        view! {
            <p class="tip">
                {t(
                    "Os seus personagens esperam fora da arena, e voltam com a vida cheia em “Sair”.",
                    "Your characters wait outside, and return at full life on “Leave”.",
                )}
            </p>
        }
    };
    let fight = move || {
        game.try_play(&match preset.get() {
            Some(index) => PRESETS[index].commands(),
            None => vec![ArenaCommand::Battle([members(0), members(1)])],
        })?;
        game.session.send(Event::Seat(is_computer.map(|side| side.get())));
        Ok::<(), Text>(())
    };
    view! {
        <Form action=t("Lutar", "Fight") on_submit=fight>
            <Choice label=t(
                "Elenco",
                "Cast",
            )>
                {PRESETS
                    .iter()
                    .enumerate()
                    .map(|(index, cast)| {
                        view! { <Pick of=preset value=Some(index) label=say(&cast.title) /> }
                    })
                    .collect_view()}
                <Pick of=preset value=None label=t("Quem está na arena", "Those in the arena") />
            </Choice>
            <Show when=move || { preset.get().is_none() } fallback=promise>
                {recruits
                    .get_value()
                    .into_iter()
                    .map(|recruit| view! { <TeamChoice recruit /> })
                    .collect_view()}
            </Show>
            <div class="row">
                <PlayerChoice number=1 is_computer=is_computer[0] />
                <PlayerChoice number=2 is_computer=is_computer[1] />
            </div>
        </Form>
    }
}

#[component]
fn TeamChoice(recruit: Recruit) -> impl IntoView {
    let Recruit { name, team } = recruit;
    view! {
        <Choice label=shown_name(&name)>
            <Pick of=team value=Some(0) label=t("Time 1", "Team 1") />
            <Pick of=team value=Some(1) label=t("Time 2", "Team 2") />
            <Pick of=team value=None label=t("Fora", "Out") />
        </Choice>
    }
}

#[component]
fn PlayerChoice(number: usize, is_computer: RwSignal<bool>) -> impl IntoView {
    view! {
        <Choice label=tr!("Time {number}", "Team {number}")>
            <Pick of=is_computer value=false label=t("Pessoa", "Person") />
            <Pick of=is_computer value=true label=t("Computador", "Computer") />
        </Choice>
    }
}
