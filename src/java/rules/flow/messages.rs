//! What a student is told when a body breaks a rule of flow.

use crate::java::problem::messages;

messages! {
    unreachable_statement() =>
        "este comando nunca seria executado. Apague-o, ou reveja o `return`, `break`, `continue`, `throw` ou laço que vem antes dele.",
        "this statement could never run. Delete it, or look at the `return`, `break`, `continue`, `throw` or loop before it.";
    missing_return(method) =>
        "`{method}` pode chegar ao fim sem devolver um valor. Termine todos os caminhos com `return`, inclusive aquele em que nenhum `if` ou laço é executado.",
        "`{method}` can reach its end without returning a value. End every path with `return`, including the one on which no `if` or loop runs.";
    missing_yield() =>
        "este caso do `switch` pode terminar sem dar um valor. Termine-o com `yield valor;` ou com `throw`.",
        "this case of the `switch` can end without giving a value. End it with `yield value;` or with `throw`.";
    initializer_never_ends() =>
        "este bloco de inicialização nunca chega ao fim. Tire o laço infinito, ou ponha o `throw` dentro de um `if`.",
        "this initializer block never reaches its end. Remove the endless loop, or put the `throw` inside an `if`.";
    recursive_constructor() =>
        "o `this(...)` deste construtor leva de volta a ele mesmo, sem fim. Faça um dos construtores inicializar o objeto sem chamar `this(...)`.",
        "this constructor's `this(...)` leads back to itself, for ever. Let one of the constructors set the object up without calling `this(...)`.";

    variable_not_initialized(name) =>
        "a variável `{name}` pode ainda não ter valor aqui. Dê-lhe um valor ao declará-la, ou em todos os caminhos que chegam a esta linha.",
        "the variable `{name}` might not have a value yet. Give it one where you declare it, or on every path that leads to this line.";
    field_read_too_early(name) =>
        "o atributo `final` `{name}` pode ainda não ter valor aqui. Atribua-lhe o valor antes de usá-lo.",
        "the `final` field `{name}` might not have a value yet. Assign it before you use it.";
    field_not_initialized(name) =>
        "o atributo `final` `{name}` pode ficar sem valor. Dê-lhe um na declaração, ou escreva `this.{name} = ...;` em todos os construtores.",
        "the `final` field `{name}` might be left without a value. Give it one where it is declared, or write `this.{name} = ...;` in every constructor.";
    constant_not_initialized(name) =>
        "a constante `static final` `{name}` pode ficar sem valor. Dê-lhe um na declaração: `{name} = ...;`.",
        "the `static final` constant `{name}` might be left without a value. Give it one where it is declared: `{name} = ...;`.";
    final_assigned_twice(name) =>
        "`{name}` é `final` e pode já ter recebido seu valor. Deixe uma só atribuição, ou tire o `final`.",
        "`{name}` is `final` and might already have its value. Keep only one assignment, or remove `final`.";
    final_assigned_in_loop(name) =>
        "`{name}` é `final`, mas o laço pode repetir esta atribuição. Faça-a fora do laço, ou tire o `final`.",
        "`{name}` is `final`, but the loop might repeat this assignment. Move it out of the loop, or remove `final`.";
    final_assigned_in_lambda(name) =>
        "`{name}` é `final` e não pode receber seu valor dentro de um lambda. Faça a atribuição fora dele.",
        "`{name}` is `final` and cannot be given its value inside a lambda. Assign it outside.";
    final_parameter_assigned(name) =>
        "`{name}` é `final` e já vem com seu valor. Guarde o novo valor em outra variável.",
        "`{name}` is `final` and already comes with its value. Keep the new value in another variable.";
    lambda_uses_changed_variable(name) =>
        "um lambda só pode usar variáveis locais que nunca mudam, e `{name}` muda. Copie-a para uma variável nova antes do lambda, ou guarde o valor em um atributo.",
        "a lambda can only use local variables that never change, and `{name}` changes. Copy it into a new variable before the lambda, or keep the value in a field.";
    class_uses_changed_variable(name) =>
        "uma classe local ou anônima só pode usar variáveis locais que nunca mudam, e `{name}` muda. Copie-a para uma variável nova antes da classe, ou guarde o valor em um atributo.",
        "a local or anonymous class can only use local variables that never change, and `{name}` changes. Copy it into a new variable before the class, or keep the value in a field.";
    resource_is_changed_variable(name) =>
        "o recurso de um `try` deve ser uma variável que nunca muda, e `{name}` muda. Declare uma nova: `try (var recurso = {name})`.",
        "the resource of a `try` must be a variable that never changes, and `{name}` changes. Declare a new one: `try (var resource = {name})`.";

    unreported_exception(exception) =>
        "aqui pode ser lançada `{exception}`, que precisa ser tratada. Use `try` e `catch`, ou acrescente `throws {exception}` ao cabeçalho do método ou construtor.",
        "`{exception}` can be thrown here, and must be handled. Use `try` and `catch`, or add `throws {exception}` to the heading of the method or constructor.";
    unreported_in_lambda(exception) =>
        "aqui pode ser lançada `{exception}`, que a interface deste lambda não declara. Trate-a com `try` e `catch` dentro do lambda.",
        "`{exception}` can be thrown here, and this lambda's interface does not declare it. Handle it with `try` and `catch` inside the lambda.";
    unreported_in_initializer(exception) =>
        "esta inicialização pode lançar `{exception}`, que precisa ser tratada. Faça-a em um bloco, construtor ou método, com `try` e `catch`.",
        "this initialization can throw `{exception}`, which must be handled. Do it in a block, constructor or method, with `try` and `catch`.";
    unreported_in_default_constructor(exception) =>
        "o construtor da superclasse pode lançar `{exception}`. Escreva nesta classe um construtor com `throws {exception}`.",
        "the superclass's constructor can throw `{exception}`. Write a constructor in this class with `throws {exception}`.";
    already_caught(exception, earlier) =>
        "`{exception}` já é capturada pelo `catch` de `{earlier}`, mais acima. Ponha o `catch` mais específico primeiro, ou apague este.",
        "`{exception}` is already caught by the `catch` of `{earlier}` above. Put the more specific `catch` first, or delete this one.";
    never_thrown(exception) =>
        "nada neste `try` lança `{exception}`. Apague este `catch`, ou declare `throws {exception}` no método que deveria lançá-la.",
        "nothing in this `try` throws `{exception}`. Delete this `catch`, or declare `throws {exception}` on the method that should throw it.";
}
