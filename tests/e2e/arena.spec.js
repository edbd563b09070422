import { expect, test } from "./arcade.js";

test("free play by clicks, with a preview and the arithmetic", async ({ app, page }) => {
  await app.open("arena");
  await expect(page.locator(".fighter")).toHaveCount(4);
  await app.click("fighter-Ladino");
  await expect(app.id("fighter-Mago").locator(".forecast")).toHaveText("−40");
  await app.click("fighter-Mago");
  await expect(page.locator(".stage").getByText("2 x (22 - 2) = 40")).toHaveCount(1);
  await app.click("fighter-Mago", "arena-heal", "fighter-Mago", "fighter-Guerreiro", "arena-stance", "fighter-Guerreiro", "fighter-Mago");
  await expect(app.id("status")).toContainText("A defending warrior does not attack");
  await app.click("arena-new");
  await app.fill({ name: "Dom Rui" });
  await app.choose("Warrior", "Create");
  await app.says("show", "Mago (Mage) V:78");
  await app.click("restart");
  await app.says("show", "Mago (Mage) V:90");
  await expect(app.id("fighter-Dom Rui")).toBeVisible();
  await app.click("undo");
  await app.says("show", "Mago (Mage) V:78");
});

test("a fighter flinches at each hit, and not when healed", async ({ app }) => {
  await app.open("arena");
  const flinches = await app.countAnimations('[data-testid="fighter-Mago"] .figure');
  for (const count of [1, 2]) {
    await app.click("fighter-Ladino", "fighter-Mago");
    await expect.poll(flinches).toBe(count);
  }
  const numbers = await app.countAnimations(".floating");
  await app.click("fighter-Mago", "arena-heal", "fighter-Mago");
  await expect.poll(numbers).toBe(1);
  expect(await flinches()).toBe(2);
});

test("a hit's result does not wait for the flinch", async ({ app, page }) => {
  await app.open("arena");
  await app.click("fighter-Ladino");
  const { text, animations } = await app.firstFrameAfter("fighter-Mago", "fighter-Mago");
  expect(text).toContain("life50");
  expect(animations).toEqual([]);
  await expect(page.locator(".floating")).toHaveText("−40");
});

test("a whole battle against the computer", async ({ app, page }) => {
  await app.open("arena");
  await app.click("arena-battle");
  await app.choose("Pairs", "Fight");
  for (;;) {
    await expect(app.id("arena-prompt")).toHaveText(/attacks whom|wins/);
    if (/wins/.test(await app.id("arena-prompt").innerText())) break;
    await page.locator(".fighter:has(.forecast)").first().click();
  }
  await app.says("status", "vitoria: time");
  await app.click("undo");
  await expect(app.id("arena-prompt")).toContainText("attacks whom");
});

test("the computer can play both sides of the arena's own cast", async ({ app, page }) => {
  await app.open("arena");
  await app.type("init", "add thief A 20 9 0", "add character B 20 9 0");
  await app.click("arena-battle");
  await page.getByRole("button", { name: "Computer" }).first().click();
  await app.choose("Those in the arena", "Fight");
  await expect(app.id("arena-prompt")).toHaveText("Team 1 wins!");
});

test("the thief's rule is told as double the difference, not double the attack", async ({ app }) => {
  await app.open("arena");
  await app.type("stance Guerreiro", "attack Ladino Guerreiro");
  await expect(app.id("status")).toContainText("2 x (22 - 16) = 12. Rule: 2 x (attack − defense − shield).");
});

test("the visitor's characters are back after a preset's battle", async ({ app, page }) => {
  await app.open("arena");
  await app.type("add thief Rui 50 9 9");
  await app.click("arena-battle");
  await expect(page.locator("dialog")).toContainText("Your characters wait");
  await app.choose("Fight");
  await expect(app.id("fighter-Rui")).toHaveCount(0);
  await app.reload();
  await app.click("arena-retreat");
  await expect(page.locator(".fighter .name")).toHaveText(["Aldeão", "Ladino", "Mago", "Guerreiro", "Rui"]);
});

test("a character is edited, and another removed", async ({ app, page }) => {
  await app.open("arena");
  await app.click("fighter-Mago", "arena-edit");
  await app.fill({ name: "Dona Maga", life: "" });
  await app.choose("Save, at full life");
  await expect(page.locator("dialog .error")).toHaveText("Life: it must be filled in.");
  await app.fill({ life: "77" });
  await app.choose("Save, at full life");
  await app.says("show", "Dona Maga (Mage) V:77, A:4, D:2, M:14");
  await app.click("arena-edit");
  await app.choose("Ladino", "Remove Ladino");
  await expect(page.locator(".fighter .name")).toHaveText(["Aldeão", "Dona Maga", "Guerreiro"]);
  await app.click("undo");
  await expect(app.id("fighter-Ladino")).toBeVisible();
});

test("the fallen are left out of a battle of those in the arena", async ({ app }) => {
  await app.open("arena");
  await app.type("init", "add thief A 5 9 0", "add thief B 50 9 0", "add thief C 50 9 0", "attack B A");
  await app.click("arena-battle");
  await app.choose("Those in the arena", "Fight");
  await expect(await app.console()).toContainText("$battle B vs C");
});
