//! A JavaScript program as a subject. The logic is in `guest/`, which runs inside QuickJS on either host.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "worker.rs")]
mod host;
mod outline;
mod running;
mod session;
mod wire;

pub use running::load;
