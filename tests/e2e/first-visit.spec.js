// A newcomer's paths, from the home screen.
import { PHONE, expect, read, test } from "./arcade.js";
import { audit } from "./audit.js";
import { code, retype } from "./workshop.js";

const ENGINE = { timeout: 40_000 };

test.describe("on a phone, in Portuguese", () => {
  test.use({ ...PHONE, locale: "pt-BR", reducedMotion: "reduce" });

  test("what is on screen leads from home, through a lesson, to a first verdict", async ({ app, page }) => {
    const named = (role, name) => page.getByRole(role, { name, exact: true }).first();
    const tap = async (control) => {
      await expect(control).toBeInViewport(ENGINE);
      await control.tap();
    };
    await app.open();
    await tap(named("link", "Comece aqui"));
    const next = named("button", "Próximo passo");
    await next.waitFor();
    while (await next.isEnabled()) {
      const choice = page.locator(".answer:not([aria-disabled])").last();
      await tap((await choice.count()) ? choice : next);
      await app.painted();
    }
    await expect(page.getByText("Você acertou 2 de 7.")).toBeInViewport();
    await tap(named("link", "Fazer o exercício"));
    await tap(named("button", "Verificar"));
    await expect(page.locator("[data-testid^=verdict-][data-verdict]").first()).toBeInViewport(ENGINE);
  });

  test("a tap's effect on the objects is in sight, and leads to them", async ({ app }) => {
    for (const [game, taps, change] of [
      ["pet", ["pet-play"], "20 → 18"],
      ["map", ["pad-right"], "x 0 → 1"],
      ["arena", ["fighter-Ladino", "fighter-Mago"], "90 → 50"],
      ["chess", ["square-e2", "square-e4"], "null →"],
    ]) {
      await app.open(game);
      await expect(app.id("projector")).toBeHidden();
      for (const name of taps) await app.id(name).tap();
      await expect(app.id("peek").getByText(change)).toBeInViewport({ ratio: 0.95 });
      const [undo, peek] = [await app.id("undo").boundingBox(), await app.id("peek").boundingBox()];
      expect(undo.y + undo.height, game).toBeLessThanOrEqual(peek.y);
    }
    await app.id("peek").tap();
    await expect(app.id("objects")).toBeInViewport();
  });

  test("home leads a teacher to the lessons, the tests and the marking", async ({ app, page }) => {
    for (const [link, goal] of [
      ["home-lessons", app.id("lesson-start").first()],
      ["home-tests", app.id("script-input")],
      ["home-map-mark", page.getByText("Abrir zip")],
    ]) {
      await app.open();
      await app.id(link).tap();
      await expect(goal).toBeInViewport(ENGINE);
    }
    await app.open("code/lesson/references/2");
    await app.id("heap-object").first().waitFor(ENGINE);
    await audit(page, "a lesson on Java", true);
  });
});

test("a game opens on its objects, and takes a command there", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-eat");
  await app.id("console-input").fill("play");
  await app.press("Enter");
  await expect(app.id("console-output")).toHaveText("$eat $play");
  await expect(app.id("objects")).toContainText("19 → 17");
});

test("our cases are named in the page's language, and a teacher's as they were written", async ({ app, page }) => {
  await app.open("pet");
  await app.drop("#TEST_CASE brincar / play\n$play\n$end\n#TEST_CASE 10 / 2\n$play\n$end", "cases.md");
  await expect(page.locator(".case-head .grow")).toHaveText(["play", "10 / 2"]);
  await app.click("language");
  await expect(page.locator(".case-head .grow")).toHaveText(["brincar", "10 / 2"]);
});

for (const id of ["references", "errors"]) {
  test(`the lesson on ${id} runs its Java by a clicker, on a projector`, async ({ app, page }) => {
    const steps = read(`lessons/java/${id}/lesson.txt`).split("#TEST_CASE").slice(1);
    await app.open();
    await app.press("p");
    await app.click(`home-${id}`);
    for (const [index, step] of steps.entries()) {
      await expect(app.id("lesson-count")).toHaveText(`${index + 1}/${steps.length}`, ENGINE);
      if (step.includes("# choice")) await app.press("PageDown");
      for (const [, place] of step.matchAll(/^error at (.*)/gm))
        await expect(app.id("code-errors")).toContainText(place, ENGINE);
      await expect(app.id("code-errors")).not.toContainText("`");
      for (const [line] of step.matchAll(/^(at|Exception) .*/gm))
        await expect(app.id("code-output")).toContainText(line, ENGINE);
      for (const [, alive] of step.matchAll(/^alive: (.*)/gm))
        await expect(app.id("heap-object")).toHaveCount(Number(alive) + step.includes("\ngarbage"), ENGINE);
      await expect(app.id("code-step")).toHaveCount(0);
      await app.press("PageDown");
    }
    await expect(app.id("lesson-score")).toContainText("For a score");
    await app.reload();
    await app.click("lesson-onward");
    await expect(page).toHaveURL(id === "errors" ? /map-1/ : /errors\/1/);
  });
}

test("a lesson on Java replaces nobody's program, and keeps an edit of its own", async ({ app }) => {
  await app.open("code");
  await retype(app, "class Mine {}");
  await app.open("code/lesson/errors");
  await expect(app.id("code-errors")).toContainText("Main.java:3", ENGINE);
  await retype(app, "class WhatIf {}");
  await app.click("lesson-next");
  await expect.poll(() => code(app)).toContain("new Pet()");
  await app.click("leave");
  await expect.poll(() => code(app)).toBe("class Mine {}");
  expect(await app.stored("earlier-programs:code")).toContain("WhatIf");
  await app.open("code/lesson/errors/99");
  await expect(app.id("code-notices")).toContainText("does not exist");
});
