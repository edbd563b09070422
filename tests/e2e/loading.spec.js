import { expect, test } from "./arcade.js";

test("the home screen shows, and leads to a game, before any WebAssembly arrives", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName("Play. Then open up the objects.");
  await page.getByRole("link", { name: "Encapsulation Pet" }).click();
  await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
  release();
  await app.click("pet-play");
  await expect(app.id("pet-age")).toHaveText("1");
});

test("progress rises as the program arrives", async ({ app, page }) => {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: 250_000,
    uploadThroughput: -1,
  });
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  const share = await (await page.waitForFunction(() => document.querySelector("progress").value)).jsonValue();
  expect(share).toBeLessThan(1);
  await page.waitForFunction((before) => document.querySelector("progress").value > before, share);
});

test("the home screen follows the language, and keeps it from the first paint", async ({ app, page }) => {
  await app.open();
  await app.click("language");
  await expect(page.getByRole("link", { name: "Herança" })).toBeVisible();
  await page.addInitScript(() => (window.fetch = () => new Promise(() => {})));
  await page.reload();
  await expect(app.id("loading").getByRole("link", { name: "Herança" })).toBeVisible();
});

test("the page fetches the worker's program on first use, and once", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => /worker.*wasm/.test(request.url()) && fetched.push(request.url()));
  await app.open("chess");
  await app.play("e2e4");
  expect(fetched).toHaveLength(0);
  await app.says("perft 2", "600");
  await app.click("chess-hint");
  await expect(app.id("player-black")).toContainText("hint: ");
  expect(fetched).toHaveLength(1);
});

test("a slow command says so when the worker's program cannot be fetched", async ({ app, page }) => {
  await app.open("chess");
  await page.evaluate(() => (window.fetch = () => Promise.reject(new Error("offline"))));
  await app.type("perft 2");
  await expect(app.id("notices")).toContainText("needs a connection");
  await expect(app.id("console-stop")).toHaveCount(0);
});

test("the lessons are fetched on first use, and a failure is told and tried again", async ({ app, page }) => {
  await app.open("pet");
  await app.click("pet-play");
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = () => ((window.fetch = fetch), Promise.reject(new TypeError("offline")));
    location.hash = "#/pet/lesson/pet-1-class-and-object/2";
  });
  await expect(page.getByRole("status").filter({ hasText: "need a connection" })).toBeVisible();
  await app.click("lessons-retry");
  await expect(app.id("lesson-count")).toContainText("2/");
  await app.click("leave");
  await expect(app.id("pet-age")).toHaveText("1");
});
