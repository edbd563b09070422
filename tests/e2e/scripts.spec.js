import { existsSync } from "node:fs";
import { GAMES, expect, path, read, test } from "./arcade.js";

const WRONG = "#TEST_CASE sleep\n$init 20 10 15\n$clean\n$clean\n$sleep\n$show\nE:20/20,  S:7/10, L:15/15, D:0, I:9\n$end\n#TEST_CASE fine\n$play\n$end";

async function run(app, text) {
  await app.click("tab-script");
  await app.id("script-input").fill(text);
  await app.click("script-run");
}

test("the pet exercise, pasted as it is handed out", async ({ app }) => {
  test.skip(!existsSync(path("../shared/briefs/pet.txt")), "the exercise's text is not ours to keep");
  await app.open("pet");
  await run(app, read("../shared/briefs/pet.txt"));
  await expect(app.id("script-summary")).toHaveText("9 of 9 passed");
});

test("a failure shows its line, leads to its step, and leaves the game whole", async ({ app, page }) => {
  await app.open("pet");
  await app.click("pet-play");
  await run(app, WRONG);
  await expect(app.id("script-summary")).toHaveText("1 of 2 passed");
  await expect(page.locator(".case.bad")).toContainText("Line 7");
  await expect(page.locator("mark")).toHaveText(["·S:7/10,·L:15/15,·D:0,·I:9", "S:7/10,·L:15/15,·D:0,·I:10"]);
  await app.choose("My program");
  await expect(page.locator(".case.bad")).toContainText("Your program");
  await expect(page.locator(".case.bad")).toContainText("age +6 (the energy regained)");
  await app.click("script-jump");
  await expect(app.id("pet-age")).toHaveText("10");
  await expect(app.id("calls")).toContainText("Pet.sleep");
  await app.click("script-previous");
  await app.press("PageUp");
  await expect(app.id("pet-age")).toHaveText("4");
  await app.click("leave");
  await app.says("show", "E:18/20, S:9/10, L:12/15, D:1, I:1");
});

test("what cannot run is named", async ({ app }) => {
  await app.open("pet");
  for (const [text, why] of [["prose", "No test case"], ["$init\n$move e2e4", "another game: chess"], ["# fliperama v9 pet\n$play", "newer"]]) {
    await run(app, text);
    await expect(app.id("script-summary")).toContainText(why);
  }
  await app.upload("script-file", Buffer.alloc(16 * 1024 * 1024 + 1));
  await expect(app.id("notices")).toContainText("16 MB");
});

test("each suite is offered, and each export reads back", async ({ app }) => {
  for (const game of GAMES) {
    await app.open(game);
    await app.click("tab-script", "script-suite");
    await expect(app.id("script-summary")).toHaveText(/^(\d\d) of \1 passed/);
  }
  await app.play("e2e4");
  for (const format of ["md", "tio", "vpl", "toml"]) {
    const text = await app.download(`export-${format}`);
    expect(text).toContain("$move e2e4\n$show\n8 r n b");
    await run(app, "");
    await app.drop(text, "dropped");
    await expect(app.id("script-summary")).toHaveText("1 of 1 passed");
  }
  await run(app, "$perft 2\n400");
  await expect(app.id("script-summary")).toHaveText("1 of 1 passed");
});
