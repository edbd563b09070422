//! The map's judge, on right solutions of several shapes and on one-line mistakes in them.

use fliperama::grade::Examiner;
use fliperama::grade::play::{MapScene, Scene, Turn};
use fliperama::grade::protocol::{Entry, Reply, Request, Standard};
use fliperama::grade::report::{Corrections, Replay, Report, Verdict};
use fliperama::shell::GameKind::Map;
use fliperama::workshop::protocol::File;

use crate::support::{assert_fails, grade, grade_with, ids, mutate, solution};

const RIGHT: [&str; 6] = ["handout", "enums", "menu", "fixed", "records", "script"];
const VALID: &str = "x >= 0 && x < largura && y >= 0 && y < altura";
const MARK: &str = "l == y && c == x";
const DRAW: &str = "for (int l = 0; l < altura; l++) {";
const LIST: &str = "for (int i = 0; i < total; i++) System.out.println(pokemons[i]);";
const VERTICAL: &str = "case \"cima\": y--; break;\n            case \"baixo\": y++; break;";
const UPWARDS: &str = "case \"cima\": y++; break;\n            case \"baixo\": y--; break;";

fn changed(name: &str, changes: &[(&str, &str)]) -> Vec<File> {
    changes.iter().fold(solution(Map, name), |files, (from, to)| mutate(&files, from, to))
}

fn judged(changes: &[(&str, &str)]) -> Report {
    grade(Map, &changed("handout", changes))
}

#[test]
fn right_solutions_of_any_shape_pass() {
    for name in RIGHT {
        assert_fails(&grade(Map, &solution(Map, name)), &[]);
    }
}

#[test]
fn what_the_handout_leaves_open_costs_nothing() {
    let by_number = "public void mover(int direcao) {
        if (direcao == 8) y--; if (direcao == 2) y++; if (direcao == 4) x--; if (direcao == 6) x++;
    }
    void antigo(String direcao) {";
    let within = ("x++; break;", "if (x < limite - 1) x++; break;");
    let variants: [&[(&str, &str)]; 9] = [
        &[
            within,
            ("String direcao", "String direcao, int limite"),
            ("entrada.next()", "entrada.next(), LARGURA_MAPA"),
        ],
        &[
            within,
            (
                "public Treinador(String nome) {",
                "private int limite; Treinador(String nome, int l) { limite = l;",
            ),
            ("new Treinador(nome)", "new Treinador(nome, LARGURA_MAPA)"),
        ],
        &[(VERTICAL, UPWARDS), (DRAW, "for (int l = altura - 1; l >= 0; l--) {")],
        &[(VALID, "x >= 1 && x <= largura && y >= 1 && y <= altura"), (MARK, "l + 1 == y && c + 1 == x")],
        &[("public Mapa(int largura, int altura)", "public Mapa(int altura, int largura)")],
        &[("public void mover(String direcao) {", by_number), ("entrada.next()", "entrada.nextInt()")],
        &[("case \"direita\": x++; break;", "case \"direita\": x++; break; case \"nordeste\": x++; y--;")],
        &[("System.out.println(\"Em (", "if (temGrama(x, y)) System.out.println(\"Grama em (")],
        &[(DRAW, "System.out.println(\"  \".repeat(x) + \"v\"); for (int l = 0; l < altura; l++) {")],
    ];
    variants.iter().for_each(|changes| assert_fails(&judged(changes), &[]));
}

#[test]
fn one_mistake_fails_one_requirement() {
    for (id, from, to) in [
        ("private", "private int x;", "int x;"),
        ("private", "private final Treinador treinador;", "public final Treinador treinador;"),
        ("private", "private static final char CHAO", "public static final char CHAO"),
        ("constants", "private static final int MAX_POKEMONS", "public static final int MAX_POKEMONS"),
        ("constants", "private static final int MAX_POKEMONS", "private final int MAX_POKEMONS"),
        ("constants", "private static final int ALTURA_MAPA", "private static int ALTURA_MAPA"),
        ("constants", "new Mapa(LARGURA_MAPA, ALTURA_MAPA)", "new Mapa(8, 5)"),
        ("position", "x < largura &&", "x <= largura &&"),
        ("position", "y >= 0 &&", "y > 0 &&"),
        ("position", VALID, "x < largura && y < altura"),
        ("position", VALID, "x >= 0 && x < altura && y >= 0 && y < largura"),
        ("position", VALID, "layout[y][x] != 0"),
        ("position", VALID, "false"),
        ("display", MARK, "l == x && c == y"),
        ("display", MARK, "l == y || c == x"),
        ("display", MARK, "l == y"),
        ("display", MARK, "false"),
        ("display", "? TREINADOR : layout[l][c])", "? TREINADOR + \" \" : \"\") + layout[l][c]"),
        ("display", MARK, "l == y && c == largura - 1 - x"),
        ("display", DRAW, "layout[y][x] = TREINADOR; for (int l = 0; l < altura; l++) {"),
        ("display", DRAW, "layout[0][0] = TREINADOR; for (int l = 0; l < altura; l++) {"),
        ("display", DRAW, "for (int l = 0; l < altura - 1; l++) {"),
        ("display", DRAW, "for (int l = altura - 1; l >= 0; l--) {"),
        ("display", "new char[altura][largura]", "new char[largura][altura]"),
        ("move", "this.y = y;", "this.y = x;"),
        ("move", "this.x = x;", "x = x;"),
        ("move", "getY() { return y; }", "getY() { return x; }"),
        ("move", "x--; break;", "x--;"),
        ("move", "x++; break;", "x += 2; break;"),
        ("move", "y--; break;", "y = -1; break;"),
        ("move", "case \"direita\": x++; break;", ""),
        ("move", VERTICAL, UPWARDS),
        ("team", "MAX_POKEMONS = 6", "MAX_POKEMONS = 5"),
        ("team", "MAX_POKEMONS = 6", "MAX_POKEMONS = 7"),
        ("team", "total == MAX_POKEMONS", "total > MAX_POKEMONS"),
        ("team", "return false;", "return true;"),
        ("team", "i < total; i++)", "i < total; i++) for (int j = 0; j <= i; j++)"),
        ("team", "public void listar()", "private void nunca(int vezes)"),
        ("team", "pokemons[total++] = novo;", "pokemons[total] = novo;"),
        ("team", "i < total;", "i < MAX_POKEMONS;"),
        ("team", "int i = 0; i < total;", "int i = 1; i < total;"),
        ("team", LIST, "for (Pokemon um : pokemons) System.out.println(um == null ? \"vazio\" : um);"),
        ("team", LIST, "System.out.println(java.util.Arrays.toString(pokemons));"),
    ] {
        let report = judged(&[(from, to)]);
        assert_eq!(
            (ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown)),
            (vec![id], vec![]),
            "{to}: {report:#?}"
        );
    }
}

#[test]
fn mistakes_are_found_under_other_names_and_behind_a_menu() {
    for (name, id, from, to) in [
        ("enums", "position", "a < colunas &&", "a <= colunas &&"),
        ("enums", "display", "i < colunas; i++) texto", "i <= colunas; i++) texto"),
        ("enums", "move", "coluna() - 1, fileira()", "coluna() + 1, fileira()"),
        ("enums", "team", ">= VAGAS", "> VAGAS"),
        ("enums", "constants", ">= VAGAS", ">= 6"),
        ("menu", "display", "grade[quem.getY()][quem.getX()] = ' ';", ""),
        ("menu", "move", "case \"a\" -> x -= 1;", "case \"a\" -> y += 1;"),
        ("records", "move", "\"west\" -> x--", "\"west\" -> x++"),
        ("script", "private", "#nome\n  #x", "#nome\n  apelido\n  #x"),
        ("script", "constants", ">= Heroi.#VAGAS", ">= 6"),
        ("script", "position", "x >= 0 &&", ""),
        ("script", "display", "l === y && c === x", "l === x && c === y"),
        ("script", "move", "oeste: [-1", "oeste: [1"),
        ("script", "team", ">= Heroi", "> Heroi"),
        ("fixed", "position", "y < LINHAS;", "y <= LINHAS;"),
        ("fixed", "constants", "private static final int LINHAS", "static final int LINHAS"),
    ] {
        assert_fails(&grade(Map, &changed(name, &[(from, to)])), &[id]);
    }
}

#[test]
fn evidence_is_short_and_points_at_the_line() {
    let report = judged(&[
        ("x--; break;", "x++; break;"),
        (DRAW, "layout[y][x] = TREINADOR;\nfor (int l = 0; l < altura; l++) {"),
    ]);
    let evidence = |id| report.finding(id).unwrap().evidence().unwrap();
    let steps = ["var mapa = new Mapa(4, 3)", "mapa.exibirMapa(0, 0)", "mapa.exibirMapa(1, 0)"];
    assert_eq!(evidence("display").replay, Some(Replay::Bench { lines: steps.map(String::from).to_vec() }));
    assert_eq!(evidence("display").source, "layout[y][x] = TREINADOR;");
    assert_eq!(evidence("move").steps.last().unwrap(), "treinador.mover(\"esquerda\")");
    assert_eq!(
        (&*evidence("move").expected.en, &*evidence("move").actual.en),
        ("x = 1, y = 2", "x = 3, y = 2")
    );
    assert_eq!(evidence("move").source, "case \"esquerda\": x++; break;");
}

#[test]
fn what_cannot_be_told_is_unknown() {
    for (id, from, to) in [
        ("position", VALID, "x >= 0 && x < largura && y >= 0 && y < altura && !temGrama(x, y)"),
        ("display", DRAW, "while (x >= 0) {} for (int l = 0; l < altura; l++) {"),
        (
            "constants",
            "new Mapa(LARGURA_MAPA, ALTURA_MAPA)",
            "new Mapa(Integer.parseInt(\"8\"), ALTURA_MAPA)",
        ),
    ] {
        let report = judged(&[(from, to)]);
        assert_eq!(
            (ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown)),
            (vec![], vec![id]),
            "{report:#?}"
        );
    }
}

#[test]
fn a_swap_of_the_axes_is_put_on_the_drawing_alone() {
    let steps = [("y--", "x -= 1"), ("y++", "x += 1"), ("x--", "y -= 1"), ("x++", "y += 1")];
    let by_rows = [&steps[..], &[(MARK, "l == x && c == y")]].concat();
    let turned = [("Mapa(int largura, int altura) {", "Mapa(int w, int h) { int largura = h, altura = w;")];
    for (waiting, changes) in [("move", &by_rows[..]), ("position", &turned)] {
        let report = judged(changes);
        assert_eq!(
            (ids(&report, Verdict::Fail), ids(&report, Verdict::Unknown)),
            (vec!["display"], vec![waiting])
        );
    }
}

#[test]
fn code_that_heeds_a_wrong_answer_is_not_failed_with_it() {
    let drawn = judged(&[("x >= 0 &&", "x > 0 &&"), (MARK, "posicaoValida(x, y) && l == y && c == x")]);
    let walked = grade(Map, &changed("script", &[("x < this.#casas[0].length", "x < 3")]));
    assert_eq!([&drawn, &walked].map(|it| ids(it, Verdict::Fail)), [["position"]; 2]);
}

#[test]
fn a_step_through_the_setter_is_put_on_the_line_that_reads_its_word() {
    let report = grade(Map, &changed("menu", &[("x -= 1", "x += 1")]));
    assert_eq!(report.finding("move").unwrap().evidence().unwrap().source, "case \"a\" -> x += 1;");
}

#[test]
fn a_correction_is_obeyed() {
    let corrections = Corrections::from([("valid".into(), "Mapa.temGrama(x, y)".into())]);
    let report = grade_with(Map, &solution(Map, "handout"), &corrections);
    assert_fails(&report, &["position"]);
    assert!(report.binding.iter().any(|role| role.id == "valid" && role.is_corrected));
}

/// Starts a game with all but the last command, as the page does after an edit, and then plays that one.
fn played(files: Vec<File>, commands: &[&str]) -> (MapScene, MapScene, Turn) {
    let (last, earlier) = commands.split_last().unwrap();
    let entry =
        Entry { standard: Standard::Handout(Map), files, main: None, corrections: Corrections::new() };
    let start = Request::Play { entry, commands: earlier.iter().map(|it| it.to_string()).collect() };
    let mut examiner = Examiner::default();
    let mut ask = |request| examiner.answer_json(&serde_json::to_string(&request).unwrap());
    ask(start);
    let reply = ask(Request::Act { command: last.to_string() });
    let Ok(Reply::Turn(turn)) = serde_json::from_str(&reply) else { panic!("{reply}") };
    let (Scene::Map(actual), Scene::Map(expected)) = (turn.actual.clone(), turn.expected.clone()) else {
        panic!()
    };
    (actual, expected, *turn)
}

#[test]
fn a_right_program_plays_by_the_rules() {
    assert_eq!(played(solution(Map, "handout"), &["goto 7 4"]).0.trainer, (7, 4));
    for name in RIGHT {
        let commands =
            ["move esq", "move dir", "add Pingo", "move cima", "move baixo", "move baixo", "move cima"];
        let (actual, expected, turn) = played(solution(Map, name), &commands);
        assert_eq!((actual.trainer, actual.team.last().unwrap().as_str()), ((1, 1), "Pingo"), "{name}");
        assert_eq!((actual, turn.departures), (expected, vec![]), "{name}");
    }
}

#[test]
fn a_wrong_program_plays_its_mistakes_beside_the_rules() {
    let requirements =
        |turn: &Turn| turn.departures.iter().map(|it| it.requirement.clone()).collect::<Vec<_>>();
    let (actual, expected, turn) = played(changed("handout", &[("x >= 0 &&", "")]), &["move esq"]);
    assert_eq!(
        (actual.trainer, expected.trainer, requirements(&turn)),
        ((-1, 0), (0, 0), vec!["position".into()])
    );
    let stale = changed("handout", &[(DRAW, "layout[y][x] = TREINADOR; for (int l = 0; l < altura; l++) {")]);
    let (actual, _, turn) = played(stale, &["move dir", "move baixo"]);
    assert_eq!((actual.marks, requirements(&turn)), (vec![(0, 0), (1, 0)], vec!["display".into()]));
}
