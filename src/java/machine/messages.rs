//! What the machine tells a student when it stops a run.

use crate::java::problem::messages;

messages! {
    too_many_steps(steps) =>
        "o programa passou de {steps} passos e foi parado aqui. Veja se há um laço que nunca termina.",
        "the program took more than {steps} steps and was stopped here. Look for a loop that never ends.";
    too_much_memory(megabytes) =>
        "os objetos do programa passaram de {megabytes} MB. Veja se há um vetor enorme, ou uma coleção que não para de crescer.",
        "the program's objects take more than {megabytes} MB. Look for a huge array, or a collection that never stops growing.";
    too_much_output(megabytes) =>
        "o programa escreveu mais de {megabytes} MB. Veja se há um laço que imprime e nunca termina.",
        "the program printed more than {megabytes} MB. Look for a loop that prints and never ends.";
    unsupported_at_run_time(what) =>
        "o Fliperama não tem {what}. O programa pode estar certo: execute-o com um JDK.",
        "Fliperama does not have {what}. The program may be right: run it with a JDK.";
    machine_fault(detail) =>
        "o Fliperama falhou ao executar esta linha ({detail}). A falha é nossa: execute o programa com um JDK.",
        "Fliperama failed while running this line ({detail}). The fault is ours: run the program with a JDK.";
}
