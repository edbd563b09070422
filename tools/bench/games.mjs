// Inputs for the benchmarks, the same on every run.
import { Chess } from "chess.js";

/** Random legal games of up to 80 plies, as PGN. @param {number} count */
export function randomGames(count) {
  let seed = 2026;
  return Array.from({ length: count }, (_, index) => {
    const game = new Chess();
    game.setHeader("White", `White ${index}`);
    for (let ply = 0; ply < 80 && !game.isGameOver(); ply++) {
      const moves = game.moves();
      seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
      game.move(moves[Math.floor((seed / 2 ** 32) * moves.length)]);
    }
    return `${game.pgn()}\n\n`;
  });
}

/** @param {number[]} values @param {number} share from 0 to 1 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

/** A figure beside its bar. One that is past it fails the run. @param {number} value @param {number} most @param {string} unit */
export function against(value, most, unit) {
  if (value > most) process.exitCode = 1;
  return `${value.toFixed(0)} ${unit}, ${(value / most).toFixed(2)} of the ${most.toFixed(0)} allowed`;
}
