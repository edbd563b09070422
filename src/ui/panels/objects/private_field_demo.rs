//! An attempt on a private field, refused as a compiler would refuse it.

use leptos::prelude::*;

use super::parts::Declared;
use crate::shell::Text;
use crate::ui::components::{Form, TextField};
use crate::ui::context::{t, tr, use_session};
use crate::xray::Dialect;

#[component]
pub(super) fn PrivateFieldDemo(declared: Declared) -> impl IntoView {
    let (value, has_tried) = (RwSignal::new("99".to_owned()), RwSignal::new(false));
    let label = format!("{}.{} =", t("objeto", "object"), use_session().names().field(declared.field));
    let attempt = move || {
        has_tried.set(true);
        Ok::<(), Text>(())
    };
    view! {
        <div class="private-field">
            <Form action=t("Atribuir", "Assign") on_submit=attempt>
                <TextField label name="private-field" value />
            </Form>
            <Show when=move || has_tried.get()>
                <CompilerErrors declared />
            </Show>
        </div>
    }
}

#[component]
fn CompilerErrors(declared: Declared) -> impl IntoView {
    let (names, Declared { owner, field: target }) = (use_session().names(), declared);
    let (class, field) = (names.class(owner), names.field(target));
    let access = if target.visibility == '#' { "protected" } else { "private" };
    let rustc = (names.dialect == Dialect::Rust).then(|| {
        format!("rustc: error[E0616]: field `{}` of struct `{}` is private", target.name, owner.data)
    });
    let exception = (target.visibility == '#').then(|| {
        t(
            "Aqui, “de fora” é de outro pacote: protected deixa passar as subclasses e o próprio pacote.",
            "Here, “outside” is another package: protected lets in subclasses and its own package.",
        )
    });
    let writers: Vec<_> = target.writers.iter().filter_map(|name| owner.method(name)).collect();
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
    let writers = writers
        .into_iter()
        .map(|method| view! { <span class="code">{format!("{}()", names.qualified(owner, method))}</span> });
    view! {
        <div class="stack" role="alert" data-testid="compiler">
            {rustc.map(|error| view! { <p class="compiler">{error}</p> })}
            <p class="compiler">{format!("javac: error: {field} has {access} access in {class}")}</p>
            {exception.map(|text| view! { <p>{text}</p> })}
            <p>{way_in}</p>
            <div class="row">{writers.collect_view()}</div>
        </div>
    }
}
