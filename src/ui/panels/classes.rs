//! The class diagram, laid out as a tree so that it reads at any width.

use leptos::prelude::*;

use super::folds::{Folds, fold};
use super::source::source;
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, art, group, live, note, nothing, prose, set_if_new, span};
use crate::xray::{Binding, Class, Field, Focus, Method, Names};

/// A class with more methods than this folds those that no call tree shows.
const METHODS_SHOWN: usize = 12;

/// A piece of the diagram, drawn when it is wanted.
type Part = Box<dyn Fn(&Diagram) -> AnyView + Send>;

#[derive(Clone)]
struct Diagram {
    names: Names,
    focus: Focus,
    /// The class and the method whose source is open.
    chosen: RwSignal<Option<(&'static str, &'static str)>>,
    folds: RwSignal<Folds>,
}

pub(super) fn classes(session: Session) -> AnyView {
    let (chosen, folds) = (RwSignal::new(None), RwSignal::default());
    let focus = Memo::new(move |_| session.focus());
    let draw = move || {
        let diagram = Diagram { names: session.names(), focus: focus.get(), chosen, folds };
        if !diagram.focus.is_empty() {
            return group("overview marked", vec![diagram.trees()]);
        }
        let overview = Diagram { focus: Focus::on_own_classes(session.kind), ..diagram.clone() };
        all([group("overview", vec![overview.trees()]), diagram.trees(), diagram.footer()])
    };
    let click = move |event: web_sys::MouseEvent| set_if_new(folds, folds.get_untracked().after(&event));
    view! { <div class="classes" data-testid="classes" on:click=click>{live(draw)}</div> }.into_any()
}

impl Diagram {
    fn trees(&self) -> AnyView {
        let mut drawn = Vec::new();
        let shown = Class::of(self.names.kind)
            .filter(|class| self.focus.touches(class) || (self.focus.is_empty() && !class.is_helper));
        all(shown
            .map(|class| if drawn.contains(&class.name) { nothing() } else { self.tree(class, &mut drawn) }))
    }

    fn shows(&self, class: &Class) -> bool {
        self.focus.is_empty() || self.focus.touches(class)
    }

    /// A class, then its subclasses, then the classes whose objects it holds.
    fn tree(&self, class: &'static Class, drawn: &mut Vec<&'static str>) -> AnyView {
        drawn.push(class.name);
        let kind = self.names.kind;
        let heirs = Class::of(kind).filter(|heir| heir.extends == class.name && self.shows(heir));
        let heirs: Vec<AnyView> = heirs.map(|heir| self.tree(heir, drawn)).collect();
        let heirs = (!heirs.is_empty()).then(|| branch("uml-extends", "extends", group("heirs", heirs)));
        let held = class.relations(kind).filter(|(_, held)| self.shows(held)).map(|(field, held)| {
            let label = format!("{}  {}", self.names.field(field), field.multiplicity);
            let is_drawn = drawn.contains(&held.name);
            branch(
                "uml-owns",
                &label,
                if is_drawn { span("class-again", &self.names.class(held)) } else { self.tree(held, drawn) },
            )
        });
        group("family", vec![self.class_box(class), all(heirs), all(held)])
    }

    fn class_box(&self, class: &'static Class) -> AnyView {
        let wanted = |member: &str| self.focus.is_empty() || self.focus.marks(class, member);
        let fields = class.fields.iter().filter(|field| wanted(field.name)).map(|field| self.field(field));
        let variants = class.variants.iter().map(|(name, _)| note("member", &self.names.code(name)));
        // A getter has its field's name, and a mark means the field.
        let is_marked_field = |method: &Method| !self.focus.is_empty() && class.field(method.name).is_some();
        let is_main = |method: &Method| {
            class.methods.len() <= METHODS_SHOWN
                || method.is_traced
                || method.binding == Binding::Abstract
                || !self.focus.is_empty()
        };
        let (main, more): (Vec<_>, Vec<_>) = class
            .methods
            .iter()
            .filter(|method| wanted(method.name) && !is_marked_field(method))
            .partition(|method| is_main(method));
        let parent = class.parent().filter(|_| self.focus.is_empty());
        let inherited = parent.map(|parent| {
            let (count, from) = (class.inherited().count(), self.names.class(parent));
            let summary = tr!("herda {count} de {from}", "inherits {count} from {from}");
            self.fold([class.name, "inherited"], summary, Self::methods(parent, class.inherited().collect()))
        });
        let count = more.len();
        let more = (count > 0).then(|| {
            self.fold(
                [class.name, "more"],
                tr!("mais {count} métodos", "{count} more methods"),
                Self::methods(class, more),
            )
        });
        let stereotype = [(class.is_abstract, "«abstract» "), (!class.variants.is_empty(), "«enum» ")]
            .into_iter()
            .find(|(applies, _)| *applies);
        view! {
            <div class="class" class:abstract=class.is_abstract data-class=class.name>
                <div class="card-title">{stereotype.map(|(_, word)| span("stereotype", word))} {self.names.class(class)}</div>
                {group("members", fields.chain(variants).collect())}
                {Self::methods(class, main)(self)}
                {more}
                {inherited}
            </div>
        }
        .into_any()
    }

    fn fold(&self, id: [&str; 2], summary: String, content: Part) -> AnyView {
        let (diagram, id) = (self.clone(), id.join("/"));
        let (folds, own_id) = (self.folds, id.clone());
        // Its own state alone: a redraw for a fold inside it would take the focus away.
        let is_open = Memo::new(move |_| folds.read().is_open(&own_id));
        live(move || fold(&id, &summary, is_open.get().then(|| content(&diagram))))
    }

    fn methods(class: &'static Class, methods: Vec<&'static Method>) -> Part {
        Box::new(move |diagram| {
            group("members", methods.iter().map(|method| diagram.method(class, method)).collect())
        })
    }

    fn field(&self, field: &Field) -> AnyView {
        let text =
            format!("{} {}: {}", field.visibility, self.names.field(field), self.names.code(field.type_name));
        match field.constant {
            "" => note("member", &text),
            value => {
                group("member", vec![span("static", &format!("{text} = {value}")), span("unseen", " static")])
            }
        }
    }

    fn method(&self, class: &'static Class, method: &'static Method) -> AnyView {
        let (names, chosen, key) = (self.names, self.chosen, (class.name, method.name));
        // A lesson's slide has room for names alone.
        let parameters = if self.focus.is_empty() { names.code(method.parameters) } else { String::new() };
        let returns =
            if method.name == "new" { String::new() } else { format!(": {}", names.code(method.returns)) };
        let (style, badge) = match method.binding {
            Binding::Static if method.name != "new" => ("static", None),
            Binding::Abstract => ("abstract", Some(span("badge", t("abstrato", "abstract")))),
            Binding::Override => ("", Some(span("badge override", t("sobrescreve", "overrides")))),
            _ => ("", None),
        };
        let signature = span(
            style,
            &format!("{} {}({parameters}){returns} ", method.visibility, names.method(class, method)),
        );
        if method.source().next().is_none() {
            return group("member", vec![signature]);
        }
        view! {
            <button type="button" class="member" on:click=move |_| chosen.update(|chosen| *chosen = (*chosen != Some(key)).then_some(key))>
                {signature} {badge}
            </button>
            {live(move || all((chosen.get() == Some(key)).then(|| source(class, method))))}
        }
        .into_any()
    }

    fn footer(&self) -> AnyView {
        let classes = Class::of(self.names.kind);
        let extends = classes.clone().find(|class| !class.behaviour.is_empty()).map(|base| {
            let (behaviour, data) = (base.behaviour, base.data);
            prose("tip", &tr!(
                "Rust não tem `extends`: o trait `{behaviour}` traz os métodos herdados, e cada subclasse contém um `{data}` com os atributos.",
                "Rust has no `extends`: the trait `{behaviour}` brings the inherited methods, and each subclass contains a `{data}` with the fields."
            ))
        });
        let legend = prose(
            "tip",
            t(
                "`+` público, `#` protegido, `-` privado; sublinhado é `static`. Clique em um método em negrito para ler o código.",
                "`+` public, `#` protected, `-` private; underlined is `static`. Click a method in bold to read its code.",
            ),
        );
        let helpers = classes.filter(|class| class.is_helper);
        let count = helpers.clone().count();
        let boxes: Part = Box::new(move |diagram| {
            group("heirs", helpers.clone().map(|class| diagram.class_box(class)).collect())
        });
        all([
            all(extends),
            legend,
            self.fold(["", "helpers"], tr!("{count} tipos auxiliares", "{count} helper types"), boxes),
        ])
    }
}

/// A line down from a class, with UML's sign at the class's end.
fn branch(sign: &str, label: &str, content: AnyView) -> AnyView {
    group("branch", vec![art("uml", sign), span("relation", label), content])
}
