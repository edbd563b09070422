//! What a student is told about the names of classes, and about types as they are written.

use crate::java::problem::messages;

messages! {
    duplicate_class(name) =>
        "já existe uma classe chamada {name} aqui. Apague uma das duas ou mude o nome.",
        "there is already a class named {name} here. Delete one of the two, or rename it.";
    unknown_class(name) =>
        "não existe uma classe chamada {name}. Confira a grafia e as maiúsculas, e se o arquivo dela faz parte do programa.",
        "there is no class named {name}. Check its spelling and capitals, and that its file is part of the program.";
    missing_import(name, package) =>
        "a classe {name} não foi importada. Escreva import {package}.{name}; no começo do arquivo.",
        "the class {name} has not been imported. Write import {package}.{name}; at the top of the file.";
    unknown_package(name) =>
        "não existe um pacote chamado {name}. Confira a grafia e a linha package dos outros arquivos.",
        "there is no package named {name}. Check its spelling, and the package line of the other files.";
    unknown_import(name) =>
        "{name} não existe e não pode ser importado. Confira a grafia e as maiúsculas, ou apague este import.",
        "{name} does not exist, so it cannot be imported. Check its spelling and capitals, or delete this import.";
    ambiguous_class(name, first, second) =>
        "{name} pode ser {first} ou {second}. Importe só uma delas pelo nome, ou escreva o nome completo.",
        "{name} could be {first} or {second}. Import just one of them by name, or write the full name.";
    private_class(name, owner) =>
        "a classe {name} é private e só pode ser usada dentro de {owner}. Tire o private se ela é para uso de fora.",
        "the class {name} is private, so only {owner} can use it. Remove private if it is meant for others.";
    hidden_class(name, package) =>
        "a classe {name} não é public e só pode ser usada no pacote {package}. Declare-a como public.",
        "the class {name} is not public, so only the package {package} can use it. Declare it public.";
    cyclic_inheritance(name) =>
        "{name} acaba herdando de si mesma. Tire um dos extends que fecham o ciclo.",
        "{name} ends up inheriting from itself. Remove one of the extends that close the circle.";
    not_a_supertype(ty) =>
        "não é possível herdar de {ty}. Escreva aqui uma classe ou uma interface, sem curingas.",
        "nothing can inherit from {ty}. Name a class or an interface here, with no wildcards.";
    too_many_supertypes(limit) =>
        "esta classe herda de mais de {limit} classes e interfaces.",
        "this class inherits from more than {limit} classes and interfaces.";
    type_variable_in_static(name) =>
        "o tipo {name} pertence a cada objeto e não vale em código static. Tire o static, ou declare <{name}> no método.",
        "the type {name} belongs to each object, so static code cannot use it. Remove static, or declare <{name}> on the method.";
    var_not_allowed() =>
        "var só serve para variáveis locais. Escreva o tipo.",
        "var is only for local variables. Write the type.";
    void_variable() =>
        "void só serve como retorno de método. Escreva o tipo do valor, como int ou String.",
        "void is only for what a method returns. Write the value's type, such as int or String.";
    primitive_type_argument(primitive, boxed) =>
        "entre < e > só cabem classes, e {primitive} é um tipo primitivo. Escreva {boxed}.",
        "only classes go between < and >, and {primitive} is a primitive type. Write {boxed}.";
    not_generic(name) =>
        "{name} não é uma classe genérica. Tire o < > depois do nome.",
        "{name} is not a generic class. Remove the < > after its name.";
    type_argument_count(name, count) =>
        "{name} pede {count} tipo(s) entre < e >. Escreva exatamente essa quantidade.",
        "{name} takes {count} type(s) between < and >. Write exactly that many.";
    out_of_bounds(argument, bound) =>
        "{argument} não serve aqui entre < e >. Use um tipo que seja {bound}.",
        "{argument} does not fit between < and > here. Use a type that is a {bound}.";
}
