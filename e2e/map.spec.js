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
