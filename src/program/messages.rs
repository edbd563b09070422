//! What is said about the files that a student hands in.

use crate::java::problem::messages;

messages! {
    too_many_sources() =>
        "Há mais de 200 arquivos de código. Indique só a pasta de um programa.",
        "There are more than 200 source files. Name the folder of just one program.";
    too_much_source() =>
        "O código passa de 2 MB. Indique só os arquivos de um programa.",
        "The source is past 2 MB. Name the files of just one program.";
    too_much_inflated() =>
        "O zip passa de 100 MB quando descompactado. Compacte só a pasta do código.",
        "The zip inflates to more than 100 MB. Zip only the folder of the source.";
    too_many_entries() =>
        "Há mais de 20.000 arquivos e pastas. Entregue só a pasta do código.",
        "There are more than 20,000 files and folders. Hand in only the folder of the source.";
    zips_too_deep() =>
        "Há zips dentro de zips a mais de 2 níveis. Descompacte-os primeiro.",
        "Zips lie inside zips more than 2 deep. Unpack them first.";
    damaged_zip(cause) =>
        "O zip está danificado ({cause}). Compacte a pasta de novo.",
        "The zip is damaged ({cause}). Zip the folder again.";
    unsupported_zip(cause) =>
        "O zip usa senha ou uma compressão incomum ({cause}). Descompacte-o, ou faça um zip simples.",
        "The zip uses a password or an unusual compression ({cause}). Unpack it, or make a plain zip.";
    unsupported_archive(extension) =>
        "Arquivos .{extension} não são abertos. Descompacte-o, ou entregue um .zip.",
        "A .{extension} archive cannot be opened. Unpack it, or hand in a .zip.";
    unreadable(cause) =>
        "Não foi possível ler isto: {cause}.",
        "This cannot be read: {cause}.";
    no_source() =>
        "Não há nenhum arquivo .java nem .js aqui. Entregue o código-fonte, e não só os arquivos .class.",
        "There is no .java file here, and no .js. Hand in the source, not only the .class files.";
    no_main() =>
        "O programa não tem por onde começar. Declare public static void main(String[] args) em uma classe.",
        "The program has nowhere to start. Declare public static void main(String[] args) in a class.";
    no_such_main(name, choices) =>
        "Não há um método main em {name}. Escolha entre: {choices}.",
        "There is no main method in {name}. Choose from: {choices}.";
    main_chosen(chosen, others) =>
        "O programa começa em {chosen}. Também há main em {others}; escolha com --main.",
        "The program starts in {chosen}. There is also a main in {others}; choose with --main.";
    version_chosen(class, chosen, others) =>
        "A classe {class} vem de {chosen}, e não de {others}. Para usar outra versão, indique também o arquivo dela.",
        "Class {class} comes from {chosen}, not from {others}. To use another version, name its file as well.";
    left_out(paths) =>
        "O programa não usa estes arquivos, que não foram compilados: {paths}.",
        "The program does not use these files, which were not compiled: {paths}.";
    passed_over(path) =>
        "{path} não pôde ser aberto, e ficou de fora.",
        "{path} could not be opened, and was left out.";
    more_errors(count) =>
        "Há mais {count} erro(s). Corrija os primeiros, que costumam causar os outros.",
        "There are {count} more error(s). Mend the first ones, which often cause the rest.";
    more_steps() =>
        "Se o programa precisa mesmo de mais passos, dê-os com --steps.",
        "If the program really needs more steps, allow them with --steps.";
    replay(seed, clock) =>
        "O programa usou o acaso ou o relógio. Para repetir esta execução: --seed {seed} --clock {clock}",
        "The program used chance or the clock. To repeat this run: --seed {seed} --clock {clock}";
}
