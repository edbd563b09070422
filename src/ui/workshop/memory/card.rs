//! A frame, a class's statics or an object. What only a mark or a place tells is also there in unseen words.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use crate::ui::components::Icon;
use crate::ui::context::{t, tr};
use crate::xray::memory::{Card, Chip, Content, Entry, Part, Picture, Rect, Status, Subject, title_pieces};

fn em(tenths: i32) -> String {
    format!("{}.{}em", tenths / 10, tenths % 10)
}

pub(super) fn size(width: i32, height: i32) -> String {
    format!("width:{};height:{}", em(width), em(height))
}

fn place(Rect { x, y, width, height }: Rect) -> String {
    format!("left:{};top:{};{}", em(x), em(y), size(width, height))
}

/// The bench's frame has no title of its own.
pub(super) fn or_bench(title: String) -> String {
    if title.is_empty() { t("Bancada", "Bench").to_owned() } else { title }
}

/// Its parts follow the picture one by one, so that a change to one cell does not rebuild a whole board.
#[component]
pub(super) fn CardView(
    card: Card,
    picture: Memo<Picture>,
    chosen: RwSignal<Option<Subject>>,
) -> impl IntoView {
    let Card { subject, title, class, status, hidden_above, rect, title_height, .. } = card;
    let own = subject.clone();
    let parts = Memo::new(move |_| {
        picture
            .read()
            .cards
            .iter()
            .find(|it| it.subject == own)
            .map(|it| it.parts.clone())
            .unwrap_or_default()
    });
    let title = or_bench(title);
    let kind = match subject {
        Subject::Statics(_) => "statics",
        Subject::Frame(_) => "frame",
        Subject::Object(_) => "object",
    };
    let (status, tag) = status.map(status_words).unzip();
    let hidden =
        (hidden_above > 0).then(|| tr!("⋮ mais {hidden_above} chamadas", "⋮ {hidden_above} more calls"));
    let (label, details) = (title.clone(), tr!("Detalhes de {title}", "Details of {title}"));
    let breakable = |piece: &str| {
        view! {
            {piece.to_owned()}
            <wbr />
        }
    };
    let test_id = class.is_some().then_some("heap-object");
    view! {
        <div
            class="memory-card"
            role="group"
            aria-label=label
            style=place(rect)
            data-kind=kind
            data-status=status
            data-testid=test_id
            data-class=class
        >
            {hidden.map(|words| view! { <span class="memory-hidden">{words}</span> })}
            <Chooser subject chosen class="memory-choose" is_a_tab_stop=true>
                <span class="unseen">{details}</span>
            </Chooser>
            <div class="memory-title" style=size(rect.width, title_height)>
                {title_pieces(&title).map(breakable).collect_view()}
            </div>
            {tag.map(|words| view! { <span class="memory-tag">{words}</span> })}
            <For each=move || parts.get() key=Part::clone let:part>
                <PartView part chosen />
            </For>
        </div>
    }
}

fn status_words(status: Status) -> (&'static str, String) {
    match status {
        Status::Running(line) => ("running", tr!("executa a linha {line}", "at line {line}")),
        Status::Waiting(line) => ("waiting", tr!("espera na linha {line}", "waits at line {line}")),
        Status::New => ("new", tr!("novo", "new")),
        Status::Garbage => ("garbage", tr!("lixo", "garbage")),
    }
}

/// Opens or closes a subject's details.
#[component]
fn Chooser(
    subject: Subject,
    chosen: RwSignal<Option<Subject>>,
    class: &'static str,
    is_a_tab_stop: bool,
    children: Children,
) -> impl IntoView {
    let subject = StoredValue::new(subject);
    let is_chosen = move || chosen.read().as_ref() == Some(&*subject.read_value());
    view! {
        <button
            type="button"
            class=class
            tabindex=if is_a_tab_stop { "0" } else { "-1" }
            aria-pressed=move || is_chosen().to_string()
            on:click=move |_| chosen.set((!is_chosen()).then(|| subject.get_value()))
        >
            {children()}
        </button>
    }
}

#[component]
fn PartView(part: Part, chosen: RwSignal<Option<Subject>>) -> impl IntoView {
    let style = place(part.rect);
    let words = |class: &'static str, text: String| Either::Left((class, text));
    let content = match part.content {
        Content::DeclaredBy(class) => words("memory-base", tr!("de {class}", "from {class}")),
        Content::Index(index, _) => words("memory-index", index),
        Content::Text(text) => words("memory-text", text),
        Content::Empty => words("memory-text", tr!("vazio", "empty")),
        Content::More(count) => words("memory-text", tr!("… e mais {count}", "… and {count} more")),
        Content::Row(entry) => Either::Right(("memory-row", entry)),
        Content::TallRow(entry) => Either::Right(("memory-row tall", entry)),
        Content::Cell(entry) => Either::Right(("memory-cell", entry)),
    };
    match content {
        // Each cell says its own index.
        Either::Left((class, text)) => Either::Left(view! {
            <div class=class style=style aria-hidden=(class == "memory-index").then_some("true")>
                <span>{text}</span>
            </div>
        }),
        Either::Right((class, entry)) => Either::Right(view! { <EntryView class style entry chosen /> }),
    }
}

#[component]
fn EntryView(
    class: &'static str,
    style: String,
    entry: Entry,
    chosen: RwSignal<Option<Subject>>,
) -> impl IntoView {
    let Entry { name, declared_type, is_private, is_changed, text, is_null, target, chip, .. } = entry;
    let value = match chip {
        Some(chip) => EitherOf3::A(view! { <ChipView chip name=text chosen /> }),
        None if target.is_some() => EitherOf3::B(view! {
            <span class="unseen">{t(" aponta para ", " refers to ")}</span>
            <span class="memory-reference">{text}</span>
        }),
        None => EitherOf3::C(view! {
            <span class="unseen">" = "</span>
            <span class="memory-value" class:null=is_null>
                {text}
            </span>
        }),
    };
    view! {
        <div class=class class:changed=is_changed style=style>
            {is_private.then(|| view! { <Private /> })}
            <span class="memory-name">{name}</span>
            {(!declared_type.is_empty())
                .then(|| view! { <span class="memory-type">{format!(": {declared_type}")}</span> })}
            {value}
            {is_changed.then(|| view! { <span class="unseen">{t(", mudou", ", changed")}</span> })}
        </div>
    }
}

#[component]
pub(super) fn Private() -> impl IntoView {
    view! {
        <Icon name="lock" />
        <span class="unseen">"private "</span>
    }
}

/// The keyboard reaches a chip through its holder's details, and not by sixty-four tab stops.
#[component]
fn ChipView(chip: Chip, name: String, chosen: RwSignal<Option<Subject>>) -> impl IntoView {
    let Chip { id, class, face, holds_face, detail, is_tinted, facts } = chip;
    let face_class = holds_face.then(|| face.clone());
    view! {
        <span class="memory-chip" class:tinted=is_tinted data-testid="heap-object" data-class=class>
            <Chooser subject=Subject::Object(id) chosen class="memory-choose" is_a_tab_stop=false>
                <span class="unseen">{format!("{name}: {facts}")}</span>
            </Chooser>
            <b aria-hidden="true" data-testid=holds_face.then_some("heap-object") data-class=face_class>
                {face}
            </b>
            <small aria-hidden="true">{detail}</small>
        </span>
    }
}
