//! What a match seldom needs.

use leptos::prelude::*;

use super::editor::PositionEditor;
use super::engine::Engine;
use super::pgn::{PgnDialog, PgnImport};
use crate::shell::games::chess::ChessCommand;
use crate::ui::components::{Button, Dialog, Look};
use crate::ui::context::{DialogHandle, Dialogs, t};

#[component]
pub(super) fn Menu(engine: Engine, import: PgnImport) -> impl IntoView {
    let (game, dialogs): (_, Dialogs) = (engine.game, expect_context());
    let (menu, editor) = (DialogHandle::new(), DialogHandle::new());
    // Drawing and resigning are the act of the side to move.
    let is_out_of_turn =
        Memo::new(move |_| game.state(|state| state.ending().is_some()) || engine.turn.get().is_some());
    let offer_draw = move || {
        dialogs.close();
        engine.offer_draw();
    };
    let resign = move || {
        dialogs.close();
        game.play(&ChessCommand::Resign);
    };
    view! {
        <Button
            icon="more"
            label=t("Mais opções", "More options")
            look=Look::Bare
            test_id="chess-menu"
            on_click=move || menu.open()
        />
        <Dialog handle=menu title=t("Mais opções", "More options")>
            <Button
                icon="pencil"
                label=t("Montar uma posição (FEN)", "Set up a position (FEN)")
                test_id="chess-position"
                on_click=move || editor.open()
            />
            <Button
                icon="open"
                label=t("Importar ou exportar (PGN)", "Import or export (PGN)")
                test_id="chess-pgn"
                on_click=move || import.open(None)
            />
            <Button
                icon="draw"
                label=t("Empatar", "Draw")
                test_id="chess-draw"
                disabled=is_out_of_turn
                on_click=offer_draw
            />
            <Button
                icon="flag"
                label=t("Abandonar", "Resign")
                test_id="chess-resign"
                disabled=is_out_of_turn
                on_click=resign
            />
        </Dialog>
        <PositionEditor game handle=editor />
        <PgnDialog game import />
    }
}
