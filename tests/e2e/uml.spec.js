// The class diagram: in a game, in a statement, and saved.
import { GAMES, PHONE, expect, test } from "./arcade.js";
import { audit } from "./audit.js";

const box = (within, name) => within.locator(`[data-box=${name}]`);

/** The boxes whose text does not fit them, in the font that this browser has. */
const spilled = (page) =>
  page
    .locator(".uml-box")
    .evaluateAll((all) =>
      all
        .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 2)
        .map((one) => one.dataset.box),
    );

for (const [screen, device] of Object.entries({
  phone: PHONE,
  projector: { viewport: { width: 1024, height: 768 } },
})) {
  test.describe(screen, () => {
    test.use({ ...device, locale: "pt-BR", reducedMotion: "reduce" });

    test("each game's diagram fits, in the panel and enlarged", async ({ app, page }) => {
      for (const game of GAMES) {
        await app.open(game);
        if (screen === "projector" && game === GAMES[0]) await app.press("p");
        await app.click("tab-classes", "uml-enlarge");
        await expect(page.locator("dialog .uml-box").first()).toBeVisible();
        const overflow = () =>
          app.id("uml").evaluateAll((all) => Math.max(...all.map((one) => one.scrollWidth - one.clientWidth)));
        await expect.poll(overflow, { message: game }).toBeLessThan(2);
        expect(await spilled(page), game).toEqual([]);
        if (game === "chess") await audit(page, "enlarged", screen === "phone");
        await app.click("dialog-close");
      }
      await audit(page, "diagram", screen === "phone");
    });
  });
}

test.describe("in Portuguese", () => {
  test.use({ locale: "pt-BR" });

  test("a call's method is looked up the hierarchy", async ({ app, page }) => {
    await app.open("arena");
    await app.type("attack Ladino Mago");
    await app.click("tab-classes");
    await expect(app.id("lookup")).toContainText(/atacar\(\) em um objeto (\w+): roda o de \1\./);
    await expect(box(page, "Thief")).toHaveAttribute("data-asked", "1");
    await expect(page.locator("[data-asked]")).toHaveCount(1);
    await app.click("lookup-next");
    await expect(app.id("lookup")).toContainText(/defesa\(\).*não o declara/);
    await expect(box(page, "Mage")).toHaveAttribute("data-asked", "1");
    await expect(box(page, "Character")).toHaveAttribute("data-asked", "2");
  });

  test("a box tells its relations, and opens its class from the keyboard", async ({ app, page }) => {
    await app.open("chess");
    await app.click("tab-classes");
    await expect(box(page, "Rook")).toHaveAccessibleDescription("Estende Peca.");
    await box(page, "Rook").press("Enter");
    await expect(page.locator(":focus [data-class=Rook]")).toBeInViewport();
  });

  test("a statement's diagram has the handout's multiplicities, and is saved", async ({ app, page }) => {
    await app.open("map/exercise");
    await expect(app.id("uml")).toContainText("0..6", { timeout: 30_000 });
    expect(await app.download("uml-mermaid")).toContain('Treinador --> "0..6" Pokemon : pokemons');
    const parsed = await page.evaluate(
      (text) => {
        const file = new DOMParser().parseFromString(text, "image/svg+xml");
        return [file.querySelector("parsererror"), file.querySelector("[text-decoration=underline]").textContent];
      },
      await app.download("uml-svg"),
    );
    expect(parsed).toEqual([null, "- LARGURA_MAPA: int"]);
  });
});
