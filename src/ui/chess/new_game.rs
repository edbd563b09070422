//! Who plays: two people, or one against the computer.

use leptos::prelude::*;

use super::computer;
use crate::domain::chess::{Color, Match};
use crate::opponent::Level;
use crate::shell::games::chess::ChessCommand;
use crate::ui::dialog;
use crate::ui::session::Table;
use crate::ui::settings::{COMPUTER_LEVEL, FLIPPED, t};
use crate::ui::widgets::{all, choice, field, form, group, live};

pub(super) fn level_name(level: Level) -> &'static str {
    [t("Iniciante", "Beginner"), t("Casual", "Casual"), t("Clube", "Club"), t("Máximo", "Top")]
        [level as usize]
}

pub(super) fn show(table: Table<Match>) {
    dialog::open(t("Nova partida", "New game"), move || {
        const SIDES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];
        let side = RwSignal::new(SIDES.iter().position(|&side| side == computer::color()).unwrap_or(0));
        let (level, start) = (RwSignal::new(computer::level() as usize), RwSignal::new(0));
        let names = [Color::White, Color::Black].map(|color| {
            RwSignal::new(table.state(|game| game.player(color).name().unwrap_or_default().to_owned()))
        });
        let fields = vec![
            choice(
                t("O computador joga", "The computer plays"),
                &[t("Não joga", "No side"), t("De pretas", "Black"), t("De brancas", "White")],
                side,
            ),
            live(move || {
                all((side.get() > 0).then(|| choice(t("Nível", "Level"), &Level::ALL.map(level_name), level)))
            }),
            choice(
                t("A partir de", "From"),
                &[t("Posição inicial", "The opening"), t("Como está", "Where it stands")],
                start,
            ),
            group(
                "row",
                vec![
                    field(t("Brancas (opcional)", "White (optional)"), "white", "text", names[0]),
                    field(t("Pretas (opcional)", "Black (optional)"), "black", "text", names[1]),
                ],
            ),
        ];
        form(fields, t("Jogar", "Play"), move || {
            let [white, black] = names
                .map(|name| Some(name.get_untracked().trim().to_owned()).filter(|name| !name.is_empty()));
            let players = (white.is_some() || black.is_some())
                .then(|| ChessCommand::Players(white.unwrap_or("?".into()), black.unwrap_or("?".into())));
            let init = (start.get_untracked() == 0).then_some(ChessCommand::Init(None));
            table.session.run_together(
                &init.into_iter().chain(players).map(|command| command.to_string()).collect::<Vec<_>>(),
            )?;
            let side = SIDES[side.get_untracked()];
            computer::play_as(side);
            COMPUTER_LEVEL.set(&level.get_untracked().to_string());
            if let Some(side) = side {
                FLIPPED.switch(side == Color::White);
            }
            Ok(())
        })
    });
}
