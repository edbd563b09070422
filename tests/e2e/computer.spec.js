// Whether the computer plays belongs to one game, and is always on show.
import { expect, test } from "./arcade.js";

/** Longer than the computer takes to answer at its lowest level. */
const A_WHILE = 1500;

async function playComputer(app, side, ...more) {
  await app.click("chess-new");
  await app.choose(side, "Beginner", ...more, "Play");
}

test.describe("in chess", () => {
  test.beforeEach(({ app }) => app.open("chess"));

  test("it stays out of an imported game, even after a reload", async ({ app, page }) => {
    await playComputer(app, "Black");
    await app.drop('[Black "Morphy"]\n1. e4 *', "game.pgn");
    await app.click("pgn-game");
    await app.reload();
    await page.waitForTimeout(A_WHILE);
    await expect(app.id("move-list")).toHaveText("1.e4");
    await expect(app.id("player-black")).toHaveText("Morphyto move");
  });

  test("it stays out of a position that was just set up", async ({ app, page }) => {
    await playComputer(app, "Black");
    await app.click("chess-menu", "chess-position");
    await app.choose("Black to move", "Play from here");
    await page.waitForTimeout(A_WHILE);
    await app.play("a7a6");
    await expect(app.id("move-list")).toHaveText("1...a6");
  });

  test("it goes on with its own game after a reload", async ({ app }) => {
    await playComputer(app, "Black");
    await app.reload();
    await app.play("e2e4");
    await expect(app.id("step")).toHaveText("3/3");
  });

  test("after its first move is undone it is paused, and can go on", async ({ app }) => {
    await playComputer(app, "White");
    await expect(app.id("step")).toHaveText("2/2");
    await app.click("undo");
    await expect(app.id("player-white")).toHaveText("Computer (Beginner)paused");
    await app.click("computer-resume");
    await expect(app.id("player-black")).toContainText("to move");
  });

  test("it plays from an earlier step", async ({ app }) => {
    await app.play("e2e4", "e7e5", "g1f3");
    await app.id("scrubber").fill("1");
    await playComputer(app, "Black", "Where it stands");
    await expect(app.id("step")).toHaveText("2/2");
  });

  test("nobody resigns, draws or moves for it", async ({ app, page }) => {
    await playComputer(app, "Black");
    await app.play("e2e4");
    await expect(app.id("step")).toHaveText("3/3");
    await app.click("move-previous", "square-a7");
    await app.click("chess-menu");
    await expect(app.id("chess-resign")).toBeDisabled();
    await expect(app.id("chess-draw")).toBeDisabled();
    await expect(page.locator(".square.selected")).toHaveCount(0);
  });

  test("it takes a draw only when it is not ahead", async ({ app }) => {
    await playComputer(app, "Black");
    await app.click("chess-menu", "chess-draw");
    await expect(app.id("chess-result")).toHaveText("A draw by agreement.");
    await app.type("init 1qqqk3/8/8/8/8/8/7P/7K w - -");
    await app.click("chess-menu", "chess-draw");
    await expect(app.id("notices")).toContainText("declines the draw");
    await expect(app.id("chess-result")).toHaveCount(0);
  });

  test("a worker that fails is named, and is tried again on request", async ({ app, page, faults }) => {
    await page.evaluate(() => {
      const { Worker } = window;
      window.Worker = function () {
        window.Worker = Worker;
        return new Worker(URL.createObjectURL(new Blob(["throw new Error('broken')"])));
      };
    });
    await playComputer(app, "White");
    await expect(app.id("player-white")).toContainText("failed");
    await expect(app.id("notices")).toContainText("could not work it out");
    await app.click("computer-resume");
    await expect(app.id("step")).toHaveText("2/2");
    await expect(page.locator(".notice")).toHaveCount(0);
    faults.splice(0, Infinity, ...faults.filter((text) => !text.includes("broken")));
  });
});

for (const [action, pause] of [
  ["Share", (app) => app.click("share")],
  ["Undo", (app) => app.click("undo")],
  ["the slider", async (app) => app.id("scrubber").fill(String(parseInt(await app.id("step").innerText()) - 1))],
]) {
  test(`in the arena, ${action} pauses it in so many words, and its turn stays its own`, async ({ app, page }) => {
    await app.open("arena");
    await app.click("arena-battle");
    await page.getByRole("button", { name: "Computer" }).first().click();
    await app.choose("Fight");
    await expect(app.id("status")).toContainText(/attacks|heals|defends/);
    await pause(app);
    await expect(app.id("arena-prompt")).toHaveText("Computer paused");
    const step = await app.id("step").innerText();
    await page.locator(".fighter").last().click();
    await page.waitForTimeout(A_WHILE);
    await expect(app.id("step")).toHaveText(step);
    await expect(page.locator(".forecast")).toHaveCount(0);
    await app.click("computer-resume");
    await expect(app.id("step")).not.toHaveText(step);
  });
}
