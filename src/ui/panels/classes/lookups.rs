//! Tells where a call's method was looked for, and steps through the calls that have such a search.

use leptos::prelude::*;

use crate::ui::components::{Button, Look, Prose};
use crate::ui::context::{t, tr};
use crate::xray::ClassCard;
use crate::xray::uml::Lookup;

#[component]
pub(super) fn Lookups(
    classes: StoredValue<Vec<ClassCard>>,
    lookups: Signal<Vec<Lookup>>,
    /// Set to the one that is told of.
    lookup: RwSignal<Option<Lookup>>,
) -> impl IntoView {
    let (drawn, turn) = (RwSignal::new(Vec::new()), RwSignal::new(0_usize));
    Effect::new(move || {
        let mut distinct = Vec::new();
        for one in lookups.get() {
            if !distinct.contains(&one) && !one.path(&classes.read_value()).is_empty() {
                distinct.push(one);
            }
        }
        turn.set(0);
        drawn.set(distinct);
    });
    Effect::new(move || lookup.set(drawn.read().get(turn.get()).cloned()));
    let told = move || {
        lookup.get().map(|lookup| view! { <Prose class="grow" text=words(&lookup, &classes.read_value()) /> })
    };
    view! {
        <div class="lookup" data-testid="lookup" role="status">
            {told}
            <Show when=move || { drawn.read().len() > 1 }>
                <Button
                    icon="next"
                    label=t("Próxima chamada", "Next call")
                    look=Look::Bare
                    test_id="lookup-next"
                    on_click=move || turn.set((turn.get() + 1) % drawn.read().len().max(1))
                />
            </Show>
        </div>
    }
}

fn words(lookup: &Lookup, classes: &[ClassCard]) -> String {
    let names: Vec<&str> =
        lookup.path(classes).into_iter().map(|place| classes[place].name.as_str()).collect();
    let (method, Some((owner, passed))) = (&lookup.method, names.split_last()) else { return String::new() };
    if lookup.is_super {
        return tr!(
            "`super.{method}()` pula a sobrescrita: roda o de {owner}.",
            "`super.{method}()` skips the override: {owner}'s runs."
        );
    }
    let object = passed.first().unwrap_or(owner);
    let misses: String =
        passed.iter().map(|name| tr!("{name} não o declara; ", "{name} does not declare it; ")).collect();
    tr!(
        "`{method}()` em um objeto {object}: {misses}roda o de {owner}.",
        "`{method}()` on an object of {object}: {misses}{owner}'s runs."
    )
}
