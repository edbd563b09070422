//! The workshop's screen. It is linked into a module of its own, so that the games do not wait for it.

mod app;
mod bench;
mod bridge;
mod check;
mod checker;
mod console;
mod editor;
mod engine;
mod file_tabs;
mod files_menu;
mod judged;
mod marking;
mod memory;
mod opening;
mod panel;
mod play;
mod problems;
mod replaying;
mod run_bar;
mod runner;
mod saving;
mod screen;
mod share;
mod starters;
mod state;
mod statement;
mod stepper;
mod tab;
mod verdicts;
mod words;
mod xray;

pub use app::WorkshopApp;
