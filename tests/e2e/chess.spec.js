import { PHONE, expect, test } from "./arcade.js";

const PROMOTIONS = "init 4k3/P6P/8/8/8/8/8/4K3 w - -";

async function drag(app, from, to, meanwhile) {
  const start = await app.centre(`square-${from}`);
  await app.page.mouse.move(start.x, start.y);
  await app.page.mouse.down();
  await app.page.mouse.move(start.x + 9, start.y - 9);
  await meanwhile?.();
  const end = await app.centre(`square-${to}`);
  await app.page.mouse.move(end.x, end.y, { steps: 3 });
  await app.page.mouse.up();
}

async function playComputer(app, side, level) {
  await app.click("chess-new");
  await app.choose(side, level, "Play");
}

/** The coordinates that are drawn along one edge. */
const marks = (page, edge) => page.locator(`.board .${edge}`).evaluateAll((all) => all.map((mark) => getComputedStyle(mark, "::before").content[1]).join(""));

test.beforeEach(({ app }) => app.open("chess"));

test("a mate by clicks, with legal squares, last move, check and result", async ({ app, page }) => {
  await app.click("square-g1");
  await expect(page.locator(".square.target")).toHaveCount(2);
  await app.play("e2e4", "d7d5", "e4d5", "e7e6", "f2f3", "a7a6", "g2g4", "d8h4");
  await expect(app.id("square-e1")).toHaveClass(/check/);
  await expect(app.id("square-h4")).toHaveClass(/last/);
  await expect(app.id("player-white")).toContainText("black pawn");
  await app.id("move-list").getByText("exd5").click();
  await expect(app.id("step")).toHaveText("3/8");
  await app.click("restart");
  await app.play("f2f3", "e7e5", "g2g4", "d8h4");
  await expect(app.id("chess-result")).toHaveText("Checkmate: Black wins.");
  await app.click("language");
  await expect(app.id("move-list")).toContainText("Dh4#");
});

test("resigning and drawing", async ({ app }) => {
  await app.click("chess-menu", "chess-resign");
  await expect(app.id("chess-result")).toHaveText("Black wins by resignation.");
  await app.click("undo", "chess-menu", "chess-draw");
  await expect(app.id("chess-result")).toHaveText("A draw by agreement.");
});

test("a whole game by keyboard, with named squares and announced moves", async ({ app, page }) => {
  await app.id("square-e2").focus();
  const keys = { l: "ArrowLeft", r: "ArrowRight", u: "ArrowUp", d: "ArrowDown", ".": "Enter" };
  await app.press(...[..."r.u.luuuu.dd.rrddd.uu."].map((letter) => keys[letter]));
  await expect(app.id("status")).toHaveText("g4: white pawn from g2 to g4.");
  await app.press(...[..."llluuuu.rrrrdddd."].map((letter) => keys[letter]));
  await expect(page.locator(":focus")).toHaveAccessibleName("h4, black queen");
  await expect(app.id("status")).toContainText("Checkmate");
});

test("castling and its undo slide both pieces", async ({ app, page }) => {
  await app.type("init 4k3/8/8/8/8/8/8/4K2R w K -");
  await app.play("e1h1");
  await expect(app.id("square-g1").locator(".sliding")).toHaveAttribute("style", /--dx: -2/);
  await expect(app.id("square-f1").locator(".sliding")).toHaveAttribute("style", /--dx: 2/);
  await app.click("undo");
  await expect(page.locator(".board .sliding")).toHaveCount(2);
  await expect(app.id("square-e1").locator(".sliding")).toHaveAttribute("style", /--dx: 2/);
});

test("a move touches only the squares that changed", async ({ app, page }) => {
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target }) => window.touched.add((target.closest ? target : target.parentElement).closest("[data-square]")?.dataset.square);
    new MutationObserver((records) => records.forEach(note)).observe(document.querySelector(".board"), { subtree: true, childList: true, attributes: true });
  });
  await app.type("move e4");
  await expect(app.id("square-e4")).toHaveClass(/taken/);
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(["e2", "e4"]);
});

test("a refusal shows its cause on the board", async ({ app }) => {
  await app.play("a1a3");
  await expect(app.id("square-a2")).toHaveClass(/culprit/);
  await app.type("move e4", "move e6", "move a3", "move Qh4");
  await drag(app, "f2", "f3");
  await expect(app.id("arrow-threat")).toHaveAttribute("data-move", "h4e1");
});

test("the right square is picked after a resize, a shift and a flip", async ({ app, page }) => {
  await drag(app, "e2", "e4");
  await page.setViewportSize({ width: 1400, height: 900 });
  await drag(app, "e7", "e5", () => page.evaluate(() => (document.querySelector(".top-bar").style.height = "190px")));
  await app.click("chess-flip");
  await drag(app, "g1", "f3");
  await expect(await app.console()).toHaveText("$move e2e4 $move e7e5 $move g1f3");
});

test("coordinates follow a flip", async ({ app, page }) => {
  await app.click("chess-flip");
  await expect.poll(() => marks(page, "file")).toBe("hgfedcba");
  await expect.poll(() => marks(page, "rank")).toBe("12345678");
});

test("the promotion chooser never opens for an illegal move", async ({ app }) => {
  await app.type("init 4k3/P6P/8/8/8/8/8/r3K3 w - -");
  await app.play("h7h8", "a7b8");
  await expect(await app.console()).toContainText("$move h7h8 fail: rei em xeque $move a7b8 fail: movimento invalido");
  await expect(app.id("promotion")).toHaveCount(0);
});

test("the promotion chooser can be cancelled, and keeps a flip", async ({ app, page }) => {
  await app.type(PROMOTIONS);
  await app.click("chess-flip");
  await app.play("a7a8");
  await app.click("promote-cancel");
  await app.play("a7a8");
  await expect(app.id("promote-queen")).toBeFocused();
  await app.press("Escape");
  await expect(app.id("step")).toHaveText("1/1");
  await drag(app, "a7", "a8");
  await app.click("promote-knight");
  await expect(app.id("square-a8")).toHaveAccessibleName("a8, white knight");
  await expect.poll(() => marks(page, "file")).toBe("hgfedcba");
});

test("a piece is let go when the position changes under it", async ({ app, page }) => {
  await app.play("e2e4", "e7e5");
  for (const change of [() => app.press("PageUp"), () => app.press("PageDown"), () => app.type("move d2d4")]) {
    await app.click("square-f1");
    await expect(app.id("square-f1")).toHaveClass(/selected/);
    await change();
    await expect(page.locator(".square:is(.selected, .target)")).toHaveCount(0);
  }
  await app.type("init 4k3/P7/8/8/8/8/8/4K3 b - -", "move e8e7");
  await app.play("a7a8");
  await expect(app.id("promotion")).toBeVisible();
  await app.click("undo");
  await expect(app.id("promotion")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const scrolled = (page) => page.evaluate(() => scrollY);

  test("a dragged piece does not scroll the page, and a swipe from an empty square does", async ({ app, page }) => {
    await app.swipe(await app.centre("square-e2"), await app.centre("square-e4"));
    await expect(app.id("square-e4")).toHaveClass(/taken/);
    expect(await scrolled(page)).toBe(0);
    for (const square of ["e7", "e5"]) await app.id(`square-${square}`).tap();
    await expect(app.id("step")).toHaveText("2/2");
    await app.swipe(await app.centre("square-c3"), await app.centre("square-c7"));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  });

  test("the promotion chooser is whole on the a and h files", async ({ app }) => {
    await app.type(PROMOTIONS);
    for (const move of ["a7a8", "h7h8"]) {
      for (const square of [move.slice(0, 2), move.slice(2)]) await app.id(`square-${square}`).tap();
      for (const piece of ["queen", "rook", "bishop", "knight"]) await expect(app.id(`promote-${piece}`)).toBeInViewport({ ratio: 1 });
      await app.click("promote-cancel");
    }
  });
});

test("the editor says what is wrong, and takes FEN and presets", async ({ app }) => {
  await app.click("chess-menu", "chess-position", "position-clear", "brush-K", "setup-e1");
  await expect(app.id("position-fault")).toHaveText("Black needs one king, and has 0.");
  await app.click("brush-k", "setup-e8", "brush-R", "setup-e4");
  await expect(app.id("position-fault")).toContainText("Black is in check");
  await expect(app.id("position-use")).toBeDisabled();
  await app.choose("Black to move", "Play from here");
  await app.says("fen", "4k3/8/8/8/4R3/8/8/4K3 b - - 0 1");
  await app.click("chess-menu", "chess-position");
  await app.fill({ fen: "7k/8/8/8/8/8/8/KQ6 w - -" });
  await expect(app.id("setup-b1")).toHaveAccessibleName("b1, white queen");
  await app.choose("Pin (e2d3)");
  await app.says("move e2d3", "fail: rei em xeque");
});

test("PGN: a choice of games, the letters, errors, undo and export", async ({ app }) => {
  await app.play("a2a3");
  await app.click("chess-menu", "chess-pgn");
  await app.id("pgn-input").fill('[White "João"]\n1. e4 e5 2. Cf3 *\n\n1. e4 Ke7 *\n\n[FEN "r3k3/8/8/8/8/8/8/R3K3 w - -"]\n1. Rd1 *');
  await app.click("pgn-read");
  await expect(app.id("pgn-games")).toContainText("3 plies, Portuguese letters");
  await expect(app.id("pgn-games")).toContainText("game 2, ply 2: “Ke7”");
  await app.choose("R D T B C");
  await expect(app.id("pgn-games")).toContainText("1 plies, Portuguese letters");
  await app.click("pgn-game");
  await expect(app.id("player-white")).toContainText("João");
  await app.click("chess-menu", "chess-pgn");
  expect(await app.download("pgn-export")).toContain('[White "João"]\n[Black "?"]\n[Result "*"]\n\n1. e4 e5 2. Nf3 *');
  await app.click("dialog-close", "undo");
  await expect(app.id("move-list")).toHaveText("1.a3");
});

test("a long dropped PGN shows progress while the page stays alive", async ({ app, page }) => {
  await app.drop(`[Event "x"]\n${"Nf3 Nf6 Ng1 Ng8 ".repeat(3)}e4 e5 *\n`.repeat(40_000), "long.pgn");
  await expect(page.locator("progress")).toBeVisible();
  await expect(app.id("pgn-summary")).toHaveText("Games: 40000. With an error: 0.", { timeout: 90_000 });
  await app.fill({ "pgn-filter": "39999" });
  await expect(app.id("pgn-game")).toHaveCount(1);
});

test("the computer answers, undo takes back both plies, and it waits in the past", async ({ app, page }) => {
  await playComputer(app, "Black", "Beginner");
  await app.play("e2e4");
  await expect(app.id("step")).toHaveText("3/3");
  await app.click("undo");
  await expect(app.id("step")).toHaveText("1/3");
  await app.id("scrubber").fill("2");
  await page.waitForTimeout(1000);
  await expect(app.id("step")).toHaveText("2/3");
  await playComputer(app, "White", "Club");
  await expect(app.id("move-list").getByRole("button")).toHaveCount(1);
  await expect.poll(() => marks(page, "file")).toBe("hgfedcba");
});

test("a stale reply is dropped", async ({ app, page }) => {
  // The worker's answers are held back until the position has moved on.
  await page.evaluate(() => {
    const { think } = window.fliperama;
    window.held = [];
    window.fliperama.think = (...job) => think(...job).then((reply) => new Promise((resolve) => window.held.push(() => resolve(reply))));
  });
  await playComputer(app, "Black", "Casual");
  await app.play("e2e4");
  await page.waitForFunction(() => window.held.length === 1);
  await app.click("undo");
  await app.play("a2a3");
  await page.waitForFunction(() => window.held.length === 2);
  await page.evaluate(() => window.held[0]());
  await expect(app.id("step")).toHaveText("2/2");
  await page.evaluate(() => window.held[1]());
  await expect(app.id("step")).toHaveText("3/3");
});

test("a hint, best and perft come from the worker", async ({ app }) => {
  await app.type("perft 6");
  await expect(app.id("console-stop")).toBeVisible();
  await app.play("f2f3", "e7e5", "g2g4");
  await app.says("best", "d8h4");
  await app.click("chess-hint");
  await expect(app.id("arrow-advice")).toHaveAttribute("data-move", "d8h4");
  await expect(app.id("player-black")).toContainText("hint: d8 → h4");
  await expect(app.id("scene")).toContainText("Hint: Qh4#: black queen from d8 to h4.");
  await app.type("init");
  await app.says("perft 3", "8902");
});
