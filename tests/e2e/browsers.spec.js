// The main paths in the other two engines.
import { pathToFileURL } from "node:url";
import { expect, path, test } from "./arcade.js";
import { BROWSERS, PAGE_DOWN, withBrowser } from "./webdriver.js";

async function petAndItsXray(browser) {
  await browser.click(".cabinet[data-game=pet]", "pet-play", "pet-eat", "undo");
  await browser.shows("pet-energy", /18\/20/);
  for (const [tab, shown] of [
    ["objects", /20 → 18/],
    ["calls", /Pet\.play/],
    ["classes", /energy/],
  ]) {
    await browser.click(`tab-${tab}`);
    await browser.shows(tab, shown);
  }
}

async function scriptAndLesson(browser) {
  await browser.click("tab-script");
  await browser.type("script-input", "$init 9 9 9\n$show\nwrong\n$end");
  await browser.click("script-run");
  await browser.shows("script-summary", /0 \w+ 1/);
  await browser.click("projector", "tab-lessons", "lesson-start");
  await browser.shows("lesson-count", /^1\//);
  await browser.type("lesson-next", PAGE_DOWN);
  await browser.shows("lesson-count", /^2\//);
  await browser.click("leave", "projector", "tab-console");
}

async function mapAndArena(browser) {
  await browser.click("nav [data-game=map]", "cell-3-0");
  await browser.shows("map-place", /\(3, 0\)/);
  await browser.click("nav [data-game=arena]", "fighter-Ladino", "fighter-Mago");
  await browser.shows("status", /2 x \(22 - 2\) = 40/);
  await browser.click("arena-battle", "dialog [type=submit]", "fighter-Gazua");
  await browser.shows("console-output", /\$battle[^]*\$attack[^]*\$(attack|heal|stance)/);
}

/** With a reload, and the worker. */
async function chess(browser) {
  await browser.click("nav [data-game=chess]", "square-e2", "square-e4");
  await browser.shows("console-output", /\$move e2e4/);
  await browser.load();
  await browser.type("console-input", "perft 2");
  await browser.click(".prompt button");
  await browser.shows("console-output", /\$move e2e4\s+\$perft 2\s+600/);
}

async function link(browser) {
  await browser.click("share");
  const url = await browser.read("share-link", "value");
  await browser.click("restart");
  await browser.ask("/url", { url });
  await browser.control("keep-shared");
  expect(await browser.read("square-e4", "className")).toContain("taken");
}

for (const [name, driver] of Object.entries(BROWSERS)) {
  test(`${name} plays the hosted page, offline too, and the single file`, ({ site }) =>
    withBrowser(driver, async (browser) => {
      await browser.load(site.url);
      for (const part of [petAndItsXray, scriptAndLesson, mapAndArena, chess, link])
        await test.step(part.name, () => part(browser));
      await expect.poll(() => browser.run("return navigator.serviceWorker.controller?.state")).toBe("activated");
      site.stop();
      await browser.load();
      await browser.load(pathToFileURL(path("dist/fliperama.html")).href);
      await chess(browser);
    }));
}
