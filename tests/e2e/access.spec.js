import { GAMES, PHONE, TABS, test } from "./arcade.js";
import { audit } from "./audit.js";

/** For each game: commands that fill its panels, its dialogs, and one of its lessons' questions. */
const TOURS = {
  pet: [["init 3 9 9", "play"], ["pet-new", "file"], "pet-1-class-and-object/11"],
  map: [["add Pingo", "baixo", "baixo", "cima", "esq"], ["map-new", "slot-1", "slot-2"], "map-2-six-slots/3"],
  arena: [["battle Ladino Mago vs Guerreiro", "attack Ladino Guerreiro"], ["arena-battle"], "arena-1-one-call/4"],
  chess: [["move e4", "move d5", "move exd5", "move a8a6"], ["chess-new", "chess-position", "chess-pgn"], "chess-2-pin-and-mate/3"],
};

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
