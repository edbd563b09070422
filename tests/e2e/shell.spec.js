import { GAMES, expect, test } from "./arcade.js";

test("the home screen leads to the four games", async ({ app, page }) => {
  for (const [game, concept] of [["pet", "Encapsulation Pet"], ["map", "Composition"], ["arena", "Inheritance"], ["chess", "Polymorphism"]]) {
    await app.open();
    await page.getByRole("link", { name: concept }).click();
    await app.ready(game);
    await expect(page).toHaveTitle(new RegExp(game, "i"));
  }
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });
  test("the page is in Portuguese until it is switched, and the game goes on", async ({ app, page }) => {
    await app.open("pet");
    await app.click("pet-sleep");
    await expect(app.id("status")).toContainText("Sem sono");
    await app.click("language");
    await expect(app.id("status")).toContainText("Not sleepy");
    await expect(await app.console()).toContainText("fail: nao esta com sono");
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("undo, redo, the scrubber and restart", async ({ app }) => {
  await app.open("pet");
  await expect(app.id("undo")).toBeDisabled();
  await app.click("pet-play", "pet-play", "pet-play", "undo", "undo", "redo");
  await expect(app.id("pet-age")).toHaveText("2");
  await app.id("scrubber").fill("1");
  await expect(app.id("pet-age")).toHaveText("1");
  await app.click("restart");
  await expect(app.id("pet-age")).toHaveText("0");
  await app.press("Control+z");
  await expect(app.id("pet-age")).toHaveText("1");
});

test("the console has help, hints and a history", async ({ app }) => {
  for (const game of GAMES) {
    await app.open(game);
    await app.says("help", "lists the commands");
  }
  await app.says("perft 9", "fail: argumento invalido");
  await expect(app.id("console-hint")).toContainText("Usage: perft N");
  await app.press("ArrowUp", "ArrowUp");
  await expect(app.id("console-input")).toHaveValue("help");
  await app.press("ArrowDown", "ArrowDown");
  await expect(app.id("console-input")).toHaveValue("");
});

test("there is a loading state", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  await expect(app.id("loading")).toBeVisible();
  release();
  await app.ready("");
  await expect(app.id("loading")).toHaveCount(0);
});

test("without WebAssembly, plain HTML says so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(app.id("cannot-start")).toBeVisible();
});

test("an error in a second visitor's browser is noticed too", async ({ visitor, faults }) => {
  await visitor.open();
  await visitor.page.evaluate(() => console.error("planted"));
  await expect.poll(() => faults).toEqual(["planted"]);
  faults.length = 0;
});
