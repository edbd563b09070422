use leptos::prelude::*;

use crate::ui::components::{Button, Icon, Look};
use crate::ui::context::{Notices, Posted, say, t};

#[component]
pub fn NoticeList(#[prop(default = "notices")] test_id: &'static str) -> impl IntoView {
    let notices: Notices = expect_context();
    view! {
        <div class="notices" role="alert" data-testid=test_id>
            <For each=move || notices.all() key=|notice| notice.serial let:notice>
                <NoticeRow notice />
            </For>
        </div>
    }
}

#[component]
fn NoticeRow(notice: Posted) -> impl IntoView {
    let notices: Notices = expect_context();
    let Posted { topic, text, action, .. } = notice;
    view! {
        <div class="notice">
            <Icon name="warning" />
            <span class="grow">{say(&text)}</span>
            {action
                .map(|(label, act)| {
                    view! { <Button label=say(&label) test_id="notice-action" on_click=move || act() /> }
                })}
            <Button
                icon="cross"
                label=t("Dispensar", "Dismiss")
                look=Look::Bare
                on_click=move || notices.dismiss(topic)
            />
        </div>
    }
}
