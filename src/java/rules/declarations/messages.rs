//! What a student is told when a declaration breaks a rule.

use crate::java::problem::messages;

messages! {
    public_class_in_other_file(name, file) =>
        "a classe `{name}` é `public`, e por isso tem de ficar em `{name}.java`, não em `{file}`. Ponha-a nesse arquivo, ou tire o `public`.",
        "the class `{name}` is `public`, so it must be in `{name}.java`, not in `{file}`. Put it in that file, or remove `public`.";
    modifier_not_allowed(modifier) =>
        "esta declaração não pode ser `{modifier}`. Tire essa palavra.",
        "this declaration cannot be `{modifier}`. Remove that word.";
    conflicting_modifiers(one, other) =>
        "esta declaração não pode ser `{one}` e `{other}` ao mesmo tempo. Deixe só um dos dois.",
        "this declaration cannot be both `{one}` and `{other}`. Keep only one of them.";
    missing_body(method) =>
        "`{method}` não tem corpo. Troque o `;` depois dos parênteses por `{{ ... }}`, ou declare o método `abstract`.",
        "`{method}` has no body. Replace the `;` after the parentheses with `{{ ... }}`, or declare the method `abstract`.";
    unwanted_body(method, modifier) =>
        "`{method}` é `{modifier}` e por isso não pode ter corpo. Troque o corpo por `;`, ou tire o `{modifier}`.",
        "`{method}` is `{modifier}`, so it cannot have a body. Replace the body with `;`, or remove `{modifier}`.";
    interface_method_with_body(method) =>
        "`{method}` é um método abstrato de interface e não pode ter corpo. Troque o corpo por `;`, ou declare o método `default`.",
        "`{method}` is an abstract method of an interface, and cannot have a body. Replace the body with `;`, or declare the method `default`.";

    duplicate_field(name, class) =>
        "`{class}` já declara `{name}`. Apague uma das declarações, ou mude o nome.",
        "`{class}` already declares `{name}`. Delete one of the declarations, or rename it.";
    duplicate_method(method, class) =>
        "`{class}` já declara `{method}`. Apague um dos dois, ou mude o nome ou os tipos dos parâmetros; o tipo de retorno não os distingue.",
        "`{class}` already declares `{method}`. Delete one, or change its name or its parameters' types; the return type does not tell them apart.";
    duplicate_parameter(name) =>
        "já existe um parâmetro chamado `{name}`. Dê outro nome a este.",
        "there is already a parameter called `{name}`. Give this one another name.";
    same_erasure(method, other, class) =>
        "`{method}` se confunde com `{other}`, de `{class}`: sem os argumentos de tipo, os parâmetros são os mesmos. Mude o nome, ou use exatamente os mesmos tipos para sobrescrevê-lo.",
        "`{method}` clashes with `{other}`, of `{class}`: without type arguments, their parameters are the same. Rename it, or use exactly the same types to override it.";

    extends_final(class) =>
        "`{class}` é `final`, e nenhuma classe pode estendê-la. Tire o `final` de `{class}`, ou guarde um objeto dela em um atributo.",
        "`{class}` is `final`, and no class can extend it. Remove `final` from `{class}`, or keep one of its objects in a field.";
    extends_interface(name) =>
        "`{name}` é uma interface. Escreva `implements {name}` em vez de `extends`.",
        "`{name}` is an interface. Write `implements {name}` instead of `extends`.";
    extends_enum_or_record(name) =>
        "nenhuma classe pode estender `{name}`: um `enum` ou `record` não tem subclasses. Use uma interface para o que há em comum.",
        "no class can extend `{name}`: an `enum` or a `record` has no subclasses. Use an interface for what they have in common.";
    interface_expected(name) =>
        "`{name}` é uma classe, e aqui só cabem interfaces. Uma classe herda de outra com `extends {name}`.",
        "`{name}` is a class, and only interfaces can go here. One class inherits from another with `extends {name}`.";
    repeated_interface(name) =>
        "`{name}` aparece duas vezes nesta lista. Apague uma.",
        "`{name}` is in this list twice. Delete one.";
    throws_non_exception(ty) =>
        "`{ty}` não é uma exceção, e não cabe em `throws`. Faça essa classe estender `Exception`.",
        "`{ty}` is not an exception, and cannot go in `throws`. Make that class extend `Exception`.";
    generic_exception() =>
        "uma exceção não pode ser genérica. Tire os parâmetros de tipo, ou declare-a `static` se estiver dentro de uma classe genérica.",
        "an exception cannot be generic. Remove the type parameters, or declare it `static` if it is inside a generic class.";
    inherited_twice(first, second) =>
        "esta classe seria `{first}` e `{second}` ao mesmo tempo. Herde só um dos dois.",
        "this class would be both `{first}` and `{second}`. Inherit only one of them.";

    abstract_method_not_implemented(class, method, source) =>
        "`{class}` não implementa o método abstrato `{method}`, de `{source}`. Escreva-o, com o mesmo nome e os mesmos tipos de parâmetros, ou declare `{class}` como `abstract`.",
        "`{class}` does not implement the abstract method `{method}`, of `{source}`. Write it, with the same name and parameter types, or declare `{class}` `abstract`.";
    method_not_implemented(method, source) =>
        "falta implementar aqui o método `{method}`, de `{source}`. Escreva-o, com o mesmo nome e os mesmos tipos de parâmetros.",
        "the method `{method}`, of `{source}`, is not implemented here. Write it, with the same name and parameter types.";
    abstract_method_in_concrete_class(class, method) =>
        "`{class}` tem o método abstrato `{method}`, mas não é abstrata. Escreva `abstract class {class}`, ou dê um corpo ao método.",
        "`{class}` has the abstract method `{method}`, but is not abstract. Write `abstract class {class}`, or give the method a body.";
    constant_lacks_method(constant, method) =>
        "a constante `{constant}` não implementa `{method}`. Escreva o método entre chaves, logo depois dela.",
        "the constant `{constant}` does not implement `{method}`. Write the method in braces, just after it.";
    conflicting_defaults(method, first, second) =>
        "`{method}` é herdado de `{first}` e de `{second}`, e nenhum dos dois prevalece. Sobrescreva-o aqui.",
        "`{method}` is inherited from both `{first}` and `{second}`, and neither wins. Override it here.";
    inherited_return_types_differ(method, first, second) =>
        "`{first}` e `{second}` declaram `{method}` com tipos de retorno incompatíveis. Mude o nome ou o tipo de um deles.",
        "`{first}` and `{second}` declare `{method}` with return types that do not agree. Change the name or the type of one of them.";

    overrides_nothing(method) =>
        "`{method}` tem `@Override`, mas nenhuma superclasse ou interface oferece esse método. Confira o nome, os tipos dos parâmetros e o `extends` ou `implements`.",
        "`{method}` has `@Override`, but no superclass or interface offers that method. Check its name, its parameters' types, and the `extends` or `implements`.";
    static_override(method) =>
        "`{method}` é `static`, e só métodos de instância sobrescrevem. Tire o `static` ou o `@Override`.",
        "`{method}` is `static`, and only instance methods override. Remove `static` or `@Override`.";
    overrides_final(method, class) =>
        "`{method}` é `final` em `{class}` e não pode ser sobrescrito. Dê outro nome a este método, ou tire aquele `final`.",
        "`{method}` is `final` in `{class}`, and cannot be overridden. Give this method another name, or remove that `final`.";
    overrides_static(method, class) =>
        "`{method}` é `static` em `{class}`, e aqui não. Use `static` nos dois, ou em nenhum.",
        "`{method}` is `static` in `{class}`, but not here. Use `static` on both, or on neither.";
    static_hides_instance(method, class) =>
        "`{method}` é um método de instância em `{class}`, e não pode ser `static` aqui. Tire o `static`.",
        "`{method}` is an instance method in `{class}`, and cannot be `static` here. Remove `static`.";
    weaker_access(method, class, access) =>
        "`{method}` não pode ser menos acessível do que é em `{class}`. Declare-o `{access}`.",
        "`{method}` cannot be less accessible than it is in `{class}`. Declare it `{access}`.";
    override_return_type(method, class, found, expected) =>
        "`{method}` devolve `{expected}` em `{class}`, e não pode ser sobrescrito com `{found}`. Mude o tipo de retorno para `{expected}`.",
        "`{method}` returns `{expected}` in `{class}`, and cannot be overridden with `{found}`. Change the return type to `{expected}`.";
    override_throws(method, class, exception) =>
        "`{method}` não declara `{exception}` em `{class}`, e por isso não pode lançá-la aqui. Trate-a com `try` e `catch`, ou declare-a também lá.",
        "`{method}` does not declare `{exception}` in `{class}`, so it cannot throw it here. Handle it with `try` and `catch`, or declare it there too.";
    default_overrides_object(method) =>
        "uma interface não pode dar um corpo `default` a `{method}`, que é de `Object`. Escreva-o nas classes que a implementam.",
        "an interface cannot give a `default` body to `{method}`, which is `Object`'s. Write it in the classes that implement it.";
    not_a_functional_interface(name) =>
        "`@FunctionalInterface` pede uma interface com exatamente um método abstrato, e `{name}` não é assim. Deixe um só, ou tire a anotação.",
        "`@FunctionalInterface` needs an interface with exactly one abstract method, and `{name}` is not one. Keep just one, or remove the annotation.";
    misplaced_annotation(name) =>
        "`@{name}` não cabe nesta declaração, ou está repetida. Apague-a.",
        "`@{name}` does not belong on this declaration, or is repeated. Delete it.";

    permits_without_sealed(class) =>
        "só uma classe `sealed` tem `permits`. Declare `{class}` como `sealed`, ou apague a lista.",
        "only a `sealed` class has `permits`. Declare `{class}` `sealed`, or delete the list.";
    permits_stranger(child, class) =>
        "`{child}` não herda diretamente de `{class}`, ou está repetida em `permits`. Faça-a herdar, ou tire-a da lista.",
        "`{child}` does not inherit directly from `{class}`, or is repeated in `permits`. Make it inherit, or take it off the list.";
    sealed_without_subclass(class) =>
        "`{class}` é `sealed`, mas não tem subclasses neste arquivo. Liste-as com `permits`, ou tire o `sealed`.",
        "`{class}` is `sealed`, but has no subclasses in this file. List them with `permits`, or remove `sealed`.";
    not_permitted(class, parent) =>
        "`{parent}` é `sealed` e não permite `{class}`. Acrescente `{class}` ao `permits` de `{parent}`.",
        "`{parent}` is `sealed` and does not permit `{class}`. Add `{class}` to the `permits` of `{parent}`.";
    local_class_extends_sealed(parent) =>
        "uma classe local ou anônima não pode herdar de `{parent}`, que é `sealed`. Declare-a fora do método, com um nome.",
        "a local or anonymous class cannot inherit from `{parent}`, which is `sealed`. Declare it outside the method, with a name.";
    sealed_subclass_needs_modifier(class, parent) =>
        "`{parent}` é `sealed`, e por isso `{class}` deve dizer se pode ter subclasses. Declare-a `final`, `sealed` ou `non-sealed`.",
        "`{parent}` is `sealed`, so `{class}` must say whether it can have subclasses. Declare it `final`, `sealed` or `non-sealed`.";
    non_sealed_without_sealed(class) =>
        "`{class}` não herda de nada que seja `sealed`. Tire o `non-sealed`.",
        "`{class}` inherits from nothing that is `sealed`. Remove `non-sealed`.";

    reserved_component_name(name) =>
        "um componente de `record` não pode se chamar `{name}`, que é um método de `Object`. Escolha outro nome.",
        "a component of a `record` cannot be called `{name}`, which is a method of `Object`. Choose another name.";
    record_instance_field(name) =>
        "os atributos de um `record` são os do cabeçalho. Ponha `{name}` entre os parênteses, ou declare-o `static`.",
        "a `record`'s fields are those in its heading. Put `{name}` between the parentheses, or declare it `static`.";
    record_initializer() =>
        "um `record` não tem blocos de inicialização de instância. Ponha este código no construtor.",
        "a `record` has no instance initializer blocks. Put this code in the constructor.";
    improper_accessor(ty, name) =>
        "o método que lê o componente `{name}` tem uma forma fixa. Declare-o como `public {ty} {name}()`, sem `throws`.",
        "the method that reads the component `{name}` has a fixed form. Declare it as `public {ty} {name}()`, with no `throws`.";
    record_constructor_must_delegate() =>
        "um construtor extra de um `record` deve chamar outro. Comece-o com `this(...)`, dando um valor a cada componente.",
        "an extra constructor of a `record` must call another. Start it with `this(...)`, giving a value for each component.";
    canonical_constructor_access(record) =>
        "o construtor principal de `{record}` não pode ser menos acessível que o próprio `record`. Declare-o `public`.",
        "the main constructor of `{record}` cannot be less accessible than the `record` itself. Declare it `public`.";
    canonical_constructor_parameters(record) =>
        "os parâmetros do construtor principal de `{record}` devem repetir os componentes. Use os mesmos nomes e tipos do cabeçalho.",
        "the parameters of the main constructor of `{record}` must repeat its components. Use the same names and types as the heading.";
    canonical_constructor_form(record) =>
        "o construtor principal de `{record}` não pode ter `throws`, parâmetros de tipo, `this(...)` nem `super(...)`. Tire isso dele.",
        "the main constructor of `{record}` cannot have `throws`, type parameters, `this(...)` or `super(...)`. Take that out of it.";
    not_an_annotation(name) =>
        "`{name}` não é uma anotação. Apague o `@{name}`.",
        "`{name}` is not an annotation. Delete `@{name}`.";
}
