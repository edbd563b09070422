// Measures the marking of a class in dist/: from choosing Moodle's zip to the last row, and the browser's memory.
// usage: node tools/bench/marking.mjs [STUDENTS], by default 40
import { readFileSync, readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../package/server.mjs";
import { sourcesIn, zipOf } from "./classes.mjs";
import { against } from "./games.mjs";

const STUDENTS = Number(process.argv[2] ?? 40);
const MOST_SECONDS = { pet: 10, chess: 60 };
const LARGER = 10;
const MOST_MEGABYTES = 500;
const SAMPLE_MILLISECONDS = 250;

const server = await serve({ folder: "dist", base: "/", maxAge: 600 }, 0);
const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

/** The solutions in turn, each with a class of its own so that no two are one text. @param {string} game @param {number} count */
function download(game, count) {
  const folder = `tests/grade/solutions/${game}`;
  const solutions = readdirSync(folder).map((name) => sourcesIn(`${folder}/${name}`));
  const entries = Array.from({ length: count }, (_, number) =>
    Object.entries(solutions[number % solutions.length]).map(([path, text], place) => [
      `Student ${number}_${number}_assignsubmission_file/${path}`,
      `// Student ${number}\n${text}${place === 0 ? `\nclass Student${number} {}\n` : ""}`,
    ]),
  );
  return zipOf(Object.fromEntries(entries.flat()));
}

/** Linux's count for the pages' processes, which hold the workers too. @param {import("@playwright/test").CDPSession} session */
async function megabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss:\s*(\d+)/m)?.[1]));
  return kilobytes.reduce((sum, size) => sum + size) / 1000;
}

/** In a fresh browser, so the time includes starting the engine. @param {string} game @param {number} count */
async function mark(game, count) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${url}#/${game}/mark`);
  await page.getByTestId("mark-files").waitFor({ state: "attached" });
  const zip = { name: "class.zip", mimeType: "application/zip", buffer: download(game, count) };
  const samples = [megabytes(session)];
  const sampler = setInterval(() => samples.push(megabytes(session)), SAMPLE_MILLISECONDS);
  const start = performance.now();
  await page.getByTestId("mark-files").setInputFiles(zip);
  await page.waitForFunction(() => document.querySelector("[data-testid=mark-csv]:enabled"), undefined, {
    polling: 50,
    timeout: 30 * 60_000,
  });
  const seconds = (performance.now() - start) / 1000;
  clearInterval(sampler);
  const peak = Math.max(...(await Promise.all(samples)));
  const scores = await page.getByTestId("mark-score").allTextContents();
  await browser.close();
  // Giving up on a program is quick, and must not pass for marking it.
  const decided = scores.filter((score) => /^[\d.,]+$/.test(score)).length;
  if (decided !== count) throw new Error(`${game}: only ${decided} of ${count} submissions were judged in full`);
  return { seconds, peak };
}

const [pets, many] = [await mark("pet", STUDENTS), await mark("pet", LARGER * STUDENTS)];
console.log(`${STUDENTS} pets are marked in ${against(pets.seconds * 1000, MOST_SECONDS.pet * 1000, "ms")}`);
console.log(`${LARGER * STUDENTS} pets take ${against(many.seconds * 1000, LARGER * pets.seconds * 1000, "ms")}`);
console.log(`${LARGER * STUDENTS} pets take at most ${against(many.peak, MOST_MEGABYTES, "MB")}`);
const chess = await mark("chess", STUDENTS);
console.log(`${STUDENTS} of chess are marked in ${against(chess.seconds * 1000, MOST_SECONDS.chess * 1000, "ms")}`);
server.close();
