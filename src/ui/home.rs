//! The home screen: four games, and what each one teaches.

use leptos::prelude::*;

use super::browser::host;
use super::route::{self, Visit};
use super::settings::{say, t};
use super::widgets::{all, art, group, icon, note, span};
use crate::shell::GameKind;

#[component]
pub fn Home() -> impl IntoView {
    let feature = |name: &str, title: &str, text: &str| {
        group("feature", vec![icon(name), span("strong", title), span("", text)])
    };
    let single_file = host::has_single_file().then(|| {
        view! {
            <a class="button" href="fliperama.html" download="fliperama.html" data-testid="single-file">
                {icon("save")} <span>{t("Baixar tudo em um arquivo, para o pendrive", "Download it all as one file, for a USB stick")}</span>
            </a>
        }
    });
    view! {
        <main class="home">
            <h1>{t("Jogue. Depois, abra os objetos.", "Play. Then open up the objects.")}</h1>
            {note("lead", t("Quatro exercícios clássicos de orientação a objetos, com o código à mostra.", "Four classic object-oriented exercises, with their code on display."))}
            <div class="cabinets">{all(GameKind::ALL.iter().copied().map(cabinet))}</div>
            <div class="features">
                {feature("calls", t("Raio X", "X-ray"), t("Veja qual método rodou e quem disse não.", "See which method ran, and who said no."))}
                {feature("lessons", t("Aulas prontas", "Ready lessons"), t("A turma prevê; o passador de slides revela.", "The room predicts; the clicker reveals."))}
                {feature("script", t("Testes", "Tests"), t("Ache a primeira linha errada do seu programa.", "Find your program's first wrong line."))}
            </div>
            {single_file}
        </main>
    }
}

fn cabinet(kind: GameKind) -> AnyView {
    let (concept, pitch) = match kind {
        GameKind::Pet => (
            t("Encapsulamento", "Encapsulation"),
            t(
                "Mantenha-o vivo. Só ele mexe nos próprios números.",
                "Keep it alive. Only it can touch its own numbers.",
            ),
        ),
        GameKind::Map => (
            t("Composição", "Composition"),
            t("Explore a grama e monte uma equipe de seis.", "Explore the grass and build a team of six."),
        ),
        GameKind::Arena => (
            t("Herança", "Inheritance"),
            t("Quatro classes, um só ataque. Quem vence?", "Four classes, one attack. Who wins?"),
        ),
        GameKind::Chess => (
            t("Polimorfismo", "Polymorphism"),
            t("Seis peças, cada uma com a sua regra.", "Six pieces, each with a rule of its own."),
        ),
    };
    view! {
        <a class="cabinet" data-game=kind.id() href=route::fragment(kind, &Visit::Own)>
            {art("cover", &format!("cover-{}", kind.id()))}
            {span("concept", concept)}
            <h2>{say(&kind.title())}</h2>
            {span("pitch", pitch)}
            <span class="button primary">{t("Jogar", "Play")} {icon("next")}</span>
        </a>
    }
    .into_any()
}
