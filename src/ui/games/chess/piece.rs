use leptos::prelude::*;

use crate::domain::chess::{Color, Letters, PieceName};
use crate::ui::components::Art;

#[component]
pub(super) fn Piece(color: Color, name: PieceName) -> impl IntoView {
    let class = if color == Color::White { "piece white" } else { "piece black" };
    view! { <Art class symbol=format!("piece-{}", Letters::English.of(name)) /> }
}
