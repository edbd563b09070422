//! The lines that a terminal or an editor puts around a program's output.

/// Commands that build or start a program.
const LAUNCHERS: &str = "java javac node deno npm npx ts-node tsx python python3 tko fliperama mvn gradle make \
                         g++ gcc cargo cd ls cat clear cls";
/// How editors and runtimes open and close a run.
const STATUS_LINES: [&str; 12] = [
    "Process finished with exit code",
    "BUILD SUCCESSFUL",
    "CONSTRUÍDO COM SUCESSO",
    "run:",
    "[Running]",
    "[Done]",
    "[INFO]",
    "Picked up ",
    "Last login:",
    "Microsoft Windows [",
    "(c) Microsoft",
    "Windows PowerShell",
];

/// Whether a line starts a program, as `java Main`, `./run` and an editor's path to the JDK do.
pub(super) fn is_launch(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '&']);
    let program = match line.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next(),
        None => line.split(' ').next(),
    };
    let program = program.unwrap_or_default();
    let name = program.rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches(".exe");
    program.starts_with("./")
        || program.starts_with("/usr/")
        || LAUNCHERS.split_whitespace().any(|known| known == name)
}

/// Whether a line that is no echo is the terminal's or the editor's, and not the program's.
pub(super) fn is_terminal_line(line: &str) -> bool {
    let line = line.trim();
    let (prompt, typed) = line.split_once(['$', '%', '>', '#']).unwrap_or(("", ""));
    let names_a_place = prompt.contains(['@', '~']) || prompt.contains(":\\") || prompt.starts_with("PS ");
    let names_a_shell = prompt.starts_with("bash-") || prompt.starts_with("sh-") || prompt.starts_with('/');
    names_a_place
        || names_a_shell
        || (line.contains('@') && line.contains(" MINGW"))
        || line.starts_with(['➜', '❯', 'λ', '┌', '└'])
        || line == "^C"
        || is_launch(line)
        || is_launch(typed)
        || STATUS_LINES.iter().any(|start| line.starts_with(start))
}
