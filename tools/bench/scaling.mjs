// How the command line's time and memory grow with ten times the input. It needs GNU time.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percentile, randomGames } from "./games.mjs";

const folder = mkdtempSync(join(tmpdir(), "fliperama-"));

/** @param {string} task @param {string} file */
function run(task, file) {
  const start = performance.now();
  const ran = spawnSync("/usr/bin/time", ["-f", "%M", "target/release/fliperama", task, file], { stdio: ["ignore", "ignore", "pipe"] });
  if (ran.status !== 0) throw new Error(`fliperama ${task} failed: ${ran.error ?? ran.stderr}`);
  return { time: performance.now() - start, memory: Number(String(ran.stderr).trim().split("\n").at(-1)) / 1024 };
}

/** The texts take turns, so that a slow spell of the machine falls on each alike. @param {string} task @param {string[]} texts */
function measure(task, texts) {
  const files = texts.map((_, index) => join(folder, String(index)));
  files.forEach((file, index) => writeFileSync(file, texts[index]));
  const rounds = Array.from({ length: 7 }, () => files.map((file) => run(task, file)));
  return files.map((_, index) => ({ time: percentile(rounds.map((round) => round[index].time), 0.5), memory: rounds[0][index].memory }));
}

for (const [task, unit] of [["check", readFileSync("suites/chess.md", "utf8").repeat(80)], ["import", randomGames(100).join("").repeat(20)]]) {
  const [small, large] = measure(task, [unit, unit.repeat(10)]);
  const grew = `${(large.time / small.time).toFixed(1)}x the time (${large.time.toFixed(0)} ms), ${(large.memory / small.memory).toFixed(1)}x the memory (${large.memory.toFixed(0)} MB)`;
  console.log(`${task}, ${(unit.length / 1e6).toFixed(1)} MB then ten times that: ${grew}`);
}
rmSync(folder, { recursive: true });
