// The page's top level against js-chess-engine at level 5, with chess.js as referee. Both run in this process.
// usage: node bench/opponent.mjs [DIST]
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Chess } from "chess.js";
import engine from "js-chess-engine";
import { unwrap } from "../web/lzma.mjs";

/** Each is played twice, once with each colour. */
const OPENINGS = [
  "e4 e5 Nf3 Nc6 Bb5 a6", "e4 e5 Nf3 Nc6 Bc4 Bc5", "e4 e5 Nf3 Nc6 d4 exd4", "e4 e5 Nf3 Nf6", "e4 e5 f4 exf4",
  "e4 c5 Nf3 d6 d4 cxd4", "e4 c5 Nc3 Nc6", "e4 e6 d4 d5", "e4 c6 d4 d5", "e4 d5 exd5 Qxd5",
  "e4 d6 d4 Nf6", "d4 d5 c4 e6", "d4 d5 c4 c6", "d4 d5 c4 dxc4", "d4 d5 Bf4 Nf6",
  "d4 Nf6 c4 g6 Nc3 Bg7", "d4 Nf6 c4 e6 Nc3 Bb4", "d4 f5 g3 Nf6", "c4 e5 Nc3 Nf6", "Nf3 d5 g3 c5",
];
const TOP_LEVEL = 3;
/** A game this long is scored as a draw. */
const MOST_PLIES = 300;

const dist = process.argv[2] ?? "dist";
/** @param {string} ending */
const asset = (ending) => readFileSync(join(dist, readdirSync(dist).find((name) => name.startsWith("page-") && name.endsWith(ending)) ?? ending));
const page = new Function(`${asset(".js")}; return wasm_bindgen;`)();
page.initSync({ module: unwrap(asset(".wasm")) });

/** @type {Record<string, (game: Chess) => string>} */
const PLAYERS = {
  ours(game) {
    const earlier = game.history({ verbose: true }).map((move) => move.before.split(" ").slice(0, 4).join(" "));
    const reversible = Number(game.fen().split(" ")[4]);
    return page.runJob([`best ${TOP_LEVEL}`, game.fen(), ...earlier.slice(Math.max(0, earlier.length - reversible))].join("\n"));
  },
  theirs: (game) => Object.entries(engine.ai(game.fen(), { level: 5, play: false }).move)[0].join("").toLowerCase(),
};

const spent = { ours: 0, theirs: 0 };
const moves = { ours: 0, theirs: 0 };
const tally = { won: 0, drawn: 0, lost: 0 };
for (const opening of OPENINGS) {
  for (const ourColour of ["w", "b"]) {
    const game = new Chess();
    opening.split(" ").forEach((move) => game.move(move));
    for (let plies = 0; !game.isGameOver() && plies < MOST_PLIES; plies++) {
      const player = game.turn() === ourColour ? "ours" : "theirs";
      // Processor time, so that other work on the machine favours neither.
      const start = process.cpuUsage();
      const move = PLAYERS[player](game);
      spent[player] += process.cpuUsage(start).user / 1000;
      moves[player] += 1;
      game.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] ?? "q" });
    }
    const result = !game.isCheckmate() ? "drawn" : game.turn() === ourColour ? "lost" : "won";
    tally[result] += 1;
    const times = `${Math.round(spent.ours / moves.ours)} ms a move against ${Math.round(spent.theirs / moves.theirs)}`;
    console.log(`${opening} as ${ourColour}: ${result} in ${game.moveNumber()}; so far ${JSON.stringify(tally)}, ${times}`);
  }
}
console.log(`score: ${(100 * (tally.won + tally.drawn / 2)) / (2 * OPENINGS.length)}%`);
