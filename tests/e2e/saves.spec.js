import { Arcade, GAMES, expect, read, test } from "./arcade.js";

const SAVE = read("tests/fixtures/v1/pet.md");

test("a reload or a switch of game returns to the same middle step", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-play", "pet-play", "pet-play", "undo");
  await app.open("chess");
  await app.open("pet");
  await app.reload();
  await expect(app.id("step")).toHaveText("2/3");
  await app.click("redo");
  await expect(app.id("pet-age")).toHaveText("3");
});

test("a long history is saved even when a reload or a switch comes at once", async ({ app }) => {
  await app.open("map");
  await app.drop(`# fliperama v1 map\n# cursor 2000 of 2000\n${"$dir\n$esq\n".repeat(1000)}$end`, "long.md");
  await expect(app.id("step")).toHaveText("2000/2000");
  await app.click("pad-down");
  await app.reload();
  await expect(app.id("step")).toHaveText("2001/2001");
  await app.id("pad-up").evaluate((button) => {
    button.click();
    location.hash = "#/pet";
  });
  await app.ready("pet");
  await app.open("map");
  await expect(app.id("step")).toHaveText("2002/2002");
});

test("a file is saved, opened, and the opening undone", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-play", "pet-eat", "undo", "file");
  const saved = await app.download("save-file");
  await app.click("dialog-close", "pet-clean", "pet-clean", "file");
  await app.upload("open-file", saved);
  await expect(app.id("step")).toHaveText("1/2");
  await app.click("undo");
  await expect(app.id("step")).toHaveText("3/3");
  await app.click("redo");
  await expect(app.id("step")).toHaveText("1/2");
  await app.drop(saved.replace("$end", ""), "cut.md");
  await expect(app.id("notices")).toContainText("cut.md did not open");
  await expect(app.id("step")).toHaveText("1/2");
});

test("a game outlasts two imports and a reload", async ({ app }) => {
  await app.open("chess");
  await app.play("a2a3");
  for (const moves of ["1. e4 e5", "1. d4 d5"]) {
    await app.drop(moves, "game.pgn");
    await app.click("pgn-game");
  }
  await app.click("undo");
  await expect(app.id("move-list")).toHaveText("1.a3");
  await app.click("redo");
  await app.reload();
  await app.click("file", "earlier-game");
  await expect(app.id("move-list")).toHaveText("1.a3");
});

test("the frozen saves and links open", async ({ app, page }) => {
  for (const game of GAMES) {
    const [, cursor, length] = read(`tests/fixtures/v1/${game}.txt`).match(/step (\d+) of (\d+)/);
    await app.open();
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`fliperama:save:${game}`, read(`tests/fixtures/v1/${game}.md`)]);
    for (const route of [game, `${game}/share/${read(`tests/fixtures/v1/${game}.link`).trim()}`]) {
      await app.open(route);
      await expect(app.id("step")).toHaveText(`${cursor}/${length}`);
    }
    await expect(app.id("keep-shared")).toBeVisible();
  }
});

const refuse = () => {
  throw new DOMException("refused", "SecurityError");
};
for (const [fault, script] of [
  ["blocked", `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: ${refuse} })`],
  ["full", `for (let size = 1 << 22, key = 0; size >= 1; ) try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }`],
]) {
  test(`with storage ${fault}, the game goes on with one notice and a download`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open("pet");
    await app.click("pet-play", "pet-play");
    await expect(page.locator(".notice")).toHaveCount(1);
    expect(await app.download("notice-action")).toContain("$play\n$play\n$end");
    await app.choose("Dismiss");
    await app.open("map");
    await app.open("pet");
    await app.click("pet-play");
    await expect(app.id("pet-age")).toHaveText("3");
    await expect(page.locator(".notice")).toHaveCount(0);
  });
}

for (const [fault, text] of [["unreadable", "garbage"], ["newer", SAVE.replace("v1", "v2")]]) {
  test(`an ${fault} save is set aside and offered`, async ({ app, page }) => {
    await app.open();
    await page.evaluate((save) => localStorage.setItem("fliperama:save:pet", save), text);
    await app.open("pet");
    expect(await app.download("notice-action")).toBe(text);
    await app.click("pet-play");
    await app.reload();
    await expect(app.id("pet-age")).toHaveText("1");
    await app.click("file");
    expect(await app.download(page.getByRole("button", { name: "Download no. 1" }))).toBe(text);
  });
}

test("an unreadable save with no room to set it aside stays where it is", async ({ app, page }) => {
  const large = "x".repeat(3_000_000);
  await app.open();
  await page.evaluate((save) => localStorage.setItem("fliperama:save:pet", save), large);
  await app.open("pet");
  await app.click("pet-play", "pet-play");
  expect((await app.stored("save:pet")) === large).toBe(true);
});

test("two tabs go on from one history, and a race loses neither side", async ({ app, page, context }) => {
  const other = new Arcade(await context.newPage(), app.url);
  await app.open("pet");
  await other.open("pet");
  await app.click("pet-play");
  await expect(other.id("notices")).toContainText("another tab");
  await other.click("pet-eat");
  await expect(app.id("step")).toHaveText("2/2");
  // A write that this tab never heard of.
  await page.evaluate((save) => localStorage.setItem("fliperama:save:pet", save), SAVE);
  await app.click("pet-play");
  expect(await app.download("notice-action")).toBe(SAVE);
});

test("a step is saved in a tab that paints nothing", async ({ app, page }) => {
  await app.open("pet");
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await app.id("pet-play").dispatchEvent("click");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("fliperama:save:pet") ?? "")).toContain("$play");
});

test("a panic shows plain HTML with the saves, and reset ends it", async ({ app, page, faults }) => {
  await app.open("pet");
  await app.click("pet-play");
  // In one task, or the flourish that follows Play could crash the page before this click.
  await app.id("pet-eat").evaluate((button) => {
    Node.prototype.cloneNode = Document.prototype.createElement = new Proxy(document.createElement, {
      apply(create, self, names) {
        if (!document.getElementById("crashed").hidden) return create.apply(self, names);
        throw new Error("broken browser");
      },
    });
    // With no timer, only the crash itself can write the last step.
    window.setTimeout = () => 0;
    button.click();
  });
  await expect(app.id("crashed")).toBeVisible();
  expect(await app.download(page.getByRole("button", { name: "fliperama-pet.md" }))).toContain("$play\n$eat");
  await Promise.all([page.waitForEvent("load"), app.click("crash-reset")]);
  faults.length = 0;
  await app.open("pet");
  await expect(app.id("step")).toHaveText("0/0");
  expect(await app.stored("kept:pet:1")).toContain("$play\n$eat");
});
