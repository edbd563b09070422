//! The class diagram, laid out as a tree so that it reads at any width.

use leptos::prelude::*;

use super::source::source;
use crate::ui::session::Session;
use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, art, fold, group, live, note, nothing, prose, span};
use crate::xray::{Binding, Class, Field, Focus, Method, Names};

/// A class with more methods than this folds those that no call tree shows.
const METHODS_SHOWN: usize = 12;

#[derive(Clone)]
struct Diagram {
    names: Names,
    focus: Focus,
    /// The class and the method whose source is open.
    chosen: RwSignal<Option<(&'static str, &'static str)>>,
}

pub(super) fn classes(session: Session) -> AnyView {
    let chosen = RwSignal::new(None);
    let focus = Memo::new(move |_| session.focus());
    let draw = move || {
        let diagram = Diagram { names: session.names(), focus: focus.get(), chosen };
        if !diagram.focus.is_empty() {
            return group("overview marked", vec![diagram.trees()]);
        }
        let overview = Diagram { focus: Focus::on_own_classes(session.kind), ..diagram.clone() };
        all([group("overview", vec![overview.trees()]), diagram.trees(), diagram.footer()])
    };
    view! { <div class="classes" data-testid="classes">{live(draw)}</div> }.into_any()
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
            self.folded(
                &tr!("herda {count} de {from}", "inherits {count} from {from}"),
                parent,
                class.inherited().collect(),
            )
        });
        let count = more.len();
        let stereotype = [(class.is_abstract, "«abstract» "), (!class.variants.is_empty(), "«enum» ")]
            .into_iter()
            .find(|(applies, _)| *applies);
        view! {
            <div class="class" class:abstract=class.is_abstract data-class=class.name>
                <div class="card-title">{stereotype.map(|(_, word)| span("stereotype", word))} {self.names.class(class)}</div>
                {group("members", fields.chain(variants).collect())}
                {group("members", main.into_iter().map(|method| self.method(class, method)).collect())}
                {(count > 0).then(|| self.folded(&tr!("mais {count} métodos", "{count} more methods"), class, more))}
                {inherited}
            </div>
        }
        .into_any()
    }

    fn folded(&self, summary: &str, class: &'static Class, methods: Vec<&'static Method>) -> AnyView {
        let diagram = self.clone();
        fold(summary, move || {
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
        let (diagram, helpers) = (self.clone(), classes.filter(|class| class.is_helper));
        let count = helpers.clone().count();
        let helpers = fold(&tr!("{count} tipos auxiliares", "{count} helper types"), move || {
            group("heirs", helpers.clone().map(|class| diagram.class_box(class)).collect())
        });
        all([all(extends), legend, helpers])
    }
}

/// A line down from a class, with UML's sign at the class's end.
fn branch(sign: &str, label: &str, content: AnyView) -> AnyView {
    group("branch", vec![art("uml", sign), span("relation", label), content])
}
