use leptos::prelude::*;

use crate::domain::map::Pokemon;
use crate::ui::components::Art;

/// A species has its own figure; any other name always gets the same one of them.
#[component]
pub fn Creature(#[prop(into)] name: String) -> impl IntoView {
    let borrowed = || name.bytes().map(usize::from).sum::<usize>() % Pokemon::SPECIES.len();
    let figure = Pokemon::SPECIES.iter().position(|species| *species == name).unwrap_or_else(borrowed);
    view! { <Art class="creature" symbol=format!("creature-{figure}") /> }
}
