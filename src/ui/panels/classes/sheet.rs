//! The drawing. It is laid out for the room that it has, and never scaled, so its text is as large as any other.

use leptos::html::Div;
use leptos::prelude::*;

use crate::ui::components::use_room;
use crate::ui::context::{t, tr, use_settings};
use crate::xray::ClassCard;
use crate::xray::uml::{ClassShape, Drawing, Line, LinkKind, Lookup, Paper, Route, route_markup};

/// A phone's, until the room has been measured.
const NARROW: i32 = 200;
/// 44 pixels of ordinary text.
const FINGER: i32 = 28;

#[component]
pub(super) fn Sheet(
    classes: StoredValue<Vec<ClassCard>>,
    has_members: bool,
    lookup: RwSignal<Option<Lookup>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let (frame, projector) = (NodeRef::<Div>::new(), use_settings().projector);
    let room = use_room(frame);
    let drawn = move || {
        let least_side = if projector.get() { 0 } else { FINGER };
        let (classes, lookup) = (classes.read_value(), lookup.get());
        let paper = Paper { room: room.get().unwrap_or(NARROW), has_members, least_side };
        let Drawing { width, height, shapes, routes } = Drawing::of(&classes, paper);
        let path = lookup.as_ref().map(|lookup| lookup.path(&classes)).unwrap_or_default();
        let boxes = shapes.into_iter().enumerate().map(|(place, shape)| {
            let asked = path.iter().position(|asked| *asked == place).map(|index| index + 1);
            let found = lookup.as_ref().filter(|_| path.last() == Some(&place)).map(|it| it.method.clone());
            let (id, relations) = (classes[place].id.clone(), relations(place, &routes, &classes));
            view! { <Shape shape id relations asked found on_click=move || on_choose.run(place) /> }
        });
        view! {
            <div class="uml-sheet" style=lengths(&[("width", width), ("height", height)])>
                <svg
                    aria-hidden="true"
                    viewBox=format!("0 0 {width} {height}")
                    inner_html=lines(&routes, &path)
                />
                {routes.iter().filter(|it| it.link.kind == LinkKind::Holds).map(multiplicity).collect_view()}
                {boxes.collect_view()}
            </div>
        }
    };
    view! {
        <div
            class="uml"
            data-testid="uml"
            role="group"
            aria-label=t("Diagrama de classes", "Class diagram")
            node_ref=frame
        >
            <div class="one-em" />
            {drawn}
        </div>
    }
}

#[component]
fn Shape(
    shape: ClassShape,
    id: String,
    relations: String,
    /// Its turn in the search for a method, from 1.
    asked: Option<usize>,
    /// The method, if the search ended here.
    found: Option<String>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    let ClassShape { rect, compartments } = shape;
    let line = |Line { text, is_bold, is_static, is_abstract, method }| {
        let looks = [
            (is_bold, "strong "),
            (is_static, "static "),
            (is_abstract, "abstract "),
            (found.as_ref() == Some(&method), "found"),
        ];
        let class: String = looks.iter().filter(|look| look.0).map(|look| look.1).collect();
        view! { <span class=class>{text + "\n"}</span> }
    };
    let compartment = |lines: Vec<Line>| view! { <span>{lines.into_iter().map(line).collect_view()}</span> };
    let place = [("left", rect.x), ("top", rect.y), ("width", rect.width), ("height", rect.height)];
    view! {
        <button
            type="button"
            class=if found.is_some() { "uml-box owner" } else { "uml-box" }
            style=lengths(&place)
            data-box=id
            data-asked=asked
            aria-description=relations
            on:click=move |_| on_click.run(())
        >
            {compartments.into_iter().map(compartment).collect_view()}
        </button>
    }
}

/// Those that a search went up come last, over the ones that they share a stretch with.
fn lines(routes: &[Route], path: &[usize]) -> String {
    let is_climbed = |Route { link, .. }: &&Route| {
        link.kind != LinkKind::Holds && path.windows(2).any(|pair| pair == [link.from, link.to])
    };
    let all: String = routes.iter().map(route_markup).collect();
    let climbed: String = routes.iter().filter(is_climbed).map(route_markup).collect();
    format!("{all}<g class=\"climbed\">{climbed}</g>")
}

fn multiplicity(route: &Route) -> impl IntoView + use<> {
    let (x, y) = route.label_at();
    view! {
        <span aria-hidden="true" style=lengths(&[("left", x), ("top", y)])>
            {route.link.multiplicity.clone()}
        </span>
    }
}

/// The lines that leave a class, for those who cannot see them.
fn relations(place: usize, routes: &[Route], classes: &[ClassCard]) -> String {
    let own = routes.iter().map(|route| &route.link).filter(|link| link.from == place);
    own.map(|link| {
        let (other, count) = (&classes[link.to].name, &link.multiplicity);
        match link.kind {
            LinkKind::Extends => tr!("Estende {other}. ", "Extends {other}. "),
            LinkKind::Implements => tr!("Implementa {other}. ", "Implements {other}. "),
            LinkKind::Holds => tr!("Tem {count} {other}. ", "Holds {count} {other}. "),
        }
    })
    .collect()
}

fn lengths(tenths: &[(&str, i32)]) -> String {
    tenths.iter().map(|(property, length)| format!("{property}:{length}e-1em;")).collect()
}
