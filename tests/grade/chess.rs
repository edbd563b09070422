//! The judge of chess, on right solutions of several shapes and on one-line mistakes in them.

use fliperama::grade::Examiner;
use fliperama::grade::play::{ChessScene, Scene, Turn};
use fliperama::grade::protocol::{Entry, Reply, Request, Standard};
use fliperama::grade::report::{Corrections, Outcome, Replay, Report, Verdict};
use fliperama::shell::GameKind::Chess;
use fliperama::workshop::protocol::File;

use crate::support::{assert_fails, grade, grade_with, ids, mutate, solution};

type Change<'a> = (&'a str, &'a str);

const KNIGHT: &str = "linhas(destino) * colunas(destino) == 2";
const BISHOP: &str = "linhas(destino) == colunas(destino) && tabuleiro.livre(posicao, destino)";
const FRIEND: &str = "if (alvo != null && alvo.cor == peca.cor) return false;";
const REFUSAL: &str = "if (!pode(peca, destino)) return false;";
const TURN: &str = "vez = peca.cor.outra();";
const END: &str = "if (emXequeMate(vez)) encerrada = true;";
const DEFENCE: &str = "if (pode(defensor, ";
const ATTACK: &str = "if (rival.movimentoValido";

fn changed(name: &str, changes: &[Change]) -> Vec<File> {
    changes.iter().fold(solution(Chess, name), |files, (from, to)| mutate(&files, from, to))
}

fn judged(changes: &[Change]) -> Report {
    grade(Chess, &changed("handout", changes))
}

/// The failing requirements, then the unknown ones.
fn open(report: &Report) -> [Vec<&str>; 2] {
    [Verdict::Fail, Verdict::Unknown].map(|verdict| ids(report, verdict))
}

/// Each mistake fails that requirement, and the others pass.
#[track_caller]
fn assert_each_fails(id: &str, mistakes: &[Change]) {
    let reports = mistakes.iter().map(|mistake| (mistake, judged(&[*mistake])));
    let wrong: Vec<_> = reports.filter(|(_, report)| open(report) != [vec![id], vec![]]).collect();
    let told: Vec<_> = wrong.iter().map(|(mistake, report)| (mistake, open(report))).collect();
    assert!(wrong.is_empty(), "{told:?}");
}

fn chosen<'a>(report: &'a Report, role: &str) -> Option<&'a str> {
    report.binding.iter().find(|it| it.id == role)?.chosen.as_deref()
}

#[test]
fn right_solutions_of_any_shape_pass() {
    for (name, mover) in [
        ("handout", "Partida.jogar(origem, destino)"),
        ("console", "e2 ⏎ e4"),
        ("lists", "Game.pick(x, y) + Game.drop(x, y)"),
        ("script", "Partida.jogar(origem, destino)"),
    ] {
        let report = grade(Chess, &solution(Chess, name));
        assert_fails(&report, &[]);
        assert_eq!(chosen(&report, "move"), Some(mover));
    }
}

#[test]
fn a_program_with_no_pieces_and_no_check_keeps_its_other_points() {
    assert_fails(&grade(Chess, &solution(Chess, "keyed")), &["inherit", "check", "mate"]);
}

#[test]
fn castling_and_promotion_cost_nothing() {
    let castles = "if (peca instanceof Rei && origem.coluna() == 4 && origem.linha() % 7 == 0
        && destino.equals(new Posicao(origem.linha(), 6))) { tabuleiro.levar(origem, destino); return true; }";
    let promotes = "if (peca instanceof Peao && destino.linha() % 7 == 0) throw new IllegalStateException();";
    assert_fails(&judged(&[(REFUSAL, &format!("{castles}{REFUSAL}{promotes}"))]), &[]);
}

#[test]
fn a_wrong_start_fails_the_board() {
    assert_each_fails(
        "board",
        &[
            ("new Rainha(cor), new Rei(cor)", "new Rei(cor), new Rainha(cor)"),
            ("colocar(new Peao", "if (c < 7) colocar(new Peao"),
        ],
    );
}

#[test]
fn pieces_with_no_names_are_known_by_how_they_move() {
    let swapped = changed("lists", &[("new C(), new D(), new E()", "new D(), new C(), new E()")]);
    assert_eq!(ids(&grade(Chess, &swapped), Verdict::Fail), ["board"]);
}

#[test]
fn a_rule_that_is_not_overridden_fails_inheritance() {
    let base = "abstract boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro);";
    let concrete = format!("boolean movimentoValido(Posicao destino, Tabuleiro t) {{ return {KNIGHT}; }}");
    let own = "Cavalo(Cor cor) { super(cor); }\n\n    boolean movimentoValido";
    assert_fails(&judged(&[(own, &own.replace("movimentoValido", "pula")), (base, &concrete)]), &["inherit"]);
}

#[test]
fn mistakes_of_the_turn() {
    assert_each_fails(
        "turns",
        &[
            ("vez = Cor.BRANCO;", "vez = Cor.PRETO;"),
            (" || peca.cor != vez", ""),
            (REFUSAL, "if (!pode(peca, destino)) { vez = vez.outra(); return false; }"),
            (
                "tabuleiro.levar(origem, destino);\n        vez",
                "if (tabuleiro.levar(origem, destino) == null) vez",
            ),
        ],
    );
}

#[test]
fn a_turn_that_never_passes_leaves_the_rest_to_be_judged() {
    let outer = "xeque = emXeque(vez.outra()); if (emXequeMate(vez.outra())) encerrada = true;";
    assert_fails(&judged(&[(TURN, ""), ("xeque = emXeque(vez);", ""), (END, outer)]), &["turns"]);
    assert_eq!(ids(&grade(Chess, &changed("keyed", &[("match.pass();", "")])), Verdict::Fail)[1], "turns");
}

#[test]
fn mistakes_of_the_pieces() {
    assert_each_fails(
        "moves",
        &[
            (BISHOP, "linhas(destino) == colunas(destino)"),
            (KNIGHT, "linhas(destino) + colunas(destino) == 3"),
            ("Math.max(linhas(destino), colunas(destino)) == 1", "linhas(destino) + colunas(destino) == 1"),
            ("(l == c || l * c == 0)", "l < 6 && (l == c || l * c == 0)"),
            (" || !destino.existe()", ""),
        ],
    );
}

#[test]
fn mistakes_of_the_pawn() {
    assert_each_fails(
        "moves",
        &[
            ("avanco == 1 && colunas(destino) == 1", "avanco == 1 && colunas(destino) <= 1"),
            ("avanco == 1 && colunas(destino) == 1", "Math.abs(avanco) == 1 && colunas(destino) == 1"),
            (" && emCasa", ""),
            ("emCasa && tabuleiro.livre(posicao, destino)", "emCasa"),
        ],
    );
}

#[test]
fn mistakes_of_captures() {
    let swaps =
        "Peca presa = tabuleiro.levar(origem, destino); tabuleiro.colocar(presa, origem);\n        vez";
    assert_each_fails(
        "captures",
        &[
            (FRIEND, "if (alvo == peca) return false;"),
            ("tabuleiro.levar(origem, destino);\n        vez", swaps),
        ],
    );
}

#[test]
fn mistakes_of_check() {
    assert_each_fails(
        "check",
        &[
            (
                REFUSAL,
                &format!(
                    "Peca alvo = tabuleiro.em(destino); {FRIEND} if (!peca.movimentoValido(destino, tabuleiro)) return false;"
                ),
            ),
            (ATTACK, "if (!(rival instanceof Cavalo) && rival.movimentoValido"),
            (ATTACK, "if (!(rival instanceof Rei) && rival.movimentoValido"),
            (
                ATTACK,
                "if (rival instanceof Peao && rival.linhas(rei.posicao) == 1 && rival.colunas(rei.posicao) == 0 || rival.movimentoValido",
            ),
            ("xeque = emXeque(vez);", "xeque = emXeque(peca.cor);"),
        ],
    );
}

#[test]
fn a_piece_that_is_never_seen_to_capture_earns_no_pass() {
    let rule = "return linhas(destino) * colunas(destino) == 0";
    let timid = rule.replace("return", "return linhas(destino) < 2 && tabuleiro.em(destino) == null &&");
    assert_eq!(open(&judged(&[(rule, &timid)])), [["moves"], ["captures"]]);
}

#[test]
fn an_undo_that_loses_the_victim_is_a_mistake_of_check() {
    let report = judged(&[(
        "tabuleiro.colocar(vitima, destino);",
        "tabuleiro.colocar(exposto ? null : vitima, destino);",
    )]);
    assert_eq!(ids(&report, Verdict::Fail), ["check"]);
}

#[test]
fn mistakes_of_mate() {
    assert_each_fails(
        "mate",
        &[
            (END, "if (xeque) encerrada = true;"),
            (END, ""),
            (DEFENCE, "if (defensor instanceof Rei && pode(defensor, "),
            (DEFENCE, "if (!(defensor instanceof Rei) && pode(defensor, "),
            (DEFENCE, "if (tabuleiro.em(new Posicao(casa / 8, casa % 8)) == null && pode(defensor, "),
        ],
    );
}

#[test]
fn mistakes_in_a_loop_and_in_a_script() {
    let report = grade(Chess, &changed("console", &[("if (!escapa) return;", "return;")]));
    assert_fails(&report, &["mate"]);
    let lines = ["1", "e2", "e4", "f7", "f6", "d1", "h5"].map(String::from);
    let Some(Replay::Input { lines: typed }) = &report.finding("mate").unwrap().evidence().unwrap().replay
    else {
        panic!()
    };
    assert_eq!(typed[..7], lines);
    assert_fails(
        &grade(
            Chess,
            &changed("script", &[("Math.abs(dl * dc) === 2", "Math.abs(dl * dc) === 2 || dl === 3")]),
        ),
        &["moves"],
    );
}

#[test]
fn evidence_is_short_and_names_the_line() {
    let report = judged(&[(BISHOP, "linhas(destino) == colunas(destino)")]);
    let evidence = report.finding("moves").unwrap().evidence().unwrap();
    assert_eq!(evidence.expected.en, "at the start, bishop from c1 to a3: refused");
    assert_eq!(evidence.source, "return linhas(destino) == colunas(destino);");
    assert_eq!(evidence.steps[..2], ["var partida = new Partida()", "partida.iniciarJogo()"]);
    assert_eq!(evidence.replay, Some(Replay::Bench { lines: evidence.steps.clone() }));
}

#[test]
fn a_loop_that_never_ends_is_no_verdict() {
    let report = judged(&[(
        "if (!emXeque(cor)) return false;",
        "while (emXeque(cor)) {} if (cor != null) return false;",
    )]);
    assert_eq!(open(&report), [vec![], vec!["check", "mate"]]);
}

#[test]
fn a_move_that_cannot_be_said_asks_for_that_role_alone() {
    let report = judged(&[
        (
            "jogar(Posicao origem, Posicao destino) {",
            "jogar(java.util.Random lance) { Posicao origem = null, destino = null;",
        ),
        (
            "Peca levar(Posicao origem, Posicao destino) {",
            "Peca levar(Posicao origem, Posicao destino) { if (origem != null) return null;",
        ),
        (
            "void colocar(Peca peca, Posicao onde) {",
            "void colocar(Peca peca, Posicao onde) { if (onde.linha() % 6 > 1) return;",
        ),
    ]);
    assert_eq!(ids(&report, Verdict::Pass), ["board", "inherit"]);
    assert!(
        matches!(&report.finding("moves").unwrap().outcome, Outcome::Unknown { missing, .. } if missing == &["move"])
    );
}

#[test]
fn rules_left_to_a_caller_that_cannot_be_driven_are_unknown() {
    let window = "void clique(javax.swing.JButton casa) { if (vez != null) jogar(null, null); }\n    private boolean pode";
    let report = judged(&[(" || peca.cor != vez", ""), ("private boolean pode", window)]);
    assert_eq!(open(&report), [vec![], vec!["turns"]]);
}

#[test]
fn the_user_may_choose_another_move() {
    let free = "public boolean ensaiar(Posicao de, Posicao para) { return (vez = tabuleiro.em(de).cor) != null && jogar(de, para); }
        private boolean pode";
    let files = changed("handout", &[("private boolean pode", free)]);
    let choice = "Partida.ensaiar(de, para)";
    let report = grade_with(Chess, &files, &Corrections::from([("move".into(), choice.into())]));
    assert_eq!((chosen(&report, "move"), open(&report)), (Some(choice), [vec!["turns"], vec![]]));
}

fn played(files: Vec<File>, commands: &[&str]) -> (Turn, ChessScene, ChessScene) {
    let entry =
        Entry { standard: Standard::Handout(Chess), files, main: None, corrections: Corrections::new() };
    let commands = commands.iter().map(ToString::to_string).collect();
    let play = move || Examiner::default().answer(Request::Play { entry, commands });
    let reply = std::thread::Builder::new().stack_size(256 << 20).spawn(play).unwrap().join().unwrap();
    let Reply::Turn(turn) = reply else { panic!("{reply:?}") };
    let (Scene::Chess(actual), Scene::Chess(expected)) = (turn.actual.clone(), turn.expected.clone()) else {
        panic!()
    };
    (*turn, actual, expected)
}

#[test]
fn the_students_knight_decides_where_it_may_go() {
    let files = changed("handout", &[(KNIGHT, "linhas(destino) + colunas(destino) == 3")]);
    let (turn, actual, expected) = played(files.clone(), &["moves g1"]);
    assert_eq!((actual.targets.join(" "), expected.targets.join(" ")), ("f3 h3 g4".into(), "f3 h3".into()));
    let [departure] = &turn.departures[..] else { panic!("{turn:?}") };
    assert_eq!((&departure.requirement[..], &departure.part[..]), ("moves", "g4"));

    let (turn, actual, expected) = played(files.clone(), &["move g1 g4"]);
    assert_eq!((actual.pieces.get("g4"), expected.pieces.get("g1")), (Some(&'N'), Some(&'N')));
    assert_eq!(turn.calls.last().unwrap(), "partida.jogar(posicao, posicao2)");

    let (turn, actual, expected) = played(files, &["move g1g4", "move e7e5"]);
    assert_eq!((turn.departures, &actual), (vec![], &expected));
}

#[test]
fn a_console_is_played_through_refusals_to_a_mate() {
    let commands = ["move f2f5", "move f2f3", "move e7e5", "move z9", "move g2g4", "move d8h4"];
    let (turn, actual, expected) = played(solution(Chess, "console"), &commands);
    assert!(actual.is_mate && actual == expected && turn.departures.is_empty(), "{turn:?}");
    assert!(turn.output.contains("Acabou!"));
}
