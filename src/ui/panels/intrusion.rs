//! An attempt on a private field, refused as a compiler would refuse it.

use leptos::prelude::*;

use crate::ui::settings::{t, tr};
use crate::ui::widgets::{all, field, form, group, live, note, span};
use crate::xray::{Class, Field, Names};

pub(super) fn intrusion(names: Names, owner: &'static Class, target: &'static Field) -> AnyView {
    let (value, tried) = (RwSignal::new("99".to_owned()), RwSignal::new(false));
    let label = format!("{}.{} =", t("objeto", "object"), names.field(target));
    let attempt = form(vec![field(&label, "intrusion", "text", value)], t("Atribuir", "Assign"), move || {
        tried.set(true);
        Ok(())
    });
    group("intrusion", vec![live(move || all(tried.get().then(|| refusal(names, owner, target)))), attempt])
}

fn refusal(names: Names, owner: &Class, target: &Field) -> AnyView {
    let (class, field) = (names.class(owner), names.field(target));
    let access = if target.visibility == '#' { "protected" } else { "private" };
    let writers = target.writers.iter().filter_map(|name| owner.method(name));
    let writers: Vec<AnyView> =
        writers.map(|method| span("code", &format!("{}()", names.qualified(owner, method)))).collect();
    let way_in = if writers.is_empty() {
        tr!(
            "Não compila. Nenhum método público de {class} muda {field}.",
            "It does not compile. No public method of {class} changes {field}."
        )
    } else {
        tr!(
            "Não compila. De fora, só estes métodos públicos podem mudar {field}:",
            "It does not compile. From outside, only these public methods can change {field}:"
        )
    };
    view! {
        <div class="stack" role="alert" data-testid="compiler">
            {note("compiler", &format!("rustc: error[E0616]: field `{}` of struct `{}` is private", target.name, owner.data))}
            {note("compiler", &format!("javac: error: {field} has {access} access in {class}"))}
            {note("", &way_in)}
            {group("row", writers)}
        </div>
    }
    .into_any()
}
