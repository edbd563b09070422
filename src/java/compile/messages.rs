//! What the compiler tells a student.

use crate::java::problem::messages;

messages! {
    too_many_variables(method) =>
        "o método {method} tem variáveis demais. Divida-o em métodos menores.",
        "the method {method} has too many variables. Split it into smaller methods.";
    cannot_compile(what) =>
        "o Fliperama não conseguiu preparar {what} para executar. A falha é nossa; use um JDK.",
        "Fliperama could not prepare {what} to run. The fault is ours; use a JDK.";
}
