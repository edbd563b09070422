//! The page. Components own signals around the domain's models; no rule lives here.

mod app;
mod arena;
mod browser;
mod chess;
mod dialog;
mod file_menu;
mod home;
mod keys;
mod lesson_strip;
mod map;
mod notices;
mod panels;
mod pet;
mod reaction;
mod route;
mod screen;
mod session;
mod settings;
mod tag;
mod widgets;

/// Mounts the page. A worker runs the same module, finds no window, and waits for jobs instead.
pub fn start() {
    if web_sys::window().is_some() {
        browser::host::show_panics();
        leptos::mount::mount_to_body(app::App);
    }
}
