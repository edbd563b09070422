import { PHONE, expect, test } from "./arcade.js";
import { audit } from "./audit.js";
import { JUDGING, lineAtCursor, openSolution, rewrite } from "./solutions.js";

const settled = (app) => expect(app.id("play")).toHaveAttribute("aria-busy", "false", JUDGING);

async function startPlaying(app, folder, ...edits) {
  await openSolution(app, folder, ...edits);
  await app.click("tab-play");
  await app.id("play-account").waitFor(JUDGING);
}

async function play(app, ...controls) {
  await app.click(...controls);
  await settled(app);
}

for (const [size, device] of [
  ["phone", PHONE],
  ["laptop", { viewport: { width: 1366, height: 768 }, colorScheme: "dark" }],
]) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("the pet runs on the student's class, and the same game is mended by an edit", async ({ app, page }) => {
      await startPlaying(app, "pet/setters", ["energy -= 2;", "energy -= 5;"]);
      await play(app, "pet-sleep");
      await expect(app.id("play-output")).toContainText("nao esta com sono");
      await play(app, "pet-eat");
      await expect(app.id("play-calls")).toHaveText("pet.eat()");
      await expect(app.id("play-sound")).toBeVisible();
      await play(app, "pet-play");
      await expect(app.id("pet-figure")).toHaveAttribute("data-action", "play");
      await expect(app.id("pet-energy")).toContainText("14/20right: 17");
      await expect(app.id("due")).toHaveCount(1);
      await expect(app.id("play-departure")).toHaveAttribute("data-requirement", "play");
      await audit(page, "pet", size === "phone");

      await app.click("culprit");
      await expect.poll(() => lineAtCursor(app)).toContain("energy -= 5;");
      await rewrite(app, "pet/setters", "Pet.java", ["energy -= 2;", "energy -= ;"]);
      await expect(app.id("play-obstacle")).toContainText("Pet.java:24", JUDGING);
      await rewrite(app, "pet/setters", "Pet.java");
      await expect(app.id("play-rematch")).toContainText("Mended!", JUDGING);
      await expect(app.id("pet-energy")).toHaveAttribute("aria-valuenow", "17");
      await expect(app.id("due")).toHaveCount(0);
    });

    test("the trainer walks off a map that lets it, and a seventh joins a team that takes it", async ({
      app,
      page,
    }) => {
      await startPlaying(app, "map/handout", ["x >= 0 &&", ""], ["MAX_POKEMONS = 6", "MAX_POKEMONS = 7"]);
      await play(app, "pad-down", "pad-left");
      await expect(app.id("map-place")).toHaveText("(-1, 1)");
      await expect(app.id("due")).toHaveText("right: (0, 1)");
      await expect(app.id("culprit")).toContainText("Mapa.java:24");
      await play(app, "play-undo");
      await app.id("pad-right").press("ArrowRight");
      await expect(app.id("map-place")).toHaveText("(1, 1)");
      await expect(app.id("play-output")).toContainText("Em (1, 1)");

      for (let count = 0; count < 7; count++) await play(app, "play-recruit");
      await expect(app.id("play-member")).toHaveCount(7);
      await expect(app.id("play-departure")).toHaveAttribute("data-requirement", "team");
      await audit(page, "map", size === "phone");
      await play(app, "play-restart");
      await expect(app.id("play-member")).toHaveCount(0);
      await expect(app.id("map-place")).toHaveText("(0, 0)");
    });

    test("the arena's characters are the student's, in JavaScript", async ({ app, page }) => {
      await startPlaying(app, "arena/common", [
        "2 * (this.attack - victim.defense)",
        "2 * this.attack - victim.defense",
      ]);
      const mage = app.id("fighter-Mago");
      await play(app, "fighter-Ladino", "fighter-Mago");
      await expect(mage.locator(".life b")).toHaveText("37");
      await expect(mage.locator(".floating")).toHaveText("−33");
      await expect(mage.getByTestId("due")).toHaveText("right: 40");
      await expect(app.id("play-departure")).toHaveAttribute("data-requirement", "thief");
      await audit(page, "arena", size === "phone");

      await play(app, "fighter-Ladino", "arena-heal", "fighter-Mago");
      await expect(app.id("play-account")).toContainText("Only the mage heals.");
      await play(app, "fighter-Mago", "arena-heal", "fighter-Mago", "fighter-Guerreiro", "arena-stance");
      await expect(mage.locator(".life b")).toHaveText("55");
      await expect(app.id("fighter-Guerreiro").locator(".stance")).toHaveText("defense");
      await page.getByText("Earlier departures in this game: 1").click();
      await expect(app.id("play-departure")).toContainText("Thief");
    });

    test("the student's knight decides where it may go", async ({ app, page }) => {
      const leap = ["linhas(destino) * colunas(destino) == 2", "linhas(destino) + colunas(destino) == 3"];
      const squares = (kind) =>
        page.locator(`.square.${kind}`).evaluateAll((all) => all.map((square) => square.dataset.square));
      await startPlaying(app, "chess/handout", leap);
      await play(app, "square-g1");
      expect([await squares("target"), await squares("disputed")]).toEqual([["g4", "f3", "h3"], ["g4"]]);
      await expect(app.id("culprit")).toContainText(leap[1]);
      await audit(page, "chess", size === "phone");
      await play(app, "square-g4");
      await expect(app.id("square-g4")).toHaveAccessibleName(/g4, white knight, unlike the rules/);
      await expect(app.id("play-turn")).toHaveText("Black to move");

      await rewrite(app, "chess/handout", "Peca.java");
      await expect(app.id("play-rematch")).toContainText("Mended!", JUDGING);
      await expect(app.id("square-g1")).toHaveAccessibleName("g1, white knight");
      for (const move of ["f2f3", "e7e5", "g2g4", "d8h4"]) await app.play(move);
      await expect(app.id("chess-result")).toHaveText("Checkmate", JUDGING);
    });
  });
}

test("a link runs nothing on an open scene", async ({ app, page }) => {
  await startPlaying(app, "map/handout");
  await app.click("code-share");
  await page.goto(await app.id("share-link").inputValue());
  await expect(app.id("statement")).toBeVisible();
  await expect(app.id("play")).toHaveCount(0);
});
