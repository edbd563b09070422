import { PHONE, expect, test } from "./arcade.js";

test("walking by click, key and pad", async ({ app }) => {
  await app.open("map");
  await app.click("cell-1-0");
  await app.press("ArrowDown", "d", "s");
  await app.click("pad-right", "pad-up");
  await expect(app.id("map-place")).toHaveText("Ana (3, 1)");
  await app.press("w", "w");
  await expect(app.id("status")).toContainText("Off the map");
  await app.type("add wasd");
  await app.click("map-as-text");
  await expect(app.id("map-text")).toContainText("|      T   w         |");
});

test("an encounter, a catch, a full team and a release", async ({ app, page }) => {
  await app.open("map");
  for (let step = 0; step < 40 && !(await app.id("slot-1").innerText()).includes("level"); step++) {
    await app.click((await app.id("encounter").count()) ? "map-catch" : `cell-0-${(await app.id("map-place").innerText()).includes("1)") ? 2 : 1}`);
  }
  await expect(app.id("status")).toContainText("was caught!");
  await app.type("add B", "add C", "add D", "add E");
  await app.click("slot-6");
  await app.choose("Add");
  await expect(page.locator(".full")).toHaveText("Team full");
  await app.click("slot-2");
  await page.locator("dialog[open]").waitFor();
  await app.press("PageUp");
  await app.click("map-release");
  await app.says("list", "5. Ventania (nivel 5)");
  await app.says("list", "2. C (nivel 1)");
});

test("a far cell is walked to, and a 100 by 100 map follows", async ({ app, page }) => {
  await app.open("map");
  await app.click("map-new");
  await app.fill({ name: "Bia Luz", width: "100", height: "100", seed: "" });
  await app.choose("Create");
  await app.type("goto 95 95");
  await app.click("cell-99-98");
  await expect(app.id("map-place")).toHaveText("Bia Luz (99, 98)");
  await expect(app.id("trainer")).toBeInViewport();
  expect(await page.locator(".cell").count()).toBeLessThan(120);
});

test("a walk ends when the map is left", async ({ app, page }) => {
  await app.open("map");
  await app.type("init Ana 10 5");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.id("cell-9-0").dispatchEvent("click");
  await app.open("pet");
  await page.clock.runFor(2000);
  await app.open("map");
  await page.clock.runFor(2000);
  await expect(app.id("map-place")).toHaveText("Ana (1, 0)");
});

test("wherever the trainer goes, the cells in sight are the map's, each in its place", async ({ app, page }) => {
  await app.open("map");
  for (const [width, height, places] of [[100, 100, [[0, 0], [12, 8], [13, 9], [50, 51], [99, 99]]], [14, 10, [[13, 9], [6, 4]]], [3, 2, [[2, 1]]]]) {
    await app.type(`init Ana ${width} ${height} 7`);
    for (const [x, y] of places) {
      await app.type(`goto ${x} ${y}`, "show");
      const rows = (await page.locator(".exchange").last().textContent()).match(/\|[^|]+\|/g);
      expect(rows).toHaveLength(height);
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
      const seen = await page.locator(".window").evaluate((view, [across, down]) => {
        const frame = view.getBoundingClientRect();
        const at = (column, row) => document.elementFromPoint(frame.x + ((column + 0.5) * frame.width) / across, frame.y + ((row + 0.5) * frame.height) / down).closest(".cell");
        const told = (cell) => [cell.dataset.testid, cell.ariaLabel.endsWith("grass"), !!cell.querySelector('[href="#tile-grass"]'), cell.dataset.object];
        return Array.from({ length: across * down }, (_, index) => told(at(index % across, Math.floor(index / across))));
      }, [Math.min(width, 11), Math.min(height, 7)]);
      const [left, top] = [Math.max(0, Math.min(x - 5, width - 11)), Math.max(0, Math.min(y - 3, height - 7))];
      expect(seen).toEqual(seen.map(([, underfoot], index) => {
        const [column, row] = [left + (index % Math.min(width, 11)), top + Math.floor(index / Math.min(width, 11))];
        const symbol = rows[row][1 + 2 * column];
        const hasGrass = symbol === "T" ? underfoot : symbol === "w";
        return [`cell-${column}-${row}`, hasGrass, hasGrass, symbol === "T" ? "trainer" : `map/layout/${row}/${column}`];
      }));
    }
  }
});

test("a step that scrolls the map builds no cell", async ({ app, page }) => {
  await app.open("map");
  await app.type("init Ana 100 100 7", "goto 50 50");
  const before = await page.evaluateHandle(() => new Set(document.querySelectorAll(".cell")));
  await app.click("pad-right", "pad-down");
  await expect(app.id("cell-57-55")).toBeAttached();
  expect(await before.evaluate((known) => [...document.querySelectorAll(".cell")].filter((cell) => !known.has(cell)).length)).toBe(0);
});

test("a click focuses the map, not a cell that will stand for another place", async ({ app, page }) => {
  await app.open("map");
  await app.type("init Ana 30 10", "goto 6 4");
  await app.click("cell-5-4");
  await expect(page.locator(".window")).toBeFocused();
  await app.press(...Array(10).fill("ArrowRight"), "Space", "Enter");
  await expect(app.id("map-place")).toHaveText("Ana (15, 4)");
  await expect(app.id("cell-18-4")).toHaveRole("button");
});

test("the map's focus ring is whole on a projector", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open("map");
  await app.click("cell-1-0");
  await app.press("p", "ArrowRight");
  const spare = await page.locator(".window:focus-visible").evaluate((view) => {
    const { outlineWidth, outlineOffset } = getComputedStyle(view);
    return view.closest(".scene").getBoundingClientRect().right - view.getBoundingClientRect().right - parseFloat(outlineWidth) - parseFloat(outlineOffset);
  });
  expect(spare).toBeGreaterThan(-0.5);
});

test("restart repeats the init before the cursor, not one that was undone", async ({ app }) => {
  await app.open("map");
  await app.type("init Bia 4 3 1", "goto 2 2", "init Caio 6 6 2");
  await app.click("undo", "restart");
  await expect(app.id("map-place")).toHaveText("Bia (0, 0)");
  await expect(app.id("cell-4-0")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a swipe is one step", async ({ app }) => {
    await app.open("map");
    await app.swipe(await app.centre("cell-3-3"), await app.centre("cell-7-3"));
    await expect(app.id("map-place")).toHaveText("Ana (1, 0)");
  });
});

for (const [width, height, keys] of [[1024, 768, ["p"]], [800, 600, []], [360, 740, []]]) {
  test(`a wild creature's name keeps to one line at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("map");
    await app.press(...keys);
    await app.click("language", "pad-down");
    await expect(app.id("map-catch")).toHaveText("Capturar");
    const lines = await app.id("encounter").getByText("Brotinho").evaluate((name) => name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight));
    expect(Math.round(lines)).toBe(1);
  });
}
