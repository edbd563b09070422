//! The page. Components own signals around the domain's models; no rule lives here.

mod app;
mod components;
mod context;
mod games;
mod panels;
mod platform;
mod screen;
mod workshop;

/// Mounts the page.
pub fn start() {
    std::panic::set_hook(Box::new(|info| platform::host::crash(&info.to_string())));
    leptos::mount::mount_to_body(app::App);
}

/// Mounts the workshop's screen in the place that the page keeps for it.
pub fn start_workshop() {
    std::panic::set_hook(Box::new(|info| platform::host::crash(&info.to_string())));
    if let Some(place) = platform::dom::find("#workshop") {
        leptos::mount::mount_to(place, workshop::WorkshopApp).forget();
    }
}
