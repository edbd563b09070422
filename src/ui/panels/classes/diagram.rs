//! A class diagram, whatever language its classes came from: the drawing, the classes in detail, and what can be done with it.

use leptos::prelude::*;

use super::class_box::{ClassBox, DiagramLinks};
use super::lookups::Lookups;
use super::sheet::Sheet;
use crate::ui::components::{Button, Dialog};
use crate::ui::context::{DialogHandle, Dialogs, t, tr};
use crate::ui::platform::dom::after_render;
use crate::ui::platform::host;
use crate::xray::ClassCard;
use crate::xray::uml::{Drawing, Lookup, MOST_CLASSES, mermaid};

/// With more than these, a panel's boxes hold their names alone, and the members are listed under them.
const MOST_MEMBERS: usize = 30;

#[component]
pub fn Diagram(
    classes: Vec<ClassCard>,
    links: DiagramLinks,
    /// The calls whose method can be followed up the hierarchy.
    #[prop(optional, into)]
    lookups: Signal<Vec<Lookup>>,
    /// The drawing alone, for a step of a lesson.
    #[prop(optional)]
    is_bare: bool,
) -> impl IntoView {
    let members: usize = classes.iter().map(|class| class.fields.len() + class.all_methods().count()).sum();
    let (count, has_members) = (classes.len(), members <= MOST_MEMBERS || classes.len() <= 2);
    let (classes, chosen, lookup) = (StoredValue::new(classes), RwSignal::new(None), RwSignal::new(None));
    let choose = Callback::new(move |place: usize| {
        chosen.set(Some(place));
        after_render(".class-details .chosen", |details| _ = details.focus());
    });
    let details = move |place: usize| {
        let is_listed = !has_members || place >= MOST_CLASSES;
        let is_chosen = move || chosen.get() == Some(place);
        view! {
            <Show when=move || is_listed || is_chosen()>
                <div tabindex="-1" class:chosen=is_chosen>
                    <ClassBox class=classes.read_value()[place].clone() links />
                </div>
            </Show>
        }
    };
    let left_out = (count > MOST_CLASSES).then(|| {
        tr!(
            "O desenho tem só as primeiras {MOST_CLASSES} das {count} classes.",
            "The drawing has only the first {MOST_CLASSES} of the {count} classes."
        )
    });
    view! {
        <Lookups classes lookups lookup />
        <Sheet classes has_members lookup on_choose=choose />
        <p class="tip">{left_out}</p>
        {(!is_bare && count > 0).then(|| view! { <Tools classes lookup on_choose=choose /> })}
        <div class="class-details">{(0..count).map(details).collect_view()}</div>
    }
}

#[component]
fn Tools(
    classes: StoredValue<Vec<ClassCard>>,
    lookup: RwSignal<Option<Lookup>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let enlarged = DialogHandle::new();
    let dialogs: Dialogs = expect_context();
    let choose = Callback::new(move |place| {
        dialogs.close();
        on_choose.run(place);
    });
    view! {
        <div class="row uml-tools">
            <Button
                icon="expand"
                label=t("Ampliar", "Enlarge")
                test_id="uml-enlarge"
                on_click=move || enlarged.open()
            />
            <Button
                icon="save"
                label="SVG"
                test_id="uml-svg"
                on_click=move || host::download("classes.svg", &Drawing::svg(&classes.read_value()))
            />
            <Button
                icon="save"
                label="Mermaid"
                test_id="uml-mermaid"
                on_click=move || host::download("classes.mmd", &mermaid(&classes.read_value()))
            />
        </div>
        <Dialog handle=enlarged title=t("Diagrama de classes", "Class diagram")>
            <Sheet classes has_members=true lookup on_choose=choose />
        </Dialog>
    }
}
