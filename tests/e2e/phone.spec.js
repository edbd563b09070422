// The main paths by touch, upright and sideways. What answers a tap must be on the screen.
import { GAMES, PHONE, SIDEWAYS, expect, test } from "./arcade.js";

async function tap(app, ...names) {
  for (const name of names) await app.id(name).tap();
}

async function expectOnScreen(app, ...names) {
  for (const name of names) await expect(app.id(name), name).toBeInViewport({ ratio: 0.95 });
}

for (const [held, device] of [
  ["upright", PHONE],
  ["sideways", SIDEWAYS],
  ["small", { ...PHONE, viewport: { width: 360, height: 600 } }],
]) {
  test.describe(held, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("the pet, the map and chess are played and undone", async ({ app }) => {
      for (const [game, taps, told] of [
        ["pet", ["pet-play"], "$play"],
        ["map", ["pad-right", "cell-2-0"], "$move dir $move dir"],
        ["chess", ["square-e2", "square-e4"], "$move e2e4"],
      ]) {
        await app.open(game);
        await tap(app, ...taps);
        await expect(await app.console()).toContainText(told);
        await tap(app, "undo");
        await expect(app.id("redo")).toBeEnabled();
      }
      await app.reload();
      await app.page.evaluate(() => scrollTo(0, 0));
      await expectOnScreen(app, "board");
    });

    test("the arena's actions, a refusal, Undo and a new character are in sight", async ({ app, page }) => {
      await app.open("arena");
      for (const name of ["Rui", "Bia", "Caio"]) {
        await tap(app, "arena-new");
        await app.fill({ name });
        await page.locator("dialog [type=submit]").tap();
        await expectOnScreen(app, `fighter-${name}`);
      }
      await tap(app, "fighter-Aldeao", "arena-heal", "fighter-Ladino");
      await expect(app.id("status")).toHaveAttribute("data-refused", "true");
      await expectOnScreen(app, "arena-prompt", "arena-heal", "status", "undo");
      await tap(app, "arena-battle");
      await page.locator("dialog [type=submit]").tap();
      await expectOnScreen(app, "arena-prompt", "arena-heal", "status", "undo");
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test("no game scrolls sideways", async ({ app, page }) => {
      for (const game of GAMES) {
        await app.open(game);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), game).toBe(device.viewport.width);
      }
    });
  });
}
