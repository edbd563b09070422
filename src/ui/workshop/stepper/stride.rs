//! How far one press goes, and the keys for it.

use leptos::ev;
use leptos::prelude::*;

use crate::ui::context::t;
use crate::ui::platform::dom::{find, is_shortcut, on_window, target_within};
use crate::ui::workshop::state::Workshop;
use crate::workshop::protocol::Motion;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stride {
    Line,
    Over,
    Out,
    Breakpoint,
}

impl Stride {
    pub(super) fn take(self, workshop: Workshop, backwards: bool) {
        workshop.runner.go(match self {
            Self::Line => Motion::Into { backwards },
            Self::Over => Motion::Over { backwards },
            Self::Out => Motion::Out { backwards },
            Self::Breakpoint => {
                Motion::Breakpoint { backwards, places: workshop.breakpoints.get_untracked() }
            }
        });
    }

    pub(super) fn icon(self) -> &'static str {
        match self {
            Self::Line => "next",
            Self::Over => "over",
            Self::Out => "out",
            Self::Breakpoint => "breakpoint",
        }
    }

    /// Its test id and its label.
    pub(super) fn names(self, backwards: bool) -> (&'static str, &'static str) {
        match (self, backwards) {
            (Self::Line, false) => ("code-step", t("Avançar", "Step")),
            (Self::Line, true) => ("code-back", t("Voltar", "Back")),
            (Self::Over, false) => {
                ("code-over", t("Avançar sem entrar na chamada (Shift+→)", "Step over (Shift+→)"))
            }
            (Self::Over, true) => {
                ("code-over-back", t("Voltar sem entrar na chamada (Shift+←)", "Step back over (Shift+←)"))
            }
            (Self::Out, false) => ("code-out", t("Avançar até sair do método (O)", "Step out (O)")),
            (Self::Out, true) => {
                ("code-out-back", t("Voltar a quem chamou (Shift+O)", "Back to the caller (Shift+O)"))
            }
            (Self::Breakpoint, false) => (
                "code-continue",
                t("Próximo ponto de parada, ou o fim (B)", "Next breakpoint, or the end (B)"),
            ),
            (Self::Breakpoint, true) => (
                "code-continue-back",
                t(
                    "Ponto de parada anterior, ou o início (Shift+B)",
                    "Previous breakpoint, or the start (Shift+B)",
                ),
            ),
        }
    }
}

/// A clicker sends PageDown and PageUp, or the arrows. In the editor every key is the editor's.
pub(super) fn use_step_keys(workshop: Workshop) {
    on_window(ev::keydown, move |event| {
        if event.default_prevented()
            || find("dialog").is_some()
            || target_within(&event, ".cm-editor").is_some()
        {
            return;
        }
        let arrow = if event.shift_key() { Stride::Over } else { Stride::Line };
        let (stride, backwards) = match event.key().as_str() {
            "PageDown" if !event.ctrl_key() => (Stride::Line, false),
            "PageUp" if !event.ctrl_key() => (Stride::Line, true),
            _ if !is_shortcut(&event) => return,
            "ArrowRight" => (arrow, false),
            "ArrowLeft" => (arrow, true),
            "o" | "O" => (Stride::Out, event.shift_key()),
            "b" | "B" => (Stride::Breakpoint, event.shift_key()),
            _ => return,
        };
        event.prevent_default();
        stride.take(workshop, backwards);
    });
}
