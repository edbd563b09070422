// Our Java beside the JDK on PATH, as ratios from one run. usage: node tools/bench/java.mjs [FOLDER OF PROGRAMS]
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FLIPERAMA = "target/release/fliperama";
const JAVA = ["java", "-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8"];
const EXERCISE = "tools/bench/exercise";
const scratch = mkdtempSync(join(tmpdir(), "fliperama-"));

/** Runs commands one after another, and gives their time and the last one's output. @param {string[][]} commands @param {string} input */
function run(commands, input) {
  const start = performance.now();
  const outputs = commands.map(([program, ...words]) => {
    const ran = spawnSync(program, words, { input, encoding: "utf8" });
    if (ran.status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${ran.error ?? ran.stderr}`);
    return ran.stdout;
  });
  return { time: performance.now() - start, output: outputs.at(-1) };
}

/** Median times. The sides take turns, so that a slow spell falls on each alike, and must print the same. @param {number} count @param {string[][][]} sides @param {string} input */
function race(count, sides, input) {
  const rounds = Array.from({ length: count }, () => sides.map((side) => run(side, input)));
  if (new Set(rounds.flat().map(({ output }) => output)).size > 1) throw new Error(`the outputs differ: ${sides[0]}`);
  return sides.map((_, side) => rounds.map((round) => round[side].time).sort((a, b) => a - b)[count >> 1]);
}

/** @param {string} folder */
const javac = (folder) => ["javac", "-encoding", "UTF-8", "-d", scratch, ...readdirSync(folder).filter((name) => name.endsWith(".java")).map((name) => join(folder, name))];

/** @param {string} folder */
const inputOf = (folder) => (existsSync(join(folder, "input.txt")) ? readFileSync(join(folder, "input.txt"), "utf8") : "");

function startUp() {
  const [ours, jdk] = race(11, [[[FLIPERAMA, "run", EXERCISE]], [javac(EXERCISE), [...JAVA, "-cp", scratch, "Shell"]]], inputOf(EXERCISE));
  console.log(`source to output: ${(jdk / ours).toFixed(1)}x as fast as javac and java (${ours.toFixed(0)} ms against ${jdk.toFixed(0)} ms)`);
}

/** The model answer on the pet's cases. The JDK starts once for each, as it does under a grader. */
function grading() {
  const [exercise, answer] = ["exercises/pet", "exercises/pet/solution"];
  const suite = run([[FLIPERAMA, "suite", "pet", "--format", "tio"]], "").output ?? "";
  const cases = [...suite.matchAll(/INSERT.*\n([^]*?)=+ EXPECT\n([^]*?)<+ FINISH/g)];
  const ratios = Array.from({ length: 5 }, () => {
    const ours = run([[FLIPERAMA, "grade", exercise, answer, "--json"]], "");
    const compiling = run([javac(answer)], "").time;
    const runs = cases.map(([, input]) => run([[...JAVA, "-cp", scratch, "Main"]], input));
    if (JSON.parse(ours.output ?? "").score !== 10 || runs.some(({ output }, place) => output !== cases[place][2])) throw new Error("a case fails");
    return runs.reduce((sum, { time }) => sum + time, compiling) / ours.time;
  });
  console.log(`grading ${cases.length} cases: ${ratios.sort((a, b) => a - b)[2].toFixed(0)}x as fast as javac and java`);
}

/** Each child of the folder is a program that starts in Main. Our time includes compiling it; the JDK's does not. @param {string} programs */
function speed(programs) {
  const ratios = readdirSync(programs).map((name) => {
    const folder = join(programs, name);
    run([javac(folder)], "");
    const [ours, jdk] = race(5, [[[FLIPERAMA, "run", folder]], [[...JAVA, "-Xint", "-cp", scratch, "Main"]]], inputOf(folder));
    console.log(`${name}: ${(ours / jdk).toFixed(2)}x the time of java -Xint (${ours.toFixed(0)} ms against ${jdk.toFixed(0)} ms)`);
    return ours / jdk;
  });
  console.log(`geometric mean: ${(ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length)).toFixed(2)}x`);
}

/** Copies of the exercise in one file, every one of which is run. @param {number} copies */
function longProgram(copies) {
  const [imports, body] = readFileSync(join(EXERCISE, "Shell.java"), "utf8").split("public class Shell");
  const names = Array.from({ length: copies }, (_, index) => `Shell${index}`);
  const quiet = body.replace("System.in", JSON.stringify(inputOf(EXERCISE))).replaceAll("System.out.printf", "String.format").replaceAll("System.out.println", "String.valueOf");
  const main = `class Main { public static void main(String[] arguments) { ${names.map((name) => `${name}.main(arguments);`).join(" ")} } }`;
  const file = join(scratch, `Copies${copies}.java`);
  writeFileSync(file, [imports, main, ...names.map((name) => `class ${name}${quiet}`)].join("\n"));
  return file;
}

function scaling() {
  const files = [longProgram(40), longProgram(400)];
  const [small, large] = race(7, files.map((file) => [[FLIPERAMA, "run", file]]), "");
  console.log(`${(readFileSync(files[0]).length / 1024).toFixed(0)} KB of source, then ten times that: ${(large / small).toFixed(1)}x the time (${large.toFixed(0)} ms)`);
}

const programs = process.argv[2] ?? "../shared/cases/java/speed";
try {
  startUp();
  grading();
  scaling();
  if (process.argv[2] || existsSync(programs)) speed(programs);
  else console.log("To time programs against java -Xint, name a folder of them: scripts/bench java FOLDER");
} finally {
  rmSync(scratch, { recursive: true });
}
