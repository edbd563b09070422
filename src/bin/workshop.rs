//! The entry point of the workshop's screen, which the page loads on first use.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fliperama::ui::start_workshop();
}
