//! Who plays: two people, or one against the computer.

use leptos::prelude::*;

use super::engine::{self, level_name, side_of};
use crate::domain::chess::{Color, Match};
use crate::opponent::Level;
use crate::session::Event;
use crate::shell::Text;
use crate::shell::games::chess::ChessCommand;
use crate::ui::components::{Button, Choice, Dialog, Form, Look, Pick, TextField};
use crate::ui::context::{DialogHandle, GameHandle, t, use_settings};

const COLORS: [Color; 2] = [Color::White, Color::Black];

#[component]
pub(super) fn NewGame(game: GameHandle<Match>) -> impl IntoView {
    let handle = DialogHandle::new();
    view! {
        <Button
            icon="robot"
            label=t("Jogar contra…", "Play against…")
            look=Look::Roomy
            primary=true
            test_id="chess-new"
            on_click=move || handle.open()
        />
        <Dialog handle title=t("Nova partida", "New game")>
            <NewGameForm game />
        </Dialog>
    }
}

#[component]
fn NewGameForm(game: GameHandle<Match>) -> impl IntoView {
    let settings = use_settings();
    let computer =
        RwSignal::new(COLORS.into_iter().find(|&color| game.session.computer.get().sides[side_of(color)]));
    let (level, is_from_opening) = (RwSignal::new(engine::level(settings)), RwSignal::new(true));
    let present =
        game.state(|state| COLORS.map(|color| state.player(color).name().unwrap_or_default().to_owned()));
    let names = present.clone().map(RwSignal::new);
    let is_human = move |color| computer.get() != Some(color);
    let play = move || {
        // The computer takes over a side, and not the name of whoever played it.
        let typed = COLORS.map(|color| {
            if is_human(color) { names[side_of(color)].read().trim().to_owned() } else { String::new() }
        });
        let needs_names = typed != if is_from_opening.get() { Default::default() } else { present.clone() };
        let [white, black] = typed.map(|name| if name.is_empty() { "?".to_owned() } else { name });
        let commands = [
            is_from_opening.get().then_some(ChessCommand::Init(None)),
            needs_names.then_some(ChessCommand::Players(white, black)),
        ];
        game.try_play(&commands.into_iter().flatten().collect::<Vec<_>>())?;
        game.session.send(Event::Seat(COLORS.map(|color| computer.get() == Some(color))));
        settings.chess_level.set(level.get() as i32);
        if let Some(color) = computer.get() {
            settings.board_flipped.set(color == Color::White);
        }
        Ok::<(), Text>(())
    };
    view! {
        <Form action=t("Jogar", "Play") on_submit=play>
            <Choice label=t("O computador joga", "The computer plays")>
                <Pick of=computer value=None label=t("Não joga", "No side") />
                <Pick of=computer value=Some(Color::Black) label=t("De pretas", "Black") />
                <Pick of=computer value=Some(Color::White) label=t("De brancas", "White") />
            </Choice>
            <Show when=move || computer.get().is_some()>
                <Choice label=t(
                    "Nível",
                    "Level",
                )>
                    {Level::ALL
                        .into_iter()
                        .map(|value| view! { <Pick of=level value label=level_name(value) /> })
                        .collect_view()}
                </Choice>
            </Show>
            <Choice label=t("A partir de", "From")>
                <Pick of=is_from_opening value=true label=t("Posição inicial", "The opening") />
                <Pick of=is_from_opening value=false label=t("Como está", "Where it stands") />
            </Choice>
            <div class="row">
                <Show when=move || is_human(Color::White)>
                    <TextField
                        label=t("Brancas (opcional)", "White (optional)")
                        name="white"
                        value=names[0]
                    />
                </Show>
                <Show when=move || is_human(Color::Black)>
                    <TextField label=t("Pretas (opcional)", "Black (optional)") name="black" value=names[1] />
                </Show>
            </div>
        </Form>
    }
}
