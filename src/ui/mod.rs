//! The page. Components own signals around the domain's models; no rule lives here.

mod app;
mod components;
mod context;
mod games;
mod panels;
mod platform;
mod screen;

/// Mounts the page.
pub fn start() {
    std::panic::set_hook(Box::new(|info| platform::host::crash(&info.to_string())));
    leptos::mount::mount_to_body(app::App);
}
