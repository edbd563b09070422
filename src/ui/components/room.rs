use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use crate::ui::context::use_settings;
use crate::ui::platform::dom::on_window;

/// The width of a drawing's frame in tenths of an em, once it is known. Its first child must be one em wide.
pub fn use_room(frame: NodeRef<Div>) -> Memo<Option<i32>> {
    let (settings, room) = (use_settings(), RwSignal::new(None));
    let measure = move || {
        let frame = frame.try_get_untracked()??;
        let em = frame.first_element_child()?.get_bounding_client_rect().width();
        let width = frame.client_width();
        (width > 0).then(|| room.set(Some((10.0 * f64::from(width) / em) as i32)))
    };
    on_window(ev::resize, move |_| _ = measure());
    Effect::new(move || {
        _ = (frame.get(), settings.projector.get(), settings.zoom_percent());
        request_animation_frame(move || _ = measure());
    });
    Memo::new(move |_| room.get())
}
