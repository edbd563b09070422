//! A copy of the model answer, in front of the user's own program.

use leptos::prelude::*;

use super::state::{Workshop, use_workshop};
use super::tab::Tab;
use crate::editing::project::{Project, format};
use crate::exercise::{BuiltIn, javascript_answer, without_bodies};
use crate::session::Address;
use crate::shell::{GameKind, Text};
use crate::ui::components::{Button, Look, WithheldNote};
use crate::ui::context::t;
use crate::ui::platform::answers::are_withheld;

/// As this tab last had it. The file's name also tells the language.
pub fn open_answer(workshop: Workshop, game: GameKind, file: &str) -> Result<(), Text> {
    let is_javascript = game == GameKind::Arena && file.ends_with(".js");
    let files = if is_javascript { javascript_answer() } else { BuiltIn::solution(game) }.into_iter();
    let project =
        Project::new(files.map(|file| if are_withheld() { without_bodies(file) } else { file }).collect());
    workshop.visit(Some(&format::write_link(&project, None)?))?;
    workshop.answer.set(Some(project));
    workshop.open_file(file);
    workshop.tab.set(if are_withheld() { Tab::Classes } else { Tab::Play });
    Ok(())
}

/// What the bar over a visiting program has, when that is the model answer.
#[component]
pub fn AnswerTools(original: Project) -> impl IntoView {
    let workshop = use_workshop();
    let (file, language) =
        if original.is_java() { ("Character.js", "JavaScript") } else { ("Character.java", "Java") };
    let other_language = workshop.assignment.game().filter(|game| *game == GameKind::Arena).map(|game| {
        view! {
            <a
                class="button"
                href=Address::Answer(game, file.into()).to_string()
                data-testid="answer-language"
            >
                {language}
            </a>
        }
    });
    let restore = move || {
        let told =
            Text::new("A cópia voltou a ser a resposta-modelo.", "The copy is the model answer again.");
        workshop.saving.replace(original.clone(), told);
    };
    view! {
        <div class="grow answer-note">
            {t("Cópia da resposta-modelo. A sua fica salva.", "A copy of the model answer. Yours is kept.")}
            {are_withheld().then(|| view! { <WithheldNote /> })}
        </div>
        {other_language}
        <Button
            icon="restart"
            label=t("Desfazer as mudanças", "Undo the changes")
            look=Look::Bare
            test_id="answer-restore"
            on_click=restore
        />
    }
}
