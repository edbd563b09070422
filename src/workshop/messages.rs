//! Why the workshop cannot answer.

use crate::java::problem::messages;

messages! {
    unreadable_question(cause) =>
        "O Fliperama não entendeu o próprio pedido ({cause}). A falha é nossa: recarregue a página.",
        "Fliperama could not read its own request ({cause}). The fault is ours: reload the page.";
    no_program() =>
        "O programa ainda não compila. Corrija os erros primeiro.",
        "The program does not compile yet. Mend its errors first.";
    no_run() =>
        "O programa não está rodando. Execute-o de novo.",
        "The program is not running. Run it again.";
    no_steps() =>
        "Não há passos gravados. Execute o programa passo a passo.",
        "No steps are recorded. Run the program step by step.";
    cannot_zip(cause) =>
        "Não foi possível montar o zip ({cause}). Veja se dois arquivos têm o mesmo nome.",
        "The zip could not be made ({cause}). See whether two files have the same name.";
}
