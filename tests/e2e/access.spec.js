import AxeBuilder from "@axe-core/playwright";
import { GAMES, PHONE, TABS, expect, test } from "./arcade.js";

/** For each game: commands that fill its panels, its dialogs, and one of its lessons' questions. */
const TOURS = {
  pet: [["init 3 9 9", "play"], ["pet-new", "file"], "pet-1-class-and-object/11"],
  map: [["add Pingo", "baixo", "baixo", "cima", "esq"], ["map-new", "slot-1", "slot-2"], "map-2-six-slots/3"],
  arena: [["battle Ladino Mago vs Guerreiro", "attack Ladino Guerreiro"], ["arena-battle"], "arena-1-one-call/4"],
  chess: [["move e4", "move d5", "move exd5", "move a8a6"], ["chess-new", "chess-position", "chess-pgn"], "chess-2-pin-and-mate/3"],
};

async function audit(page, where, isPhone) {
  const { violations } = await new AxeBuilder({ page }).options({ rules: { "label-content-name-mismatch": { enabled: true } } }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`);
  found.push(...(await page.evaluate((checksTargets) => {
    const flaws = [document.documentElement, ...document.querySelectorAll("dialog[open], .panel-body")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className || box.tagName} scrolls sideways`);
    // Left out: a map's cells, for which the pad stands in, and the editor's squares, for which FEN does.
    for (const control of checksTargets ? document.querySelectorAll("button:not(.setup-board *), a, summary, input:not(.unseen)") : []) {
      const { width, height } = control.getBoundingClientRect();
      if (width > 0 && Math.min(width, height) < 43.5) flaws.push(`${width} by ${height}: ${control.outerHTML.slice(0, 90)}`);
    }
    return flaws.slice(0, 3);
  }, isPhone)));
  expect.soft(found, where).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  for (const [size, device] of [["phone", PHONE], ["laptop", { viewport: { width: 1366, height: 768 } }]]) {
    test.describe(`${colorScheme} ${size}`, () => {
      test.use({ ...device, colorScheme, reducedMotion: "reduce", locale: colorScheme === "light" ? "pt-BR" : "en-US" });
      const check = (page, where) => audit(page, where, size === "phone");

      test("home", async ({ app, page }) => {
        await app.open();
        await check(page, "home");
      });

      for (const game of GAMES) {
        test(game, async ({ app, page }) => {
          const [commands, dialogs, question] = TOURS[game];
          await app.open(game);
          await app.type(...commands);
          for (const tab of TABS) {
            await app.click(`tab-${tab}`);
            if (tab === "calls") await page.locator(".call").first().click();
            if (tab === "script") await app.drop("$show\nwrong\n$end", "wrong.md").then(() => app.id("script-jump").waitFor());
            await check(page, tab);
          }
          await app.click("share");
          await check(page, "share");
          for (const dialog of dialogs) {
            await app.click(dialog);
            await page.locator("dialog[open]").waitFor();
            await check(page, dialog);
            await app.press("Escape");
          }
          await app.open(`${game}/lesson/${question}`);
          await app.id("lesson-choice").first().waitFor();
          await check(page, "lesson");
        });
      }
    });
  }
}
