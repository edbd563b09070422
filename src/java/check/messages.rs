//! What a student is told about the statements and expressions of a body.

use crate::java::problem::messages;

// Our gap.
messages! {
    missing_from_library(name) =>
        "o Fliperama ainda não tem {name}. Não é um erro seu: rode esta parte em um JDK.",
        "Fliperama does not have {name} yet. It is no mistake of yours: run this part on a JDK.";
}

// Names.
messages! {
    unknown_variable(name) =>
        "não existe uma variável chamada {name}. Declare-a antes de usar, com o tipo: int {name} = 0;",
        "there is no variable named {name}. Declare it before using it, with its type: int {name} = 0;";
    variable_out_of_scope(name, line) =>
        "{name} foi declarada na linha {line} e só existe dentro daquele bloco. Declare-a antes do bloco.",
        "{name} was declared on line {line}, and exists only inside that block. Declare it before the block.";
    misspelled(name, similar) =>
        "{name} não existe aqui. Você quis escrever {similar}?",
        "there is no {name} here. Did you mean {similar}?";
    unknown_field(name, ty) =>
        "{ty} não tem um atributo chamado {name}. Confira a grafia, ou declare o atributo na classe.",
        "{ty} has no field named {name}. Check its spelling, or declare the field in the class.";
    unknown_method(name, ty) =>
        "{ty} não tem um método chamado {name}. Confira a grafia, ou escreva o método na classe.",
        "{ty} has no method named {name}. Check its spelling, or write the method in the class.";
    member_of_subclass(name, ty, heir) =>
        "{name} existe em {heir}, mas o tipo declarado aqui é {ty}. Declare-o em {ty}, ou use instanceof e um cast para {heir}.",
        "{name} belongs to {heir}, but the declared type here is {ty}. Declare it in {ty}, or use instanceof and a cast to {heir}.";
    member_of_primitive(ty) =>
        "{ty} é um tipo primitivo e não tem métodos nem atributos. Use operadores, como == para comparar.",
        "{ty} is a primitive type, with no methods or fields. Use operators, such as == to compare.";
    method_needs_brackets(name, method) =>
        "não há um atributo {name} aqui, e sim um método. Escreva {method}(), com parênteses.",
        "there is no field {name} here, but there is a method. Write {method}(), with brackets.";
    array_length() =>
        "o tamanho de um array não é um método. Escreva .length, sem parênteses.",
        "an array's size is not a method. Write .length, with no brackets.";
    class_as_value(name) =>
        "{name} é uma classe, não um valor. Use uma variável, ou crie um objeto com new {name}(...).",
        "{name} is a class, not a value. Use a variable, or make an object with new {name}(...).";
    ambiguous_field(name, first, second) =>
        "{name} é herdado de {first} e de {second}. Escreva o nome da classe antes dele.",
        "{name} is inherited from both {first} and {second}. Write the class's name before it.";
    duplicate_variable(name) =>
        "já existe uma variável {name} neste método. Tire o tipo para usar a mesma, ou escolha outro nome.",
        "this method already has a variable {name}. Remove the type to use the same one, or pick another name.";
    field_used_before_declared(name) =>
        "{name} é lido antes de ser declarado. Mova a declaração dele para cima.",
        "{name} is read before it is declared. Move its declaration up.";
    var_without_type(name) =>
        "var não consegue descobrir o tipo de {name} com este valor. Escreva o tipo.",
        "var cannot tell the type of {name} from this value. Write the type.";
}

// Privacy, and which object.
messages! {
    private_field(name, owner) =>
        "{name} é private em {owner}: só o código de {owner} mexe nele. Chame um método público de {owner}, como um getter.",
        "{name} is private in {owner}: only the code of {owner} can touch it. Call a public method of {owner}, such as a getter.";
    private_method(name, owner) =>
        "{name} é private em {owner}: só o código de {owner} pode chamá-lo. Use um método público, ou tire o private.",
        "{name} is private in {owner}: only the code of {owner} can call it. Use a public method, or remove private.";
    private_constructor(name, owner) =>
        "o construtor {name} é private: só {owner} pode usá-lo. Peça o objeto a um método de {owner}, ou tire o private.",
        "the constructor {name} is private: only {owner} can use it. Ask a method of {owner} for the object, or remove private.";
    protected_member(name, owner) =>
        "{name} é protected em {owner}: fora do pacote, só uma subclasse o usa, e nos próprios objetos. Use um método público.",
        "{name} is protected in {owner}: outside its package only a subclass can use it, on its own objects. Use a public method.";
    package_member(name, owner) =>
        "{name} não é public em {owner} e só pode ser usado no mesmo pacote. Use um método público, ou declare-o public.",
        "{name} is not public in {owner}, so only its own package can use it. Use a public method, or declare it public.";
    needs_instance(name) =>
        "{name} pertence a um objeto, e código static não tem objeto. Crie um com new e use objeto.{name}, ou declare-o static.",
        "{name} belongs to an object, and static code has none. Make one with new and use object.{name}, or declare it static.";
    this_in_static(keyword) =>
        "{keyword} não existe em código static, que não pertence a nenhum objeto. Tire o static, ou use uma variável.",
        "there is no {keyword} in static code, which belongs to no object. Remove static, or use a variable.";
    needs_outer_instance(name, outer) =>
        "{name} é uma classe interna e precisa de um objeto de {outer}. Declare static class {name}, ou ponha-a fora de {outer}.",
        "{name} is an inner class, and needs an object of {outer}. Declare static class {name}, or move it out of {outer}.";
    used_before_super(name) =>
        "{name} não pode ser usado antes de o construtor da superclasse rodar. Use um parâmetro ou um valor static.",
        "{name} cannot be used before the superclass's constructor has run. Use a parameter or a static value.";
    not_enclosing(name) =>
        "este código não está dentro de {name}. Use uma variável desse tipo.",
        "this code is not inside {name}. Use a variable of that type.";
    no_superclass() =>
        "aqui não há superclasse. Para chamar o método de uma interface, escreva Interface.super.metodo().",
        "there is no superclass here. To call an interface's method, write Interface.super.method().";
    super_alone() =>
        "super não é um valor. Escreva super.metodo(...), ou use this.",
        "super is not a value. Write super.method(...), or use this.";
    static_interface_method(name, owner) =>
        "{name} é static na interface {owner}. Chame-o pelo nome dela: {owner}.{name}.",
        "{name} is static in the interface {owner}. Call it by that name: {owner}.{name}.";
    abstract_super_call(name) =>
        "{name} é abstract na superclasse e não tem corpo para chamar. Tire esta chamada com super.",
        "{name} is abstract in the superclass, so it has no body to call. Remove this call through super.";
    static_field_in_enum_constructor(name) =>
        "as constantes do enum são criadas antes de {name} ter valor. Use-o em um bloco static, não no construtor.",
        "an enum's constants are made before {name} has a value. Use it in a static block, not in the constructor.";
}

// Calls and constructors.
messages! {
    no_overload_fits(name, given, overloads) =>
        "nenhum método {name} recebe ({given}). Passe os argumentos de: {overloads}.",
        "no method {name} takes ({given}). Pass the arguments of: {overloads}.";
    no_constructor_fits(name, given, overloads) =>
        "nenhum construtor de {name} recebe ({given}). Escreva um, ou passe os argumentos de: {overloads}.",
        "no constructor of {name} takes ({given}). Write one, or pass the arguments of: {overloads}.";
    ambiguous_call(first, second) =>
        "esta chamada serve tanto para {first} quanto para {second}. Use um cast no argumento para escolher.",
        "this call fits both {first} and {second}. Cast an argument to choose between them.";
    missing_super_call(parent, overloads) =>
        "{parent} não tem construtor sem parâmetros. Escreva um construtor que comece com super(...), passando os argumentos de: {overloads}.",
        "{parent} has no constructor without parameters. Write a constructor that starts with super(...), passing the arguments of: {overloads}.";
    constructor_call_not_first(keyword) =>
        "{keyword}(...) só pode ser a primeira instrução de um construtor. Mova-o para lá.",
        "{keyword}(...) can only be the first statement of a constructor. Move it there.";
    super_in_enum() =>
        "o construtor de um enum não chama super(...). Apague esta linha.",
        "an enum's constructor does not call super(...). Delete this line.";
    new_abstract_class(name) =>
        "{name} é abstract e não pode ser criada com new. Crie um objeto de uma subclasse dela.",
        "{name} is abstract, so new cannot make one. Make an object of one of its subclasses.";
    new_interface(name) =>
        "{name} é uma interface e não pode ser criada com new. Crie um objeto de uma classe que a implemente.",
        "{name} is an interface, so new cannot make one. Make an object of a class that implements it.";
    new_enum(name) =>
        "{name} é um enum e não pode ser criado com new. Use uma das constantes dele.",
        "{name} is an enum, so new cannot make one. Use one of its constants.";
    new_without_class(name) =>
        "new precisa de uma classe definida, e {name} não é uma. Escreva uma classe, sem curingas.",
        "new needs a definite class, and {name} is not one. Name a class, with no wildcards.";
    interface_with_arguments(name) =>
        "{name} é uma interface e não tem construtor. Tire os argumentos.",
        "{name} is an interface, which has no constructor. Remove the arguments.";
    no_inner_class(outer, name) =>
        "{outer} não tem uma classe interna {name}. Se ela é static, escreva new {outer}.{name}(...).",
        "{outer} has no inner class {name}. If it is static, write new {outer}.{name}(...).";
}

// Types.
messages! {
    incompatible_types(given, wanted) =>
        "aqui se espera {wanted}, mas o valor é {given}. Troque o valor, ou o tipo declarado.",
        "{wanted} is expected here, but the value is {given}. Change the value, or the declared type.";
    lossy_conversion(given, wanted) =>
        "um {given} pode não caber em um {wanted}. Use {given}, ou aceite a perda com um cast: ({wanted}) valor.",
        "a {given} may not fit in a {wanted}. Use {given}, or accept the loss with a cast: ({wanted}) value.";
    text_as_number(wanted, parser) =>
        "aqui se espera {wanted}, mas o valor é um texto. Converta-o com {parser}(texto).",
        "{wanted} is expected here, but the value is text. Convert it with {parser}(text).";
    text_as_char() =>
        "aqui se espera char, mas o valor é String. Use aspas simples, como 'a', ou texto.charAt(0).",
        "char is expected here, but the value is a String. Use single quotes, as in 'a', or text.charAt(0).";
    value_as_text(given) =>
        "aqui se espera String, mas o valor é {given}. Converta-o com String.valueOf(valor).",
        "String is expected here, but the value is {given}. Convert it with String.valueOf(value).";
    needs_downcast(given, wanted) =>
        "nem todo {given} é um {wanted}. Se este é, diga isso com um cast: ({wanted}) valor.",
        "not every {given} is a {wanted}. If this one is, say so with a cast: ({wanted}) value.";
    impossible_cast(given, wanted) =>
        "um {given} nunca é um {wanted}, e o cast não muda o objeto. Confira os dois tipos.",
        "a {given} is never a {wanted}, and a cast does not change the object. Check both types.";
    never_an_instance(given, wanted) =>
        "um {given} nunca é um {wanted}. Confira os dois tipos deste instanceof.",
        "a {given} is never a {wanted}. Check both types of this instanceof.";
    pattern_always_matches(ty) =>
        "este valor já é um {ty}, e o Java 17 recusa o teste. Use a própria variável.",
        "this value is already a {ty}, and Java 17 refuses the test. Use the variable itself.";
    type_not_known_at_run_time(ty) =>
        "o tipo {ty} não é conhecido durante a execução. Escreva só o nome de uma classe, sem < >.",
        "the type {ty} is not known while the program runs. Write just the name of a class, with no < >.";
    needs_object(ty) =>
        "aqui se espera um objeto, e {ty} é um tipo primitivo. Use uma classe.",
        "an object is expected here, and {ty} is a primitive type. Use a class.";
    void_value() =>
        "este método é void e não devolve valor para ser usado. Chame-o sozinho, ou dê a ele um tipo de retorno.",
        "this method is void, so it gives no value to use. Call it by itself, or give it a return type.";
    not_a_condition(ty) =>
        "uma condição tem de ser boolean, e esta é {ty}. Escreva uma comparação, como x != 0.",
        "a condition must be a boolean, and this is {ty}. Write a comparison, such as x != 0.";
    assignment_as_condition() =>
        "= atribui, não compara. Escreva == na condição.",
        "= assigns; it does not compare. Write == in the condition.";
    bad_operand(operator, ty) =>
        "o operador {operator} não funciona com {ty}. Confira o tipo do valor e os parênteses.",
        "the operator {operator} does not work on {ty}. Check the value's type and the brackets.";
    bad_operands(operator, left, right) =>
        "o operador {operator} não funciona entre {left} e {right}. Confira os tipos; objetos se comparam com equals ou compareTo.",
        "the operator {operator} does not work between {left} and {right}. Check the types; objects are compared with equals or compareTo.";
    incomparable(left, right) =>
        "um {left} nunca é o mesmo objeto que um {right}. Compare valores do mesmo tipo.",
        "a {left} is never the same object as a {right}. Compare values of one type.";
    not_an_array(ty) =>
        "[ ] só funciona com arrays, e isto é {ty}. Tire o índice, ou declare a variável como array.",
        "[ ] works only on arrays, and this is {ty}. Remove the index, or declare the variable as an array.";
    index_needs_method(ty, method) =>
        "[ ] só funciona com arrays, e isto é {ty}. Escreva .{method}(...).",
        "[ ] works only on arrays, and this is {ty}. Write .{method}(...).";
    generic_array(ty) =>
        "não é possível criar um array de tipo genérico, como {ty}. Use um ArrayList.",
        "an array of a generic type, such as {ty}, cannot be made. Use an ArrayList.";
    array_literal_outside_declaration() =>
        "{{...}} sozinho só vale na declaração. Escreva new int[] {{...}}, com o tipo do array.",
        "{{...}} alone works only in a declaration. Write new int[] {{...}}, with the array's type.";
    array_literal_for_other_type(ty) =>
        "{{...}} cria um array, e aqui se espera {ty}. Ponha [] no tipo, ou tire as chaves.",
        "{{...}} makes an array, and {ty} is expected here. Add [] to the type, or remove the braces.";
    not_iterable(ty) =>
        "este for percorre arrays e coleções, e {ty} não é nenhum dos dois. Em um Map use values(); em uma String, toCharArray().",
        "this for goes over arrays and collections, and {ty} is neither. For a Map use values(); for a String, toCharArray().";
    not_throwable(ty) =>
        "{ty} não é uma exceção. Use uma classe que estenda Exception.",
        "{ty} is not an exception. Use a class that extends Exception.";
    related_alternatives(narrow, wide) =>
        "{wide} já inclui {narrow}. Deixe só {wide} neste catch.",
        "{wide} already covers {narrow}. Leave only {wide} in this catch.";
    not_closeable(ty) =>
        "{ty} não implementa AutoCloseable. Declare a variável fora dos parênteses do try.",
        "{ty} does not implement AutoCloseable. Declare the variable outside the brackets of the try.";
}

// Assignments, jumps and switches.
messages! {
    resource_assigned(name) =>
        "`{name}` é o recurso que este `try` vai fechar, e não pode ser trocado. Guarde o novo valor em outra variável.",
        "`{name}` is the resource that this `try` will close, and cannot be replaced. Keep the new value in another variable.";
    assign_final(name) =>
        "{name} é final e não pode mudar de valor. Tire esta atribuição, ou tire o final.",
        "{name} is final, so its value cannot change. Remove this assignment, or remove final.";
    assign_captured(name) =>
        "uma classe interna não pode mudar a variável local {name}. Guarde o valor em um atributo.",
        "an inner class cannot change the local variable {name}. Keep the value in a field.";
    assign_length() =>
        "o tamanho de um array não muda. Crie outro array, ou use um ArrayList.",
        "an array's length cannot change. Make another array, or use an ArrayList.";
    assign_to_value() =>
        "só uma variável pode receber um valor. Para mudar um objeto, chame um método dele, como um setter.",
        "only a variable can be given a value. To change an object, call one of its methods, such as a setter.";
    returns_value_from_void() =>
        "aqui não se devolve valor. Escreva só return; ou troque void pelo tipo do valor.",
        "no value is returned here. Write just return; or replace void with the value's type.";
    missing_return_value(ty) =>
        "falta o valor neste return. Devolva um {ty}.",
        "this return has no value. Return a {ty}.";
    return_not_allowed() =>
        "return não vale em um bloco de inicialização nem em um construtor compacto. Use if e else.",
        "return cannot be used in an initialiser or a compact constructor. Use if and else.";
    break_outside_loop() =>
        "break só vale dentro de um laço ou de um switch. Para sair do método, use return.",
        "break works only inside a loop or a switch. To leave the method, use return.";
    continue_outside_loop() =>
        "continue só vale dentro de um laço. Para sair do método, use return.",
        "continue works only inside a loop. To leave the method, use return.";
    unknown_label(name) =>
        "não há um laço com o rótulo {name} em volta desta linha. Escreva {name}: antes do laço.",
        "no loop around this line has the label {name}. Write {name}: before the loop.";
    duplicate_label(name) =>
        "o rótulo {name} já está em uso aqui. Escolha outro nome.",
        "the label {name} is already in use here. Pick another name.";
    jump_out_of_switch_value() =>
        "um switch que dá um valor só termina com yield ou throw. Escreva yield valor;",
        "a switch that gives a value can end only with yield or throw. Write yield value;";
    yield_outside_switch() =>
        "yield só vale em um switch que dá um valor. Use return ou break.",
        "yield works only in a switch that gives a value. Use return or break.";
    switch_without_value() =>
        "este switch deveria dar um valor, e nenhum case dá. Escreva um valor depois de ->, ou use yield.",
        "this switch should give a value, and no case does. Write a value after ->, or use yield.";
    switch_not_exhaustive(missing) =>
        "este switch precisa dar um valor em todos os casos. Acrescente {missing}.",
        "this switch must give a value in every case. Add {missing}.";
    bad_selector(ty) =>
        "switch funciona com int, char, String e enum, não com {ty}. Use if e else.",
        "switch works on int, char, String and enums, not on {ty}. Use if and else.";
    duplicate_case() =>
        "este caso já apareceu no switch. Apague um dos dois.",
        "this case is already in the switch. Delete one of the two.";
    case_not_constant() =>
        "um case precisa de uma constante. Escreva o valor, declare a variável final, ou use if.",
        "a case needs a constant. Write the value, declare the variable final, or use if.";
    not_an_enum_constant(name) =>
        "este case tem de ser uma constante de {name}. Escreva só o nome dela, sem {name}. antes.",
        "this case must be a constant of {name}. Write just its name, with no {name}. before it.";
}

// Lambdas and method references.
messages! {
    function_without_target() =>
        "não dá para saber que interface esta função implementa. Guarde-a antes em uma variável, como um Runnable.",
        "nothing says which interface this function implements. Keep it in a variable first, such as a Runnable.";
    not_functional(ty) =>
        "uma função não pode ser um {ty}. Use uma interface com um único método abstrato.",
        "a function cannot be a {ty}. Use an interface with a single abstract method.";
    lambda_parameters(ty, parameters) =>
        "um {ty} recebe ({parameters}). Escreva esses parâmetros antes de ->.",
        "a {ty} takes ({parameters}). Write those parameters before ->.";
    lambda_gives_value(ty) =>
        "um {ty} não devolve valor. Escreva uma instrução no corpo da lambda, sem devolver nada.",
        "a {ty} returns no value. Write a statement as the lambda's body, and return nothing.";
    lambda_must_return(ty) =>
        "esta lambda tem de devolver um {ty}. Termine-a com return e um valor desse tipo.",
        "this lambda must return a {ty}. End it with return and a value of that type.";
    reference_does_not_fit(name, parameters, returns) =>
        "::{name} não serve aqui. Use um método que receba ({parameters}) e devolva {returns}.",
        "::{name} does not fit here. Use a method that takes ({parameters}) and returns {returns}.";
    static_reference_on_object(name, ty) =>
        "{name} é static. Escreva {ty}::{name}.",
        "{name} is static. Write {ty}::{name}.";
    array_reference_takes_length() =>
        "::new de um array recebe só o tamanho. Use uma interface cujo método receba um int.",
        "an array's ::new takes just the length. Use an interface whose method takes an int.";
}
