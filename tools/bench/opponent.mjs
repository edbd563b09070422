// The page's top level against js-chess-engine at level 5, with chess.js as referee. Both run in this process.
// usage: node tools/bench/opponent.mjs [DIST]
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Chess } from "chess.js";
import engine from "js-chess-engine";
import { percentile } from "./games.mjs";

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

/** Level 5 now and then thinks for minutes. Past this it is stopped, and level 4 gives that one move. */
const PATIENCE = 10_000;

const dist = process.argv[2] ?? "dist";
/** @param {string} ending */
const asset = (ending) => readFileSync(join(dist, readdirSync(dist).find((name) => name.startsWith("worker") && name.endsWith(ending)) ?? ending));
const worker = new Function(`${asset(".js")}; return wasm_bindgen;`)();
worker.initSync({ module: asset(".wasm") });

/** @type {Set<Chess>} */
const interrupted = new Set();
/** @type {Record<string, (game: Chess) => string>} */
const PLAYERS = {
  ours(game) {
    const earlier = game.history({ verbose: true }).map((move) => move.before.split(" ").slice(0, 4).join(" "));
    const reversible = Number(game.fen().split(" ")[4]);
    return worker.runJob([`best ${TOP_LEVEL}`, game.fen(), ...earlier.slice(Math.max(0, earlier.length - reversible))].join("\n"));
  },
  theirs(game) {
    /** @param {4 | 5} level */
    const ask = (level) => Object.entries(engine.ai(game.fen(), { level, play: false }).move)[0].join("").toLowerCase();
    try {
      return runInNewContext("ask(5)", { ask }, { timeout: PATIENCE });
    } catch (error) {
      if (!String(error).includes("timed out")) throw error;
      interrupted.add(game);
      return ask(4);
    }
  },
};

/** @type {Record<string, number[]>} */
const spent = { ours: [], theirs: [] };
/** @param {number[]} times */
const summary = (times) => `mean ${Math.round(times.reduce((a, b) => a + b) / times.length)} ms, median ${Math.round(percentile(times, 0.5))}`;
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
      spent[player].push(process.cpuUsage(start).user / 1000);
      game.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] ?? "q" });
    }
    const result = !game.isCheckmate() ? "drawn" : game.turn() === ourColour ? "lost" : "won";
    tally[result] += 1;
    const times = `ours ${summary(spent.ours)}; theirs ${summary(spent.theirs)}; interrupted in ${interrupted.size} games`;
    console.log(`${opening} as ${ourColour}: ${result} in ${game.moveNumber()}; so far ${JSON.stringify(tally)}, ${times}`);
  }
}
console.log(`score: ${(100 * (tally.won + tally.drawn / 2)) / (2 * OPENINGS.length)}%`);
