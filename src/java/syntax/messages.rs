//! What a student reads about a mistake in the syntax.

use crate::java::problem::messages;

messages! {
    too_many_brackets(limit) =>
        "há mais de {limit} parênteses, colchetes ou chaves uns dentro dos outros. Divida o código em partes menores.",
        "more than {limit} brackets are nested here. Split the code into smaller parts.";
    too_deep() =>
        "este trecho é longo ou aninhado demais. Divida-o em comandos ou métodos menores.",
        "this code is too long a chain, or too deeply nested. Split it into smaller statements or methods.";
    newer_java(example) =>
        "`{example}` é de um Java mais novo que o 17, e ainda não funciona aqui.",
        "`{example}` is from a Java newer than 17, and does not work here yet.";
    unreadable() =>
        "não conseguimos ler este trecho, que pode estar certo. Tente escrevê-lo de outro jeito.",
        "we cannot read this code, which may be right. Try writing it another way.";

    illegal_character(character) =>
        "o caractere `{character}` só pode aparecer em textos e comentários. Apague-o.",
        "the character `{character}` can only be in a string or a comment. Delete it.";
    invisible_character(code) =>
        "há um caractere invisível ({code}) nesta linha, comum em código colado. Apague a linha e digite-a de novo.",
        "this line has an invisible character ({code}), as pasted code often does. Delete the line and type it again.";
    curly_quote(quote) =>
        "{quote} não serve como aspas em Java. Use aspas retas: \" para textos, ' para um caractere.",
        "{quote} is not a quote in Java. Use straight ones: \" for a string, ' for one character.";
    unclosed_comment() =>
        "este comentário nunca termina. Feche-o com `*/`.",
        "this comment never ends. Close it with `*/`.";
    unclosed_string() =>
        "falta fechar as aspas. Um texto começa e termina com \" na mesma linha.",
        "a quote is not closed. A string starts and ends with \" on the same line.";
    unclosed_character() =>
        "falta fechar as aspas simples. Escreva um caractere como 'a', e um texto como \"abc\".",
        "a single quote is not closed. Write a character as 'a', and a string as \"abc\".";
    unclosed_text_block() =>
        "este bloco de texto nunca termina. Feche-o com \"\"\", ou apague as aspas que sobram.",
        "this text block never ends. Close it with \"\"\", or delete the extra quote.";
    text_block_opening() =>
        "um bloco de texto começa na linha seguinte a \"\"\". Quebre a linha, ou apague as aspas que sobram.",
        "a text block starts on the line after \"\"\". Break the line, or delete the extra quote.";
    empty_character() =>
        "não existe caractere vazio. Use ' ' para um espaço, ou \"\" para um texto vazio.",
        "there is no empty character. Use ' ' for a space, or \"\" for an empty string.";
    long_character(content) =>
        "aspas simples guardam um só caractere. Para um texto, use aspas duplas: \"{content}\".",
        "single quotes hold one character. For a string, use double quotes: \"{content}\".";
    bad_escape(character) =>
        "`\\{character}` não é uma sequência de escape. Para uma barra invertida, escreva `\\\\`.",
        "`\\{character}` is not an escape sequence. For a backslash, write `\\\\`.";
    bad_unicode_escape() =>
        "`\\u` pede quatro dígitos hexadecimais, até em comentários. Para uma barra invertida, escreva `\\\\`.",
        "`\\u` needs four hexadecimal digits, even in a comment. For a backslash, write `\\\\`.";
    bad_number(number) =>
        "`{number}` não é um número válido. Escreva números como 42 ou 3.5, e comece os nomes com uma letra.",
        "`{number}` is not a valid number. Write numbers like 42 or 3.5, and start names with a letter.";
    bad_octal(number) =>
        "`{number}` começa com 0, então é octal e não pode ter 8 nem 9. Apague o zero inicial.",
        "`{number}` starts with 0, so it is octal and cannot have an 8 or a 9. Delete the leading zero.";
    int_too_large(number) =>
        "`{number}` não cabe em um int. Para um long, escreva `{number}L`.",
        "`{number}` does not fit in an int. For a long, write `{number}L`.";
    number_out_of_range(number) =>
        "`{number}` está fora do alcance do seu tipo. Use um tipo maior, como double ou BigDecimal.",
        "`{number}` is out of its type's range. Use a wider type, such as double or BigDecimal.";

    missing_semicolon(previous) =>
        "falta `;` depois de `{previous}`. Termine o comando com ponto e vírgula.",
        "`;` is missing after `{previous}`. End the statement with a semicolon.";
    missing_closer(closer) =>
        "falta `{closer}`. Confira se tudo o que foi aberto até aqui também foi fechado.",
        "`{closer}` is missing. Check that every bracket opened up to here is closed too.";
    missing_name(previous) =>
        "falta um nome depois de `{previous}`. Variáveis e parâmetros são declarados com tipo e nome, como `int idade`.",
        "a name is missing after `{previous}`. A variable or a parameter is declared with a type and a name, like `int age`.";
    missing_value(previous, found) =>
        "falta um valor entre `{previous}` e `{found}`. Escreva-o, ou apague o que sobra.",
        "a value is missing between `{previous}` and `{found}`. Write it, or delete what is extra.";
    missing_operator(previous, found) =>
        "falta algo entre `{previous}` e `{found}`: um operador como `+`, uma vírgula ou um `;`.",
        "something is missing between `{previous}` and `{found}`: an operator such as `+`, a comma or a `;`.";
    expected(expected, found) =>
        "era esperado `{expected}` antes de `{found}`. Acrescente o que falta, ou apague o que sobra.",
        "`{expected}` was expected before `{found}`. Add what is missing, or delete what is extra.";
    unexpected(found) =>
        "`{found}` não pode aparecer aqui. Apague-o, ou veja se falta algo logo antes.",
        "`{found}` cannot be here. Delete it, or see whether something is missing just before it.";
    end_of_file() =>
        "o arquivo terminou antes do código. Provavelmente falta um `}}`: confira se cada `{{` tem o seu par.",
        "the file ends before the code does. A `}}` is probably missing: check that each `{{` has its pair.";
    extra_brace() =>
        "este `}}` não fecha nada. Apague-o, ou veja se falta um `{{` mais acima.",
        "this `}}` closes nothing. Delete it, or see whether a `{{` is missing further up.";
    outside_class(found) =>
        "`{found}` está fora de qualquer classe. Ponha o código dentro de uma `class`, ou veja se um `}}` a fechou cedo demais.",
        "`{found}` is outside every class. Put the code inside a `class`, or see whether a `}}` closed it too soon.";
    misplaced_heading(keyword) =>
        "`{keyword}` está fora do lugar. O arquivo começa com um só `package`, depois vêm os `import`, e então as classes.",
        "`{keyword}` is out of place. A file starts with one `package`, then has its `import`s, and then its classes.";
    import_without_package(name) =>
        "falta o pacote de `{name}`. Escreva o nome completo, como `import java.util.List;`. Classes do mesmo pacote não precisam de import.",
        "`{name}` lacks its package. Write the full name, like `import java.util.List;`. Classes in the same package need no import.";
    statement_outside_method() =>
        "este comando está fora de qualquer método. Mova-o para dentro de um, ou veja se um `}}` fechou o método cedo demais.",
        "this statement is outside every method. Move it into one, or see whether a `}}` closed the method too soon.";
    method_inside_method() =>
        "um método não pode ficar dentro de outro. Feche o método anterior com `}}` antes de começar este.",
        "a method cannot be inside another. Close the method before it with `}}` before you start this one.";
    missing_return_type(name) =>
        "falta o tipo de retorno de `{name}`: use `void` se não devolve nada. Se é um construtor, precisa ter o nome exato da classe.",
        "`{name}` lacks a return type: use `void` if it returns nothing. If it is a constructor, it needs the class's exact name.";
    several_superclasses() =>
        "uma classe só pode estender uma outra. Para mais supertipos, use interfaces, com `implements`.",
        "a class can extend only one other. For more supertypes, use interfaces, with `implements`.";
    constant_without_value(name) =>
        "`{name}` está em uma interface, então é uma constante e precisa de um valor. Dê-lhe um com `=`, ou mova-o para uma classe.",
        "`{name}` is in an interface, so it is a constant and needs a value. Give it one with `=`, or move it to a class.";
    repeated_modifier(modifier) =>
        "`{modifier}` está repetido. Apague um deles.",
        "`{modifier}` is repeated. Delete one of them.";
    modifier_not_allowed(modifier) =>
        "`{modifier}` não pode ser usado aqui, só em membros de uma classe. Apague-o, ou veja se falta um `}}` mais acima.",
        "`{modifier}` cannot be used here, only on a class's members. Delete it, or see whether a `}}` is missing further up.";
    reserved_word(word) =>
        "`{word}` é uma palavra reservada do Java, e não serve como nome aqui. Escolha outro.",
        "`{word}` is a reserved word in Java, and cannot be a name here. Choose another.";
    varargs_not_last() =>
        "só o último parâmetro pode ter `...`. Mova-o para o fim da lista.",
        "only the last parameter can have `...`. Move it to the end of the list.";
    var_not_allowed() =>
        "`var` só serve para variáveis locais, e sem `[]`. Escreva o tipo por extenso.",
        "`var` is only for local variables, and without `[]`. Write the type out.";
    var_for_several() =>
        "`var` declara uma variável por vez. Declare cada uma em seu próprio comando.",
        "`var` declares one variable at a time. Declare each in a statement of its own.";
    misplaced_diamond() =>
        "`<>` vazio só pode vir depois de `new`. Escreva o tipo dentro dele, como `List<String>`.",
        "an empty `<>` can only follow `new`. Write the type in it, like `List<String>`.";

    not_a_statement() =>
        "isto é um valor, e não um comando. Guarde-o com `=`, ou, se é uma chamada de método, acrescente `()`.",
        "this is a value, not a statement. Store it with `=`, or, if it is a method call, add `()`.";
    declaration_as_body() =>
        "uma declaração não pode ser sozinha o corpo de um `if` ou de um laço. Ponha-a entre `{{` e `}}`, ou declare antes.",
        "a declaration cannot be the whole body of an `if` or a loop. Put it between `{{` and `}}`, or declare it earlier.";
    else_without_if() =>
        "este `else` não tem um `if`. Veja se há um `;` logo depois de `if (...)`, ou se faltam as chaves do bloco.",
        "this `else` has no `if`. Look for a `;` right after `if (...)`, or for missing braces around its block.";
    lone_try() =>
        "este `try` precisa de um `catch` ou de um `finally` logo depois do seu bloco.",
        "this `try` needs a `catch` or a `finally` right after its block.";
    clause_without_try(keyword) =>
        "este `{keyword}` não tem um `try`. Ele deve vir logo depois do `}}` que fecha o bloco do `try`.",
        "this `{keyword}` has no `try`. It must come right after the `}}` that closes the `try` block.";
    case_outside_switch(keyword) =>
        "este `{keyword}` não está diretamente dentro de um `switch`. Confira as chaves logo acima.",
        "this `{keyword}` is not directly inside a `switch`. Check the braces just above it.";
    outside_case() =>
        "dentro de um `switch`, todo comando pertence a um `case` ou ao `default`. Depois de `->`, vários comandos vão entre chaves.",
        "inside a `switch`, every statement belongs to a `case` or to `default`. After `->`, several statements go in braces.";
    statement_after_arrow() =>
        "depois de `->` vem uma expressão, um `throw` ou um bloco. Ponha este comando entre `{{` e `}}`.",
        "`->` is followed by an expression, a `throw` or a block. Put this statement between `{{` and `}}`.";
    void_parameter() =>
        "um parâmetro não pode ser `void`. Escreva o tipo dele, ou deixe os parênteses vazios se não há nenhum.",
        "a parameter cannot be `void`. Write its type, or leave the parentheses empty if there is none.";
    mixed_cases() =>
        "um `switch` não pode misturar `case ...:` com `case ... ->`. Use a mesma forma em todos os casos.",
        "a `switch` cannot mix `case ...:` with `case ... ->`. Use the same form in every case.";
    assignment_to_value() =>
        "só uma variável pode ficar à esquerda de `=`. Para comparar dois valores, use `==`.",
        "only a variable can be on the left of `=`. To compare two values, use `==`.";
    array_with_size_and_values() =>
        "um array é criado com o tamanho ou com os valores, não com os dois. Deixe os colchetes vazios.",
        "an array is created with its size or with its values, not both. Leave the square brackets empty.";
    size_in_array_type() =>
        "o tamanho não faz parte do tipo de um array. Escreva-o depois de `new`, como em `int[] notas = new int[3];`.",
        "an array's size is not part of its type. Write it after `new`, as in `int[] marks = new int[3];`.";
    array_without_size() =>
        "falta o tamanho do array, como em `new int[3]`, ou os seus valores, como em `new int[] {{1, 2}}`.",
        "the array lacks its size, as in `new int[3]`, or its values, as in `new int[] {{1, 2}}`.";
    array_without_new() =>
        "`{{...}}` sozinho só vale na declaração do array. Aqui, escreva algo como `new int[] {{1, 2}}`.",
        "a bare `{{...}}` only works where the array is declared. Here, write something like `new int[] {{1, 2}}`.";
    lone_super() =>
        "`super` não é um valor. Use-o como `super.metodo()` ou `super(...)`.",
        "`super` is not a value. Use it as `super.method()` or `super(...)`.";
}
