import { expect, test } from "./arcade.js";

test("a life, by clicks", async ({ app }) => {
  await app.open("pet");
  await expect(app.id("pet-best-age")).toBeEmpty();
  await app.click("pet-play", "pet-play", "pet-eat", "pet-sleep", "pet-clean");
  await expect(await app.console()).toHaveText("$play $play $eat $sleep $clean");
  await app.says("show", "E:17/20, S:8/10, L:15/15, D:2, I:10");
  await expect(app.id("pet-figure")).toHaveAttribute("data-stage", "1");
  await expect(app.id("pet-chart").locator(".energy")).toHaveAttribute("d", /^M0 0L\d+ 10L\d+ 20L\d+ 25L\d+ 0L\d+ 15/);
  await app.click("pet-play", "pet-play", "pet-play");
  await expect(app.id("pet-figure")).toHaveAttribute("data-mood", "dirty");
  await expect(app.id("pet-play")).not.toContainText("Fatal");
  await app.click("pet-play");
  await expect(app.id("pet-play")).toContainText("Fatal");
  await app.click("pet-play", "pet-eat");
  await expect(app.id("pet-figure")).toHaveAttribute("data-mood", "dead-dirty");
  await expect(app.id("status")).toContainText("The pet is dead");
  await app.click("restart");
  await app.reload();
  await expect(app.id("pet-best-age")).toHaveText("best 15");
  await expect(app.id("pet-best-diamonds")).toHaveText("best 7");
});

test("the pet reacts again to a repeated action", async ({ app }) => {
  await app.open("pet");
  const reactions = await app.countAnimations(".pet .body");
  for (const count of [1, 2, 3]) {
    await app.click("pet-play");
    await expect.poll(reactions).toBe(count);
  }
});

test("a step's numbers do not wait for the pet's reaction", async ({ app, page }) => {
  await app.open("pet");
  expect(await app.firstFrameAfter("pet-play", "pet-energy")).toEqual({ text: "Energy18/20", animations: [] });
  await expect(page.locator(".acting use")).toHaveAttribute("href", "#prop-play");
  await app.click("undo");
  await expect(page.locator(".acting")).toHaveCount(0);
});

test("a new pet of either edition, and a bad one keeps the form", async ({ app, page }) => {
  await app.open("pet");
  await app.click("pet-new");
  await app.fill({ energy: "0" });
  await app.choose("Create");
  await expect(page.locator("dialog")).toContainText("from 1 to 1,000,000");
  await app.fill({ energy: "7" });
  await app.choose("Two gauges", "Create");
  await expect(app.id("pet-eat")).toHaveCount(0);
  await app.says("show", "E:7/7, L:15/15, I:0");
});

test("the actions' names line up on a phone, however their previews wrap", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("pet");
  const tops = await page.locator(".pet-action b").evaluateAll((names) => names.map((name) => name.getBoundingClientRect().top));
  expect(tops).toEqual(Array(4).fill(tops[0]));
});

for (const maximum of [9, 999, 1000, 99999, 1000000]) {
  test(`the gauges' names and numbers are whole on a phone, with maxima of ${maximum}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open("pet");
    await app.type(`init ${maximum} ${maximum} ${maximum}`);
    await app.click("language");
    await expect(app.id("pet-satiety")).toHaveText(`Saciedade${maximum}/${maximum}`);
    const hidden = await page.locator(".gauge, .gauge-name").evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
    expect(hidden).toEqual(Array(6).fill(0));
  });
}
