//! One character: its figure, life, points, and what a click on it would do.

use leptos::prelude::*;

use super::director::Director;
use crate::domain::arena::{Arena, Effect};
use crate::shell::games::arena::{ArenaEvent, Class, extra_of, is_defending};
use crate::ui::reaction::{beat, cue, replayed};
use crate::ui::settings::t;
use crate::ui::tag::tag;
use crate::ui::widgets::{all, art, group, icon, live, live_text, nothing, span, yes_no};

/// All that a card shows, so that it is drawn again only when that changes.
#[derive(Clone, PartialEq, Eq)]
struct Look {
    name: String,
    class: Class,
    class_name: &'static str,
    life: i64,
    starting_life: i64,
    points: [Option<i64>; 3],
    defending: bool,
}

fn look_at(arena: &Arena, place: usize) -> Option<Look> {
    let fighter = arena.fighters().get(place)?.as_ref();
    Some(Look {
        name: fighter.base().name().to_owned(),
        class: Class::of(fighter),
        class_name: fighter.class(),
        life: fighter.life(),
        starting_life: *arena.starting_lives().get(place)?,
        points: [
            Some(fighter.base().attack_points()),
            Some(fighter.base().defense_points()),
            extra_of(fighter),
        ],
        defending: is_defending(fighter),
    })
}

pub(super) fn card(director: Director, place: usize) -> AnyView {
    let table = director.table;
    let look = Memo::new(move |_| table.state(|arena| look_at(arena, place)));
    let name = move || look.with(|look| look.as_ref().map(|look| look.name.clone()).unwrap_or_default());
    let struck = move || match table.last_event() {
        Some(ArenaEvent::Acted(deed)) if deed.target == name() => Some(deed.effect),
        _ => None,
    };
    let blow = cue(Memo::new(move |_| struck().and(table.session.shown_serial())));
    let wound = Memo::new(move |_| blow.get().filter(|_| matches!(untrack(struck), Some(Effect::Hit(_)))));
    let preview = move || {
        director.preview(place).and_then(Result::ok).map_or_else(nothing, |effect| amount("forecast", effect))
    };
    view! {
        <button type="button" class="fighter" data-object=format!("fighters/{place}") data-testid=live_text(move || format!("fighter-{}", name()))
            data-fallen=live_text(move || yes_no(look.with(|look| look.as_ref().is_some_and(|look| look.life <= 0))).into())
            aria-pressed=live_text(move || yes_no(director.actor() == Some(place)).into())
            on:click=move |_| director.click(place)>
            {replayed(blow, move || untrack(struck).map_or_else(nothing, |effect| amount("floating", effect)))}
            <span class="figure" data-beat=beat(wound)>{live(move || look.get().map_or_else(nothing, |look| figure(&look)))}</span>
            {live(move || look.get().map_or_else(nothing, |look| sheet(&look)))}
            {live(preview)}
        </button>
    }
    .into_any()
}

fn amount(class: &'static str, effect: Effect) -> AnyView {
    match effect {
        Effect::Hit(hit) => group(class, vec![span("damage", &format!("−{}", hit.damage()))]),
        Effect::Healed(life) => group(class, vec![span("healing", &format!("+{life}"))]),
        Effect::Stance(_) => nothing(),
    }
}

fn figure(look: &Look) -> AnyView {
    art("", &format!("fighter-{}{}", look.class.word(), if look.defending { "-defending" } else { "" }))
}

fn sheet(look: &Look) -> AnyView {
    let extra = if look.class == Class::Mage {
        ("magic", t("magia", "magic"))
    } else {
        ("shield", t("escudo", "shield"))
    };
    let labels = [("sword", t("ataque", "attack")), ("armour", t("defesa", "defense")), extra];
    let points = labels.into_iter().zip(look.points).filter_map(|((sign, label), value)| {
        Some(tag("span", "").with("title", label).holding(vec![
            icon(sign),
            span("unseen", label),
            value?.to_string().into_any(),
        ]))
    });
    let stance = (look.class == Class::Warrior).then(|| match look.defending {
        true => span("stance guarding", t("defesa", "defense")),
        false => span("stance", t("ataque", "attack")),
    });
    let percent = (look.life.clamp(0, look.starting_life) * 100).checked_div(look.starting_life).unwrap_or(0);
    let life = vec![
        tag("span", "bar").with("style", &format!("--fill: {percent}%")).empty(),
        span("unseen", t("vida", "life")),
        tag("b", "").text(&look.life.to_string()),
    ];
    tag("span", "sheet").holding(vec![
        span("name", &look.name),
        tag("span", "kind").holding(vec![look.class_name.into_any(), all(stance)]),
        tag("span", "life").holding(life),
        tag("span", "points").holding(points.collect()),
    ])
}
