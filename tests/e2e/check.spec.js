import { PHONE, expect, test } from "./arcade.js";
import { audit } from "./audit.js";
import { JUDGING, lineAtCursor, openSolution, rewrite } from "./solutions.js";

const WRONG_WAY = ["x--; break;", "x++; break;"];
const verdicts = (app, verdict) => app.page.locator(`[data-verdict="${verdict}"]`);

async function check(app, button = "code-check") {
  await app.click(button);
  await expect(app.id("check")).toHaveAttribute("aria-busy", "false", JUDGING);
}

for (const [size, device] of [
  ["phone", PHONE],
  ["laptop", { viewport: { width: 1366, height: 768 }, colorScheme: "dark" }],
]) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("a failure shows its evidence, leads to its line and its run, and passes once mended", async ({
      app,
      page,
    }) => {
      await openSolution(app, "map/handout", WRONG_WAY);
      await check(app);
      await expect(app.id("score")).toContainText("8.33/10");
      await expect(verdicts(app, "pass")).toHaveCount(5);
      const move = app.id("verdict-move");
      await expect(move).toHaveAttribute("data-verdict", "fail");
      await expect(move.getByRole("listitem").last()).toHaveText('treinador.mover("esquerda")');
      await expect(move.locator(".comparison > div")).toHaveText([/rules.*x = 1, y = 2/, /code.*x = 3, y = 2/]);
      await app.id("binding").locator("summary").click();
      await expect(app.id("role-valid")).toContainText("Mapa.posicaoValida(x, y) is");
      await audit(page, "check", size === "phone");

      await app.click("open-run");
      await expect(page.locator(".bench-exchange").last()).toContainText('mover("esquerda")', JUDGING);
      await expect(page.locator('[data-class="Treinador"]')).toContainText("x: int = 3");

      await app.click("tab-check", "culprit");
      await expect.poll(() => lineAtCursor(app)).toContain('case "esquerda": x++;');
      await rewrite(app, "map/handout", "Treinador.java");
      await expect(app.id("check-progress")).toContainText("The code has changed");
      await check(app, "check-again");
      await expect(app.id("score")).toContainText("10/10");
      await expect(app.id("check-progress")).toBeHidden();
    });
  });
}

test("a correction is obeyed, survives a reload, and can be taken back", async ({ app }) => {
  const chooser = app.id("binding").getByTestId("role-valid").getByRole("combobox");
  const position = app.id("verdict-position");
  await openSolution(app, "map/handout");
  await check(app);
  await app.id("binding").locator("summary").click();
  await chooser.selectOption("Mapa.temGrama(x, y)");
  await expect(position).toHaveAttribute("data-verdict", "fail", JUDGING);
  expect(await app.stored("setting:v1:binding-map")).toBe('{"valid":"Mapa.temGrama(x, y)"}');

  await app.reload();
  await check(app);
  await expect(position).toHaveAttribute("data-verdict", "fail");
  await app.id("binding").getByText("1 by your choice").click();
  await expect(chooser).toHaveValue("Mapa.temGrama(x, y)");
  await chooser.selectOption("automatic");
  await expect(position).toHaveAttribute("data-verdict", "pass", JUDGING);
});

test("an unknown asks for its missing piece", async ({ app }) => {
  await openSolution(app, "pet/keeper", ["spend(-1, 4, -2, 1)", "spend(0, 0, 0, 7)"]);
  await check(app);
  const eat = app.id("verdict-eat");
  await expect(eat).toHaveAttribute("data-verdict", "unknown");
  await expect(app.id("score")).toContainText("Provisional: 3 undecided");
  await eat.getByRole("combobox").selectOption("Keeper.munch()");
  await expect(eat).toHaveAttribute("data-verdict", "fail", JUDGING);
  await expect(app.id("score")).toHaveAttribute("data-provisional", "false");
});

test("a failure that was typed into the program opens in the stepper", async ({ app }) => {
  await openSolution(app, "pet/commands", ["idade += falta", "idade += 5"]);
  await check(app);
  await app.click("open-run");
  await expect(app.id("heap-object").filter({ hasText: "Bicho" })).toContainText("idade: int = 9", JUDGING);
  await expect(app.id("code-back")).toBeVisible();
});

test("a program that does not compile fails nothing, and shows its error", async ({ app }) => {
  await openSolution(app, "map/handout", ["return layout[y][x] == GRAMA;", "return grama;"]);
  await check(app);
  await expect(app.id("score")).toHaveAttribute("data-provisional", "true");
  await expect(verdicts(app, "fail")).toHaveCount(0);
  await expect(app.id("check").locator(".problem")).toContainText("Mapa.java:20");
});

test("a check can be stopped, and the next one works", async ({ app, page }) => {
  await openSolution(app, "map/handout");
  await page.evaluate(async () => {
    const press = (name) => document.querySelector(`[data-testid="${name}"]`).click();
    press("code-check");
    // Only microtasks pass, so the worker cannot have answered.
    while (!document.querySelector('[data-testid="check-stop"]')) await null;
    press("check-stop");
  });
  await expect(app.id("check")).toHaveAttribute("aria-busy", "false");
  await expect(app.id("score")).toHaveCount(0);
  await check(app, "check-again");
  await expect(verdicts(app, "pass")).toHaveCount(6);
});
