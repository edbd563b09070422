// Ways to lose work, each of which must lose none.
import { Arcade, expect, read, test } from "./arcade.js";

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
const freeStorage = (page) => page.evaluate(() => localStorage.removeItem("filler"));

/** A link to a pet that has played once, in a browser whose own pet has been bathed. */
async function openLinkOverOwnGame(app, sender) {
  await sender.open("pet");
  await sender.click("pet-play");
  await app.open("pet");
  await app.click("pet-clean");
  await app.page.goto(await sender.link());
  await expect(await app.console()).toHaveText("$play");
}

for (const [action, replace] of [
  ["clearing", (app) => app.click("file", "clear-history")],
  ["importing", (app) => app.drop("# fliperama v1 pet\n# cursor 1 of 1\n$eat\n$end", "other.md")],
]) {
  test(`${action} while storage is full leaves the old game stored`, async ({ app, page }) => {
    await app.open("pet");
    await app.click("pet-play", "pet-play", "pet-play");
    await app.stored("save:pet");
    await fillStorage(page);
    await replace(app);
    await expect(app.id("notices")).toContainText("will not save");
    await app.reload();
    await expect(await app.console()).toHaveText("$play $play $play");
  });
}

test("after a failed save, a tab does not overwrite another tab's newer work", async ({ app, page, context }) => {
  await app.open("pet");
  const setItem = await page.evaluateHandle(() => Storage.prototype.setItem);
  await page.evaluate(() => void (Storage.prototype.setItem = undefined));
  await app.click("pet-play");
  await expect(app.id("unsaved")).toBeVisible();
  const other = new Arcade(await context.newPage(), app.url);
  await other.open("pet");
  await other.click("pet-eat", "pet-eat");
  await expect.poll(() => app.stored("save:pet")).toContain("$eat\n$eat");
  await setItem.evaluate((original) => void (Storage.prototype.setItem = original));
  await app.click("pet-play");
  await expect.poll(() => app.stored("kept:pet:1")).toContain("$eat\n$eat");
  expect(await app.stored("save:pet")).toContain("$play\n$play");
});

test("the storage warning stays in the top bar, and comes back with each new failure", async ({ app, page }) => {
  await app.open("pet");
  for (let failure = 0; failure < 2; failure++) {
    await fillStorage(page);
    await app.click("pet-play");
    await expect(app.id("notices")).toContainText("will not save");
    await app.choose("Dismiss");
    await app.click("unsaved");
    await expect(app.id("notices")).toContainText("will not save");
    await freeStorage(page);
    await app.click("pet-eat");
    await expect(page.locator(".notice, .unsaved")).toHaveCount(0);
  }
});

test("play on a link outlasts Home and Back, and the tab", async ({ app, page, context, visitor }) => {
  await openLinkOverOwnGame(app, visitor);
  await app.click("pet-eat");
  await page.getByRole("link", { name: "Fliperama" }).click();
  await app.ready("");
  await page.goBack();
  await expect(await app.console()).toHaveText("$play $eat");
  const later = new Arcade(await context.newPage(), app.url);
  await later.open("pet");
  await later.click("file", "earlier-game");
  await expect(await later.console()).toHaveText("$play $eat");
});

test("an import that was played on outlasts undoing past it and a reload", async ({ app }) => {
  await app.open("chess");
  await app.play("a2a3");
  await app.drop("1. e4", "game.pgn");
  await app.click("pgn-game");
  await app.play("e7e5");
  await app.click("undo", "undo", "undo");
  await expect(app.id("move-list")).toHaveText("1.a3");
  await app.reload();
  await app.click("file", "earlier-game");
  await expect(app.id("move-list")).toHaveText("1.e4e5");
});

test("the crash screen's Reset deletes nothing", async ({ app, page }) => {
  await app.open("pet");
  await app.click("projector", "pet-play", "file", "clear-history", "pet-eat");
  const kept = () => Promise.all(["earlier:pet:1", "setting:v1:projector"].map((key) => app.stored(key)));
  const before = await kept();
  expect(before).toEqual([expect.stringContaining("$play"), "on"]);
  await page.evaluate(() => window.fliperama.crash("a fault"));
  await Promise.all([page.waitForEvent("load"), app.click("crash-reset")]);
  expect(await kept()).toEqual(before);
  expect(await app.stored("kept:pet:1")).toContain("$eat");
});

test("the crash screen offers what storage refused", async ({ app, page }) => {
  await app.open("pet");
  await fillStorage(page);
  await app.click("pet-play");
  await page.evaluate(() => window.fliperama.crash("a fault"));
  expect(await app.download(page.getByRole("button", { name: "fliperama-pet-1.md" }))).toContain("$play");
});

test("a link that is opened during a what-if ends it", async ({ app, page }) => {
  await app.open("pet/lesson/pet-1-class-and-object/10");
  await app.click("pet-play");
  await expect(app.id("scene").locator("..")).toContainText("is not saved");
  await app.open(`pet/share/${read("tests/fixtures/v1/pet.link").trim()}`);
  await expect(page.locator(".game")).toHaveAttribute("data-detour", "false");
  await app.id("scrubber").fill("2");
  await app.press("PageUp");
  await expect(app.id("step")).toHaveText(/^1\//);
});

for (const [action, start] of [
  ["Restart", (app) => app.click("restart")],
  ["a new game", (app) => app.click("chess-new").then(() => app.choose("Play"))],
  ["the editor", (app) => app.click("chess-menu", "chess-position", "position-use")],
  ["another move", (app) => app.play("c7c5")],
]) {
  test(`${action} after a click on an earlier move keeps the whole game`, async ({ app }) => {
    await app.open("chess");
    await app.play("e2e4", "e7e5", "g1f3");
    await app.id("move-list").getByText("e4").click();
    await start(app);
    await expect(app.id("step")).toHaveText("2/2");
    await app.reload();
    await app.click("file", "earlier-game");
    await expect(app.id("move-list")).toHaveText("1.e4e52.Nf3");
  });
}

test("clearing the history on a link leaves the visitor's own game alone", async ({ app, visitor }) => {
  await openLinkOverOwnGame(app, visitor);
  await app.click("file", "clear-history");
  await expect(app.id("step")).toHaveText("0/0");
  await app.click("leave");
  await expect(await app.console()).toHaveText("$clean");
});

test("a refusal is still in the recorded test after a reload", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-play", "pet-sleep", "pet-eat", "tab-script");
  const recorded = await app.download("export-md");
  expect(recorded).toContain("$sleep\nfail: nao esta com sono");
  await app.reload();
  expect(await app.download("export-md")).toBe(recorded);
});

test("an earlier game is deleted only at a second click", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-play", "file", "clear-history", "file", "earlier-delete");
  expect(await app.stored("earlier:pet:1")).toContain("$play");
  await app.click("earlier-confirm");
  await expect(app.id("earlier-game")).toHaveCount(0);
  expect(await app.stored("earlier:pet:1")).toBeNull();
});
