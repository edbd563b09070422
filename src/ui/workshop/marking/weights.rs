use leptos::prelude::*;

use super::state::use_marking;
use crate::grade::class::marks::read_weights;
use crate::grade::class::rubric::Column;
use crate::shell::Text;
use crate::ui::components::{Button, Dialog, Form, Look, TextField};
use crate::ui::context::{DialogHandle, t};
use crate::ui::workshop::verdicts::points_text;
use crate::ui::workshop::words::{say_words, text_of};

#[component]
pub fn WeightsButton() -> impl IntoView {
    let (handle, label) = (DialogHandle::new(), t("Pesos", "Weights"));
    view! {
        <Button icon="weights" label look=Look::Roomy test_id="mark-weights" on_click=move || handle.open() />
        <Dialog handle title=label>
            <WeightsForm />
        </Dialog>
    }
}

#[component]
fn WeightsForm() -> impl IntoView {
    let marking = use_marking();
    let field = |column: &Column| {
        (column.clone(), RwSignal::new(points_text(marking.marks.read_untracked().weight(column))))
    };
    let fields: StoredValue<Vec<_>> =
        StoredValue::new(marking.rubric.read_value().columns.iter().map(field).collect());
    let save = move || -> Result<(), Text> {
        let typed: Vec<String> = fields.read_value().iter().map(|(_, value)| value.get()).collect();
        let weights = read_weights(&marking.rubric.read_value(), &typed).map_err(|why| text_of(&why))?;
        marking.change(move |marks| marks.weights.clone_from(&weights));
        Ok(())
    };
    let reset =
        move || fields.read_value().iter().for_each(|(column, value)| value.set(points_text(column.weight)));
    let input = |(column, value): (Column, RwSignal<String>)| {
        view! { <TextField label=say_words(&column.title) name="weight" mode="decimal" value /> }
    };
    view! {
        <p>
            {t(
                "A nota é sempre sobre 10: só a proporção entre os pesos importa. Com peso 0, o requisito não conta.",
                "A score is always out of 10: only the ratio of the weights matters. With a weight of 0, a requirement does not count.",
            )}
        </p>
        <Form action=t("Aplicar", "Apply") on_submit=save>
            <div class="mark-weights">{fields.get_value().into_iter().map(input).collect_view()}</div>
            <Button icon="restart" label=t("Pesos do enunciado", "The handout's weights") on_click=reset />
        </Form>
    }
}
