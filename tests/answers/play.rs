//! Seeded random play, in commands that both a game and its answer read.

use fliperama::domain::map::Random;
use fliperama::shell::{GameKind, History, Status};
use fliperama::xray::{Dialect, Trace};

/// Games that chance would seldom play: a mate, a stalemate, and a check that can be blocked.
const CHESS_GAMES: [&str; 3] = [
    "f2f3 e7e5 g2g4 d8h4 a2a3",
    "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6 a2a3",
    "e2e4 f7f6 d1h5 a7a6 g7g6 h1i1",
];

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: i64) -> Self {
        Self(Random::new(seed))
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.0.next_below(choices.len())]
    }

    /// One of some templates parted by `;`, with a digit for each `%`, a name for `@` and a square for `~`.
    fn line(&mut self, templates: &str) -> String {
        let template = self.pick(&templates.split(';').collect::<Vec<_>>());
        let fill = |symbol: char| match symbol {
            '%' => (1 + self.0.next_below(9)).to_string(),
            '@' => self.pick(&["Ana", "Bia", "Caio", "Davi", "Eva"]).to_owned(),
            '~' => format!("{}{}", char::from(b'a' + self.0.next_below(8) as u8), 1 + self.0.next_below(8)),
            other => other.to_string(),
        };
        template.chars().map(fill).collect()
    }

    fn command(&mut self, history: &dyn History) -> String {
        match history.kind() {
            GameKind::Pet => self.line("play;play;eat;eat;clean;shower;sleep;sleep;show;init 1% % 1%"),
            GameKind::Map => self.line(
                "move cima;move baixo;move esq;move dir;move dir;move longe;goto % %;add @;add @ %;add @;list;show",
            ),
            GameKind::Arena => self.line(
                "add character @ 5% 1% %;add thief @ 5% % %;add mage @ 5% % 1% %;add warrior @ 5% 1% % %;\
                 attack @ @;attack @ @;attack @ @;attack @ @;heal @ @;heal @ @;stance @;stance @;show",
            ),
            _ => {
                let legal = history.machine_at(history.cursor()).run("moves").lines.concat();
                let step = self.pick(&legal.split(' ').collect::<Vec<_>>()).replace("nenhum", "a1a2");
                let origin = &step[..2];
                self.line(&format!("{}move {origin}~;move {origin}~;move ~~;status;show", format!("move {step};").repeat(6)))
            }
        }
    }

    /// Some lines, then random ones. Those that the X-ray says the answer cannot run are taken back.
    pub fn play(&mut self, kind: GameKind, opening: &str, length: usize) -> Vec<String> {
        let (mut history, mut lines) =
            (kind.history(), Vec::from_iter(opening.split(';').map(str::to_owned)));
        lines.iter().flat_map(|line| line.split('|').next()).for_each(|line| drop(history.run(line)));
        for _ in 0..length {
            let line = self.command(history.as_ref());
            let status = history.run(&line).status;
            let trace = Trace::shown(history.as_ref(), &history.shown().unwrap(), Dialect::Java);
            if kind != GameKind::Chess || trace.beyond.is_none() {
                lines.push(line);
            } else if status == Status::Changed {
                history.undo();
            }
        }
        assert!(lines.len() > length / 2, "most of {opening} went beyond the answer");
        lines
    }
}

/// Several games in a row, within the handout.
pub fn session(kind: GameKind) -> Vec<String> {
    let mut dice = Dice::new(2026);
    let (openings, length): (&[&str], _) = match kind {
        GameKind::Pet => (&["init 20 10 15", "init 2 1 3;play"], 200),
        GameKind::Map => (&["init Ana", "init Bia 3 7", "init Caio 1 1", "init Davi"], 80),
        GameKind::Arena => (&["init;show"; 8], 60),
        _ => (&["init"; 2], 120),
    };
    let mut lines: Vec<String> =
        openings.iter().flat_map(|opening| dice.play(kind, opening, length)).collect();
    for game in CHESS_GAMES.iter().filter(|_| kind == GameKind::Chess) {
        lines.push("init".into());
        lines.extend(game.split(' ').flat_map(|step| [format!("move {step}"), "status".into()]));
    }
    lines
}
