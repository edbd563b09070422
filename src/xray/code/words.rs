//! The replies to code that is not run. An `error:` is in javac's words; our own limits are never called one.

use super::scope::Scope;
use crate::shell::limits::excerpt;
use crate::shell::{Response, Status, Text, text};

pub(super) fn private(member: &str, class: &str) -> Response {
    let why = text!(
        "Não compila: {member} é privado, e só o código de {class} o alcança. Use um método público.",
        "It does not compile: {member} is private, and only the code of {class} reaches it. Use a public method."
    );
    refusal(format!("error: {member} has private access in {class}"), why)
}

pub(super) fn no_member(kind: &str, member: &str, class: &str) -> Response {
    let member = excerpt(member);
    let why = text!(
        "Não compila: {class} não oferece {member}. A aba Classes mostra o que há.",
        "It does not compile: {class} offers no {member}. The Classes tab shows what there is."
    );
    refusal(format!("error: cannot find symbol: {kind} {member}"), why)
}

pub(super) fn no_variable(name: &str, scope: &Scope) -> Response {
    let (name, known) =
        (excerpt(name), scope.0.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", "));
    let why =
        text!("Não compila. As variáveis são: {known}.", "It does not compile. The variables are: {known}.");
    refusal(format!("error: cannot find symbol: variable {name}"), why)
}

pub(super) fn other_arguments(method: &str, parameters: &str, class: &str) -> Response {
    let why = text!(
        "Não compila: o método é {method}({parameters}).",
        "It does not compile: the method is {method}({parameters})."
    );
    refusal(format!("error: method {method} in class {class} cannot be applied to given types"), why)
}

pub(super) fn unchecked(class: &str, method: &str) -> Response {
    let why = text!(
        "Compila, e {class}.{method} aceitaria: quem confere é Jogo. Este jogo não sai das regras; em uma cópia na oficina, dá para ver o estrago.",
        "It compiles, and {class}.{method} would accept it: Jogo does the checking. This game keeps to its rules; a copy in the workshop shows the damage."
    );
    refusal("not supported".into(), why)
}

pub(super) fn unsupported() -> Response {
    let why = Text::new(
        "Este console só executa uma chamada simples que equivalha a um comando, ou um getter. A bancada da oficina executa qualquer linha de Java.",
        "This console runs only a simple call that matches a command, or a getter. The workshop's bench runs any line of Java.",
    );
    refusal("not supported".into(), why)
}

fn refusal(reply: String, why: Text) -> Response {
    let mut response = Response::answered(vec![reply]);
    (response.status, response.note) = (Status::Malformed, why);
    response
}
