// Measures the workshop in dist/: one step either way, past step 100,000, from the click until it is painted.
import { chromium } from "@playwright/test";
import { serve } from "../package/server.mjs";
import { percentile } from "./games.mjs";

const MOST_MILLISECONDS = 50;
const STEPS = 40;

// A board of 32 pieces, one of which moves at each turn of the loop.
const PROGRAMS = {
  "Main.java": `class Piece { String side; int moves; Piece(String side) { this.side = side; } void move() { moves++; } }
public class Main {
  public static void main(String[] args) {
    Piece[][] board = new Piece[8][8];
    for (int i = 0; i < 32; i++) board[i / 8][i % 8] = new Piece(i < 16 ? "white" : "black");
    for (int turn = 0; turn < 30000; turn++) {
      Piece piece = board[turn / 8 % 4][turn % 8];
      piece.move();
    }
  }
}`,
  "main.js": `class Piece { moves = 0; constructor(side) { this.side = side; } move() { this.moves++; } }
const board = Array.from({ length: 8 }, () => Array(8).fill(null));
for (let i = 0; i < 32; i++) board[i >> 3][i % 8] = new Piece(i < 16 ? "white" : "black");
for (let turn = 0; turn < 30000; turn++) {
  const piece = board[(turn >> 3) % 4][turn % 8];
  piece.move();
}`,
};

/** @param {import("@playwright/test").Page} page @param {string} button */
function timeStep(page, button) {
  return page.evaluate(async (id) => {
    const number = /** @type {HTMLElement} */ (document.querySelector("[data-testid=code-step-number]"));
    const moved = new Promise((resolve) =>
      new MutationObserver(resolve).observe(number, { characterData: true, childList: true, subtree: true }),
    );
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(`[data-testid=${id}]`)).click();
    await moved;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, button);
}

const server = await serve({ folder: "dist", base: "/", maxAge: 600 }, 0);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, text] of Object.entries(PROGRAMS)) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    serviceWorkers: "block",
  });
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/#/code`);
  await page.getByTestId("code-files").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByTestId("code-file").getByText(name).waitFor();
  await page.getByTestId("code-notices").getByText("Files opened").waitFor();
  await page.getByTestId("code-debug").click();
  await page.getByTestId("code-scrubber").fill(String(100_000 + STEPS), { timeout: 120_000 });
  await page
    .getByTestId("code-step-number")
    .getByText(`${100_000 + STEPS}/`)
    .waitFor();
  for (const [direction, button] of [
    ["back", "code-back"],
    ["forward", "code-step"],
  ]) {
    const times = [];
    for (let step = 0; step < STEPS; step++) times.push(await timeStep(page, button));
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    if (slow > MOST_MILLISECONDS) process.exitCode = 1;
    const share = (slow / MOST_MILLISECONDS).toFixed(2);
    console.log(
      `${name}: a step ${direction}, median ${median.toFixed(0)} ms; 95th percentile ${slow.toFixed(0)} ms, ${share} of the ${MOST_MILLISECONDS} allowed`,
    );
  }
  await page.close();
}
await browser.close();
server.close();
