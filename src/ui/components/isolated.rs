use leptos::either::Either;
use leptos::prelude::*;

use crate::shell::characters::is_right_to_left;

/// A line of code or of the protocol. Its words stay in order around a right-to-left name, and it copies as it is.
#[component]
pub fn Isolated(text: String) -> impl IntoView {
    if !text.contains(is_right_to_left) {
        return Either::Left(text);
    }
    let symbols: Vec<char> = text.chars().collect();
    let runs = symbols.chunk_by(|&one, &next| is_right_to_left(one) == is_right_to_left(next));
    let run = |run: String| match run.contains(is_right_to_left) {
        true => Either::Left(view! { <bdi>{run}</bdi> }),
        false => Either::Right(run),
    };
    Either::Right(runs.map(String::from_iter).map(run).collect_view())
}
