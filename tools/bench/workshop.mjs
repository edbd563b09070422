// Measures the workshop in dist/: what its first use fetches, and the time from Run to the first output.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../package/server.mjs";
import { against, percentile } from "./games.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const MOST_KILOBYTES = 1500;
const MOST_MILLISECONDS = 300;
const RUNS = 20;

const server = await serve({ folder: "dist", base: "/", maxAge: 600 }, 0);
const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** Until the starter has answered a command that was typed ahead, and that has been painted. @param {Page} page */
function timeRun(page) {
  return page.evaluate(async () => {
    /** @param {string} id */
    const element = (id) => /** @type {HTMLInputElement} */ (document.querySelector(`[data-testid=${id}]`));
    const start = performance.now();
    element("code-run").click();
    await new Promise((resolve) => setTimeout(resolve));
    element("code-input").value = "show";
    element("code-input").dispatchEvent(new Event("input", { bubbles: true }));
    element("code-input").form?.requestSubmit();
    while (!element("code-output").textContent?.includes("$show")) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
}

for (const [game, language] of [
  ["pet", "Java"],
  ["arena", "JavaScript"],
]) {
  // The service worker would fetch everything, whether it is used or not.
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${url}#/${game}`);
  await page.getByTestId("scene").waitFor();
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => request.url().startsWith(url) && fetched.push(request.url()));
  await page.getByTestId("to-workshop").click();
  await page.locator("[data-testid=code-errors][data-ready=true]").waitFor({ state: "attached" });
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeRun(page));
  const sizes = await Promise.all(
    fetched.map(async (file) => gzipSync(await (await fetch(file)).arrayBuffer()).length),
  );
  console.log(
    `${language}: first use fetches ${against(sizes.reduce((sum, size) => sum + size) / 1000, MOST_KILOBYTES, "KB gzipped")}`,
  );
  console.log(
    `${language}: Run to first output, the first time, ${against(times[0], MOST_MILLISECONDS, "ms")}; median ${percentile(times, 0.5).toFixed(0)} ms`,
  );
  await page.close();
}
await browser.close();
server.close();
