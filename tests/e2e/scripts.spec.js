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

test("a program's output is read as the graders read it, also after a reload", async ({ app, page }) => {
  const right = "$init 20 10 15\n$show\nE:20/20, S:10/10, L:15/15, D:0, I:0\n$end\n";
  await app.open("pet");
  await app.click("tab-script");
  await app.choose("My program");
  await run(app, `Welcome!\n${right}`);
  await expect(page.locator(".report .hint")).toContainText(/line 1\b/i);
  await run(app, "$end");
  await expect(app.id("script-summary")).toContainText("Nothing to check");
  await run(app, right + right.replace("I:0", "I:7"));
  await app.reload();
  await app.click("script-run");
  await expect(app.id("script-summary")).toHaveText("1 of 2 passed");
  await expect(page.locator(".difference")).toHaveText(/The rules give.*I:0Your program.*I:7/);
  await app.choose("A test script");
  await expect(page.locator(".difference")).toHaveText(/Expected.*I:7Actual.*I:0/);
});

test("our suite never passes for a student's program", async ({ app }) => {
  await app.open("pet");
  await app.click("tab-script", "script-suite");
  await expect(app.id("script-summary")).toContainText("passed");
  await app.choose("My program");
  await expect(app.id("script-summary")).toBeEmpty();
  await expect(app.id("script-input")).toHaveValue("");
  await expect(app.id("script-suite")).toHaveCount(0);
});

test("the exports beside the suite hold the suite that was chosen", async ({ app }) => {
  const cases = (text) => text.match(/^case=/gm).length;
  await app.open("pet");
  await app.click("pet-play", "tab-script");
  const handout = await app.file("suite-vpl");
  expect(handout.name).toBe("vpl_evaluate.cases");
  expect(cases(handout.text)).toBe((await app.download("script-suite-file")).match(/^#TEST_CASE/gm).length);
  expect(handout.text).toContain("$clean");
  await app.choose("shower", "With extras");
  const chosen = await app.download("suite-vpl");
  expect(cases(chosen)).toBeGreaterThan(cases(handout.text));
  expect(chosen).toContain("$shower");
  expect(chosen).not.toContain("$clean");
});

test("a recorded test past VPL's limit is warned of", async ({ app, page }) => {
  await app.open("map");
  await app.type("init Ana 100 100", ...Array(14).fill("dir"));
  await app.click("tab-script", "export-vpl");
  await expect(page.locator(".script")).toContainText("256 KB");
});

test("a file dropped on the home screen opens in its game", async ({ app }) => {
  const files = [
    ["# says hello\n# title: x\n$init 20 10 15\n$play\n$end", "script-summary", "1 of 1 passed"],
    ["# fliperama v1 chess\n# cursor 1 of 1\n$move e2e4\n$end", "move-list", "1.e4"],
    ["1. d4 d5 *", "pgn-summary", "Games: 1."],
    ["a shopping list", "notices", "notes.txt did not open"],
  ];
  for (const [text, id, shown] of files) {
    await app.open();
    await app.drop(text, "notes.txt");
    await expect(app.id(id)).toContainText(shown);
  }
});
