// Java in a game's console, a copy of the model answer in the workshop, and answers that are withheld.
import { expect, read, test } from "./arcade.js";
import { code, retype, showFile, write } from "./workshop.js";

const LOADING = { timeout: 30_000 };

async function openSource(app) {
  await app.type("attack Ladino Mago");
  await app.click("tab-calls");
  await app.id("calls").locator(".call", { hasText: "Thief." }).first().click();
}

test("the console runs a call as its command, and refuses a private field as javac does", async ({ app }) => {
  await app.open("pet");
  await app.type("pet.play();");
  await expect(app.id("console-output")).toContainText("$play");
  await app.says("pet.energy = 999", "error: energy has private access in Pet");
  await expect(app.id("console-hint")).toContainText("It does not compile");
  await app.says("pet.getEnergy()", "18");
  await expect(app.id("step")).toHaveText("1/1");
});

test("a source view opens a copy to edit and play, and the user's program stays", async ({ app, page }) => {
  await app.open("arena/exercise");
  await write(app, { "Mine.java": "class Mine {}" });
  await app.click("to-game");
  await openSource(app);
  await app.click("open-answer");
  await expect.poll(() => code(app), LOADING).toContain("class Thief extends Character");
  await expect(app.id("play").locator(".scene")).toBeVisible(LOADING);
  const bare = "class Thief extends Character { Thief(String n, int v, int a, int d) { super(n, v, a, d); } }";
  await retype(app, bare);
  await page.reload();
  await expect.poll(() => code(app), LOADING).toBe(bare);
  await app.click("answer-restore");
  await expect.poll(() => code(app)).toContain("@Override");
  await app.click("leave");
  await expect.poll(() => code(app)).toBe("class Mine {}");
});

test("a lesson opens the copy in one click, and Back returns to its step", async ({ app, page }) => {
  await app.open("pet/lesson/pet-1-class-and-object/2");
  await app.click("open-answer");
  await expect(app.id("code-linked")).toContainText("A copy of the model answer", LOADING);
  await page.goBack();
  await expect(app.id("lesson-count")).toContainText("2/");
});

test("a link withholds the bodies in every language", async ({ app, page }) => {
  await app.open("arena");
  await app.click("share", "share-withhold");
  await expect(app.id("withheld")).toContainText("cannot keep a secret");
  await page.goto(await app.id("share-link").inputValue());
  await openSource(app);
  await expect(app.id("source").locator("pre")).toHaveText(/atacar\(Character alvo\) \{ … \}\s*$/);
  await app.click("dialect-rust");
  await app.id("calls").locator(".call[aria-expanded=false]").first().click();
  await expect(app.id("source").locator("pre")).toHaveText(/fn [^{]*\{ … \}\s*$/);
  expect(await app.link()).toContain("?answers=hidden#");
  await page.evaluate(() => (location.hash = "#/arena/exercise/answer/Thief.java"));
  await expect.poll(() => code(app), LOADING).toContain("UnsupportedOperationException");
  expect(await code(app)).not.toContain("receberDano");
  await app.click("answer-language");
  await showFile(app, "Thief.js");
  await expect.poll(() => code(app)).toContain("throw new Error");
  expect(await code(app)).not.toContain("attackPts -");
});

test.describe("a copy that is published with its answers withheld", () => {
  test("shows them to whoever asks in the address", async ({ app, page }) => {
    const body = read("dist/index.html").replace("<title>", '<meta name="fliperama-answers" content="hidden"><title>');
    await page.route(
      (url) => url.pathname.endsWith("/"),
      (route) => route.fulfill({ body, contentType: "text/html" }),
    );
    await app.open("arena");
    await openSource(app);
    await expect(app.id("withheld")).toBeVisible();
    await page.goto(`${app.url}?answers=shown#/arena`);
    await openSource(app);
    await expect(app.id("source")).toContainText("receberDano");
    expect(await app.link()).not.toContain("answers=");
  });
});
