//! A new map, and a new member of the team.

use leptos::prelude::*;

use crate::domain::map::{MapGame, Pokemon};
use crate::ui::dialog;
use crate::ui::session::Table;
use crate::ui::settings::t;
use crate::ui::widgets::{field, form, group, line_of, prose};

pub(super) fn new_map(table: Table<MapGame>) {
    dialog::open(t("Novo mapa", "New map"), move || {
        let present = table.state(|game| {
            [
                game.trainer().name().to_owned(),
                game.map().width().to_string(),
                game.map().height().to_string(),
            ]
        });
        let [name, width, height] = present.map(RwSignal::new);
        let seed = RwSignal::new(((js_sys::Math::random() * 1000.0) as i32).to_string());
        let fields = vec![
            field(t("Treinador", "Trainer"), "name", "text", name),
            group(
                "row",
                vec![
                    field(t("Largura (x)", "Width (x)"), "width", "numeric", width),
                    field(t("Altura (y)", "Height (y)"), "height", "numeric", height),
                    field(t("Semente", "Seed"), "seed", "text", seed),
                ],
            ),
            prose(
                "tip",
                t(
                    "Em Java, `new Random(semente)` sorteia a mesma grama. Sem semente, não há grama.",
                    "In Java, `new Random(seed)` draws the same grass. With no seed, there is no grass.",
                ),
            ),
        ];
        form(fields, t("Criar", "Create"), move || {
            let seed = Some(seed).filter(|seed| !seed.read_untracked().trim().is_empty());
            table.session.run_together(&[line_of("init", [name, width, height].into_iter().chain(seed))])
        })
    });
}

pub(super) fn add_pokemon(table: Table<MapGame>) {
    dialog::open(t("Adicionar à equipe", "Add to the team"), move || {
        let species =
            Pokemon::SPECIES[table.state(|game| game.trainer().list().len()) % Pokemon::SPECIES.len()];
        let [name, level] = [species, "5"].map(|text| RwSignal::new(text.to_owned()));
        let fields = vec![group(
            "row",
            vec![
                field(t("Nome", "Name"), "name", "text", name),
                field(t("Nível", "Level"), "level", "numeric", level),
            ],
        )];
        form(fields, t("Adicionar", "Add"), move || {
            table.session.run_together(&[line_of("add", [name, level])])
        })
    });
}
