// Measures dist/ in Chromium, with chess.js beside it in the same run. docs/figures.md explains each line.
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { serve } from "../package/server.mjs";
import { percentile, randomGames } from "./games.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const MOST_KILOBYTES = 650;
const MOST_MILLISECONDS = 100;
const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
/** For each game: commands that can repeat for ever, and clicks that can, of which the last of each group is timed. */
const LOOPS = {
  pet: { start: ["init 1000000 1000000 1000000"], steps: ["play", "eat"], clicks: [["pet-play"], ["pet-eat"]] },
  map: { start: ["init Ana 100 100 42", "goto 50 50"], steps: ["dir", "esq"], clicks: [["pad-right"], ["pad-left"]] },
  arena: {
    start: ["init", "add thief Ladino 140 22 8", "add mage Mago 90 4 2 14", "add warrior Guerreiro 200 14 12 4", "add character Aldeao 100 20 10"],
    steps: ["attack Ladino Mago", "heal Mago Mago"],
    clicks: [["fighter-Ladino", "fighter-Mago"], ["fighter-Mago", "fighter-Guerreiro"]],
  },
  chess: {
    start: [],
    steps: ["init", "move e2e4", "move e7e5", "move g1f3", "move b8c6", "move f1b5", "move a7a6", "move b5c6", "move d7c6", "move e1g1"],
    clicks: [["restart"], ["square-e2", "square-e4"], ["square-e7", "square-e5"], ["square-g1", "square-f3"], ["square-b8", "square-c6"]],
  },
};

const server = await serve({ folder: "dist", base: "/fliperama/", maxAge: 600 }, 0);
const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/fliperama/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`Chromium ${browser.version()}`);

/** A fresh profile with a save of so many steps, open at its game. @param {keyof typeof LOOPS} game @param {number} length @param {string} tab */
async function openSave(game, length, tab) {
  const { start, steps } = LOOPS[game];
  const lines = Array.from({ length }, (_, index) => `$${start[index] ?? steps[(index - start.length) % steps.length]}\n`);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
  await page.goto(url);
  await page.evaluate((entries) => entries.forEach(([key, text]) => localStorage.setItem(`fliperama:${key}`, text)), [
    [`save:${game}`, `# fliperama v1 ${game}\n# cursor ${length} of ${length}\n${lines.join("")}$end`],
    ["setting:v1:tab", tab],
  ]);
  await page.goto("about:blank");
  const opening = await timeToScreen(page, `#/${game}`);
  return { page, opening };
}

/** From the start of navigation to the first screen that takes clicks. @param {Page} page @param {string} route */
async function timeToScreen(page, route) {
  await page.goto(url + route, { waitUntil: "commit" });
  return (await page.waitForFunction(() => document.querySelector("#app main") && performance.now())).jsonValue().then(Number);
}

/**
 * From an action until the page is updated and laid out, and until the next frame is painted and the save written.
 * @param {Page} page @param {(string | number)[][]} groups a number is a place to scrub to
 */
function timeActions(page, groups) {
  return page.evaluate(async (actions) => {
    /** @param {string} id */
    const control = (id) => /** @type {HTMLInputElement} */ (document.querySelector(`[data-testid="${id}"]`));
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    /** @type {{ updated: number[], painted: number[] }} */
    const times = { updated: [], painted: [] };
    await frame();
    for (const group of actions) {
      for (const action of group) {
        const [start, before] = [performance.now(), control("step").textContent];
        if (typeof action === "string") control(action).click();
        else Object.assign(control("scrubber"), { value: action }).dispatchEvent(new Event("input", { bubbles: true }));
        // Leptos renders in microtasks; the check below fails if these turns were too few.
        for (let turn = 0; turn < 20; turn++) await Promise.resolve();
        document.body.getBoundingClientRect();
        const [updated, after] = [performance.now() - start, control("step").textContent];
        await frame();
        if (action !== group.at(-1)) continue;
        if (after === before) throw new Error(`${action} changed nothing`);
        times.updated.push(updated);
        times.painted.push(performance.now() - start);
      }
    }
    return times;
  }, groups);
}

/** @template T @param {T[]} items @param {number} count */
const cycle = (items, count) => Array.from({ length: count }, (_, index) => items[index % items.length]);

/** The JavaScript heap and the module's memory, in MB, after a collection. @param {Page} page */
async function memory(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("HeapProfiler.collectGarbage");
  const { result } = await tools.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
  const { objects } = await tools.send("Runtime.queryObjects", { prototypeObjectId: String(result.objectId) });
  const functionDeclaration = "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }";
  const wasm = (await tools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration })).result.value;
  const heap = await tools.send("Runtime.getHeapUsage");
  return ((wasm + heap.usedSize + heap.embedderHeapUsedSize) / 1e6).toFixed(1);
}

/** A figure beside its bar. @param {number} figure @param {number} most @param {string} unit */
const against = (figure, most, unit) => `${figure.toFixed(0)} ${unit}, ${figure <= most ? "within" : "PAST"} the bar of ${most}`;

/** The server gzips, and the service worker starts its own downloads only once the page runs. */
async function loading() {
  const page = await browser.newPage({ locale: "en-US" });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  const ready = await timeToScreen(page, "");
  await page.getByRole("link", { name: "Encapsulation Pet" }).click();
  await page.getByTestId("pet-play").click();
  const { painted, bytes } = await page.evaluate(() => ({
    painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.encodedBodySize : 0), 0),
  }));
  console.log(`fetched, gzipped, until the pet can be played: ${against(bytes / 1000, MOST_KILOBYTES, "KB")}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.goto("about:blank");
  const again = await timeToScreen(page, "");
  console.log(`at 1.6 Mbit/s and 150 ms: home screen ${painted.toFixed(0)} ms, playable ${ready.toFixed(0)} ms; repeat visit ${again.toFixed(0)} ms`);
  await page.close();
}

/** With the CPU slowed 4x, at the 95th percentile. @param {keyof typeof LOOPS} game */
async function clicking(game) {
  for (const tab of ["objects", "calls", "classes"]) {
    const { page } = await openSave(game, 100, tab);
    const fullSpeed = percentile((await timeActions(page, cycle(LOOPS[game].clicks, 40))).painted, 0.5);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const { updated, painted } = await timeActions(page, cycle(LOOPS[game].clicks, 100));
    const details = `median ${percentile(painted, 0.5).toFixed(0)}; laid out in ${percentile(updated, 0.95).toFixed(0)}; median at full speed ${fullSpeed.toFixed(1)}`;
    console.log(`${game}, ${tab}: a click is painted in ${against(percentile(painted, 0.95), MOST_MILLISECONDS, "ms")} (${details})`);
    await page.close();
  }
}

/** @param {keyof typeof LOOPS} game */
async function longHistory(game) {
  const costs = [];
  for (const length of [100, 10_000]) {
    const { page, opening } = await openSave(game, length, "objects");
    const scrubs = Array.from({ length: 40 }, (_, index) => [Math.floor(length * (0.1 + ((index * 0.37) % 0.9)))]);
    const medians = [];
    for (const actions of [cycle(LOOPS[game].clicks, 40), cycle([["undo"]], 40), scrubs]) medians.push(percentile((await timeActions(page, actions)).updated, 0.5));
    costs.push({ medians, opening, memory: await memory(page) });
    await page.close();
  }
  const [short, long] = costs;
  const ratios = ["click", "undo", "scrub"].map((name, index) => `${name} ${(long.medians[index] / short.medians[index]).toFixed(1)}x`);
  console.log(`${game}: 10,000 steps against 100: ${ratios.join(", ")}; reopens in ${long.opening.toFixed(0)} ms; ${long.memory} MB`);
}

async function switching() {
  const { page } = await openSave("pet", 100, "objects");
  const readings = [];
  for (const switches of [20, 200, 200]) {
    await page.evaluate(async (games) => {
      for (const game of games) {
        location.hash = `#/${game}`;
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
    }, cycle(["map", "arena", "chess", "pet"], switches));
    readings.push(await memory(page));
  }
  console.log(`memory after 20, 220 and 420 switches between games: ${readings.join(", ")} MB`);
  await page.close();
}

async function againstChessJs() {
  const { page } = await openSave("chess", 1, "console");
  await page.addScriptTag({ content: buildSync({ stdin: { contents: 'export * from "chess.js"', resolveDir: "." }, bundle: true, globalName: "peer", write: false }).outputFiles[0].text });
  const rounds = await page.evaluate(async ({ fen, games }) => {
    const { peer, fliperama } = /** @type {any} */ (window);
    /** @param {() => unknown} work */
    const time = async (work) => {
      const start = performance.now();
      return { result: await work(), time: performance.now() - start };
    };
    const dropPgn = async () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([games.join("")], "games.pgn"));
      const summary = () => document.querySelector("[data-testid=pgn-summary]")?.textContent ?? "";
      const read = new Promise((resolve) => new MutationObserver(() => summary().startsWith("Games") && resolve(summary())).observe(document.body, { subtree: true, childList: true, characterData: true }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      return read;
    };
    const results = [];
    for (let round = 0; round < 3; round++) {
      const perft = [await time(() => fliperama.think("bench", `perft 4\n${fen}`)), await time(() => String(new peer.Chess(fen).perft(4)))];
      const pgn = [await time(dropPgn), await time(() => games.forEach((game) => new peer.Chess().loadPgn(game)))];
      if (perft[0].result !== perft[1].result || pgn[0].result !== "Games: 100. With an error: 0.") throw new Error("the two disagree");
      /** @type {HTMLElement} */ (document.querySelector("[data-testid=dialog-close]")).click();
      await new Promise((resolve) => setTimeout(resolve, 100));
      results.push([...perft, ...pgn, await time(() => fliperama.think("bench", `best 3\n${fen}`))].map((run) => run.time));
    }
    return results;
  }, { fen: KIWIPETE, games: randomGames(100) });
  const [ourPerft, theirPerft, ourPgn, theirPgn, best] = [0, 1, 2, 3, 4].map((column) => percentile(rounds.map((round) => round[column]), 0.5));
  console.log(`perft 4 on Kiwipete: ${(theirPerft / ourPerft).toFixed(1)}x chess.js (${ourPerft.toFixed(0)} ms against ${theirPerft.toFixed(0)})`);
  console.log(`reading 100 PGN games: ${(theirPgn / ourPgn).toFixed(1)}x chess.js (${ourPgn.toFixed(0)} ms against ${theirPgn.toFixed(0)})`);
  console.log(`the top level's move on Kiwipete: ${best.toFixed(0)} ms`);
  await page.close();
}

const games = /** @type {(keyof typeof LOOPS)[]} */ (Object.keys(LOOPS));
await loading();
for (const game of games) await clicking(game);
for (const game of games) await longHistory(game);
await switching();
await againstChessJs();
await browser.close();
server.close();
