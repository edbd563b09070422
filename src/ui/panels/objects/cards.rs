//! The parts, drawn. Each follows a memo of its own, so a step wakes only those that it changes.

use std::mem::discriminant;

use leptos::prelude::*;

use super::parts::{Card, Change, Chip, FieldRow, Grid, LargeGrid, Part, Parts};
use super::private_field_demo::PrivateFieldDemo;
use crate::ui::components::{Fold, Icon};
use crate::ui::context::{t, tr, use_session};

/// The path of the field that someone is trying to edit.
#[derive(Clone, Copy)]
pub(super) struct EditedField(pub(super) RwSignal<Option<String>>);

/// A row lives for as long as its place holds the same kind of part. Its type is erased, since it holds itself.
#[component]
pub(super) fn PartList(parts: Memo<Parts>) -> AnyView {
    // A memo of one variant's content. A row that is about to be removed keeps its first.
    macro_rules! follow {
        ($index:ident, $variant:path, $first:ident) => {
            Memo::new(move |_| match parts.read().get($index) {
                Some($variant(now)) => now.clone(),
                _ => $first.clone(),
            })
        };
    }
    let row = move |(index, _)| match parts.read_untracked().get(index).cloned() {
        Some(Part::Card(first)) => view! { <ObjectCard card=follow!(index, Part::Card, first) /> }.into_any(),
        Some(Part::List(first)) => view! {
            <div class="cards">
                <PartList parts=follow!(index, Part::List, first) />
            </div>
        }
        .into_any(),
        Some(Part::Chip(first)) => view! { <ObjectChip chip=follow!(index, Part::Chip, first) /> }.into_any(),
        Some(Part::Field(first)) => view! { <Field row=follow!(index, Part::Field, first) /> }.into_any(),
        Some(Part::LongValue(first)) => {
            view! { <LongValue change=follow!(index, Part::LongValue, first) /> }.into_any()
        }
        Some(Part::Grid(first)) => view! { <Cells grid=follow!(index, Part::Grid, first) /> }.into_any(),
        Some(Part::LargeGrid(first)) => {
            view! { <GridText grid=follow!(index, Part::LargeGrid, first) /> }.into_any()
        }
        None => ().into_any(),
    };
    let kinds = Memo::new(move |_| parts.read().iter().map(discriminant).enumerate().collect::<Vec<_>>());
    view! { <For each=move || kinds.get() key=|kind| *kind children=row /> }.into_any()
}

#[component]
fn ObjectCard(card: Memo<Card>) -> impl IntoView {
    view! {
        <div
            class="card"
            class:helper=move || card.read().is_helper
            data-object=move || card.read().path.clone()
        >
            <div class="card-title">
                <span class="instance">{move || card.read().title.clone()}</span>
                <Show when=move || card.read().is_new>
                    <span class="badge">{t("novo", "new")}</span>
                </Show>
            </div>
            <PartList parts=Memo::new(move |_| card.read().parts.clone()) />
        </div>
    }
}

#[component]
fn ObjectChip(chip: Memo<Chip>) -> impl IntoView {
    let class =
        move || chip.with(|chip| format!("{} {}", chip.style, if chip.has_changed { "changed" } else { "" }));
    view! {
        <span class=class data-object=move || chip.read().path.clone()>
            {move || chip.read().text.clone()}
        </span>
    }
}

#[component]
fn Field(row: Memo<FieldRow>) -> impl IntoView {
    let (names, EditedField(edited)) = (use_session().names(), expect_context());
    let is_edited = move || edited.read().as_ref() == Some(&row.read().path);
    let inherited = move || {
        let parent = row.read().is_inherited.then(|| names.class(row.read().declared.owner))?;
        Some(tr!("herdado de {parent}", "inherited from {parent}"))
    };
    view! {
        <button
            type="button"
            class="slot"
            class:changed=move || row.read().has_changed
            class:marked=move || row.read().is_marked
            data-object=move || row.read().path.clone()
            title=inherited
            on:click=move |_| edited.set((!is_edited()).then(|| row.get().path))
        >
            <Icon name="lock" />
            <span class="slot-name">{move || names.field(row.read().declared.field)}</span>
            <ValueChange change=move || row.read().value.clone() />
        </button>
        <Show when=is_edited>
            <PrivateFieldDemo declared=row.read_untracked().declared />
        </Show>
    }
}

/// `old → new`, or just the value.
#[component]
fn ValueChange(#[prop(into)] change: Signal<Change>) -> impl IntoView {
    view! {
        <span class="value">
            <span class="old">{move || change.get().old.unwrap_or_default()}</span>
            {move || if change.read().old.is_some() { " → " } else { "" }}
            <span class="now">{move || change.get().now}</span>
        </span>
    }
}

#[component]
fn LongValue(change: Memo<Change>) -> impl IntoView {
    view! {
        <Fold summary=t("ver o valor", "see the value")>
            <div class="slot">
                <ValueChange change />
            </div>
        </Fold>
    }
}

#[component]
fn Cells(grid: Memo<Grid>) -> impl IntoView {
    let count = Memo::new(move |_| grid.read().cells.len());
    view! {
        <div class="grid" style=move || format!("--columns: {}", grid.read().columns)>
            <For each=move || 0..count.get() key=|index| *index let:index>
                <ObjectChip chip=Memo::new(move |_| {
                    grid.read().cells.get(index).cloned().unwrap_or_default()
                }) />
            </For>
        </div>
    }
}

#[component]
fn GridText(grid: Memo<LargeGrid>) -> impl IntoView {
    let summary = move || {
        let LargeGrid { rows, columns, .. } = grid.get();
        tr!("{rows} linhas × {columns} colunas", "{rows} rows × {columns} columns")
    };
    view! {
        <Fold summary>
            <pre tabindex="0">{move || grid.read().text.to_string()}</pre>
        </Fold>
    }
}
