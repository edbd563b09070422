//! The words around the drawing.

use leptos::prelude::*;

use crate::ui::components::{Fold, Prose};
use crate::ui::context::{t, tr};
use crate::workshop::protocol::Memory;
use crate::xray::memory::{Changes, Details, Fact, Picture, Subject, running_chip};

const MOST_NAMED: usize = 3;

/// What the step did, for whoever cannot see where, or cannot see at all.
#[component]
pub(super) fn Summary(memory: Memo<Memory>, picture: Memo<Picture>) -> impl IntoView {
    let words = move || {
        let Changes { assigned, created, garbage } = Changes::of(&memory.read(), &picture.read());
        let kinds =
            [(t("Mudou", "Changed"), assigned), (t("Novo", "New"), created), (t("Lixo", "Garbage"), garbage)];
        let sentence = |(kind, names): (&str, Vec<String>)| {
            let (named, rest) = names.split_at(names.len().min(MOST_NAMED));
            let (named, count) = (named.join(", "), rest.len());
            let rest = if count > 0 { tr!(" e mais {count}", " and {count} more") } else { String::new() };
            (!named.is_empty()).then(|| format!("{kind}: {named}{rest}. "))
        };
        let sentences: String = kinds.into_iter().filter_map(sentence).collect();
        if sentences.is_empty() {
            tr!("Nada mudou na memória.", "Nothing changed in memory.")
        } else {
            sentences
        }
    };
    view! {
        <p class="memory-summary" role="status" data-testid="memory-summary">
            {words}
        </p>
    }
}

/// The fields of `this`, where its chip has no room for them.
#[component]
pub(super) fn Running(
    memory: Memo<Memory>,
    picture: Memo<Picture>,
    chosen: RwSignal<Option<Subject>>,
) -> impl IntoView {
    let fact = |Fact { name, text, target, .. }: Fact| match target {
        Some((_, inside)) if !inside.is_empty() => format!("{name} = {text} ({inside})"),
        _ => format!("{name} = {text}"),
    };
    let words = move || {
        let (memory, picture) = (memory.read(), picture.read());
        let this = running_chip(&memory, &picture).filter(|_| chosen.read().is_none())?;
        let Details { title, facts } = Details::of(&this, &memory, &picture)?;
        Some(format!("this → {title}: {}", facts.into_iter().map(fact).collect::<Vec<_>>().join(", ")))
    };
    view! {
        <p class="memory-running" data-testid="memory-this">
            {words}
        </p>
    }
}

#[component]
pub(super) fn Legend() -> impl IntoView {
    view! {
        <Fold summary=t("Como ler o desenho", "How to read the drawing")>
            <Prose text=t(
                "À esquerda ficam os atributos `static` e as chamadas em andamento; à direita, os objetos. Cada seta é uma referência, e o cadeado é `private`. Uma barra marca o que acabou de mudar. Toque em uma caixa para ver tudo o que ela guarda.",
                "On the left are the `static` fields and the calls in progress; on the right, the objects. Each arrow is a reference, and the lock is `private`. A bar marks what has just changed. Tap a box to see all that it holds.",
            ) />
            <Prose text=t(
                "Em uma matriz ou lista longa, cada objeto aparece pequeno, no lugar da seta que iria até ele. A célula guarda só a referência, como sempre.",
                "In a grid or a long list, each object is drawn small, in place of the arrow that would lead to it. The cell still holds only the reference.",
            ) />
        </Fold>
    }
}
