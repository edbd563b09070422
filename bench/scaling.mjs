// How the command line's time and memory grow with ten times the input. It needs GNU time.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percentile, randomGames } from "./games.mjs";

const folder = mkdtempSync(join(tmpdir(), "fliperama-"));

/** @param {string} task @param {string} text */
function measure(task, text) {
  const file = join(folder, "input");
  writeFileSync(file, text);
  const runs = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const run = spawnSync("/usr/bin/time", ["-f", "%M", "target/release/fliperama", task, file], { stdio: ["ignore", "ignore", "pipe"] });
    if (run.status !== 0) throw new Error(`fliperama ${task} failed: ${run.error ?? run.stderr}`);
    return { time: performance.now() - start, memory: Number(String(run.stderr).trim().split("\n").at(-1)) / 1024 };
  });
  return { time: percentile(runs.map((run) => run.time), 0.5), memory: runs[0].memory };
}

for (const [task, unit] of [["check", readFileSync("suites/chess.md", "utf8").repeat(80)], ["import", randomGames(100).join("").repeat(20)]]) {
  const [small, large] = [measure(task, unit), measure(task, unit.repeat(10))];
  const grew = `${(large.time / small.time).toFixed(1)}x the time (${large.time.toFixed(0)} ms), ${(large.memory / small.memory).toFixed(1)}x the memory (${large.memory.toFixed(0)} MB)`;
  console.log(`${task}, ${(unit.length / 1e6).toFixed(1)} MB then ten times that: ${grew}`);
}
rmSync(folder, { recursive: true });
