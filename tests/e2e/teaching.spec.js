import { readdirSync } from "node:fs";
import { GAMES, PHONE, TABS, expect, path, read, test } from "./arcade.js";

/** What overflows its box or the screen, and any lesson or panel text under 24 px. */
function flaws(page, mayScroll = []) {
  return page.evaluate((allowed) => {
    const found = [];
    for (const selector of ["html", "#app", ".top-bar nav", ".game", ".lesson", ".scene", ".battlefield", ".panel-body", ".console-output"]) {
      const box = document.querySelector(selector);
      const over = box && Math.max(box.scrollWidth - box.clientWidth, allowed.includes(selector) ? 0 : box.scrollHeight - box.clientHeight);
      if (over > 1) found.push(`${selector} overflows by ${over}`);
    }
    for (const element of document.querySelectorAll(".lesson *, .panel *")) {
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      if (hasText && element.getBoundingClientRect().width > 1 && parseFloat(getComputedStyle(element).fontSize) < 24) found.push(`small: ${element.textContent}`);
    }
    return found;
  }, mayScroll);
}

for (const locale of ["pt-BR", "en-US"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });
    for (const file of readdirSync(path("lessons")).filter((name) => name.endsWith(".txt"))) {
      test(`${file} plays to its end by PageDown, with nothing clipped`, async ({ app, page }) => {
        const [game, number] = file.split("-");
        const steps = read(`lessons/${file}`).split("#TEST_CASE").slice(1);
        await app.open(game);
        await app.click("projector", "tab-lessons");
        await app.id("lesson-start").nth(number - 1).click();
        const clipped = [];
        for (const [index, step] of steps.entries()) {
          for (const verdict of step.includes("# choice") ? ["open", "right"] : [null]) {
            await expect(app.id("lesson-count")).toHaveText(`${index + 1}/${steps.length}`);
            if (verdict) await expect(page.locator(`[data-verdict=${verdict}]`).first()).toBeVisible();
            await expect(page.locator(".panel-body")).not.toBeEmpty();
            clipped.push(...(await flaws(page)).map((flaw) => `step ${index + 1} ${verdict}: ${flaw}`));
            await app.press("PageDown");
          }
        }
        expect(clipped).toEqual([]);
        await expect(app.id("lesson-next")).toBeDisabled();
        await expect(app.id("lesson-exercise")).toHaveAttribute("href", `#/${game}/exercise`);
      });
    }
  });
}

test("projector mode fits three screens, and stays on across games and reloads", async ({ app, page }) => {
  await app.open("pet");
  await app.press("p");
  await app.reload();
  for (const [width, height] of [[1024, 768], [1280, 720], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    for (const game of GAMES) {
      await app.open(game);
      for (const tab of TABS) {
        await app.click(`tab-${tab}`);
        expect(await flaws(page, [".panel-body", ".console-output"]), `${width} ${game} ${tab}`).toEqual([]);
      }
    }
  }
});

test("a clicker's keys", async ({ app, page }) => {
  const size = (selector) => page.locator(selector).evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  await app.open("pet");
  await app.type("play", "play");
  await app.press("PageUp");
  await expect(app.id("step")).toHaveText("1/2");
  await app.press(".");
  await expect(app.id("blank")).toBeVisible();
  await app.press("PageDown");
  await expect(app.id("blank")).toBeHidden();
  await expect(app.id("step")).toHaveText("1/2");
  await app.click("projector");
  const before = [await size(".panel"), await size(".pet-scene"), await size(".top-bar")];
  await app.press("+");
  for (const [index, selector] of [".panel", ".pet-scene", ".top-bar"].entries()) expect(await size(selector)).toBeCloseTo(before[index] * 1.1, 0);
  await app.press("f");
  await page.waitForFunction(() => document.fullscreenElement);
  await app.press("?");
  await expect(page.locator("dialog")).toContainText("PageDown");
});

test("a question stops before its action; a what-if and a reload both return to it", async ({ app }) => {
  await app.open("pet");
  await app.click("pet-clean");
  await app.open("pet/lesson/pet-1-class-and-object/10");
  await expect(app.id("lesson-step")).toContainText("What is stored?");
  await expect(app.id("pet-satiety")).toContainText("9/10");
  await app.click("pet-play", "pet-play");
  await app.press("r");
  await expect(app.id("pet-satiety")).toContainText("9/10");
  await app.press("PageDown");
  await app.reload();
  await expect(app.id("calls")).toContainText("asked 13, stored 10");
  await app.click("leave");
  await app.says("show", "E:17/20, S:9/10, L:15/15, D:0, I:2");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a student opens the teacher's step and taps an answer", async ({ app, page, visitor: teacher }) => {
    await teacher.open("pet/lesson/pet-1-class-and-object/10");
    await teacher.click("lesson-share");
    await page.goto(await teacher.id("share-link").inputValue());
    await app.id("lesson-choice").first().tap();
    await expect(page.locator("[data-verdict=missed]")).toContainText("13");
    await expect(page.locator("[data-verdict=right]")).toContainText("10");
  });
});

test("a teacher's own file opens and survives a reload, and a mistake is reported by line", async ({ app }) => {
  const lesson = "# fliperama v1 map\n# title: Mine\n#TEST_CASE\n# say: First <b>step</b>\n#TEST_CASE\n# say: Second\n$esq\nfail: posicao invalida\n";
  await app.open("pet");
  await app.click("tab-lessons");
  await app.upload("lesson-file", lesson.replace("posicao", "direcao"));
  await expect(app.id("notices")).toContainText("Line 8");
  await app.upload("lesson-file", lesson);
  await expect(app.id("lesson-step")).toHaveText("First <b>step</b>");
  await app.press("PageDown");
  await app.reload();
  await app.ready("map");
  await expect(app.id("lesson-step")).toHaveText("Second");
});

test("a lesson written by the guide shows what it marks, and no answer before the vote", async ({ app, page }) => {
  const question = "# say: Stored?\n# code: if (ok) {\n# code:     pet.eat();\n# code: }\n# choice: stored 14 :: 14\n# choice: stored 10 :: 10\n# panel: calls\n$eat\n$show\nE:19/20, S:10/10, L:13/15, D:0, I:1";
  await app.open("pet");
  await app.press("p");
  await app.drop(`# fliperama v1 pet\n# title: Mine\n#TEST_CASE\n${question}\n#TEST_CASE\n# say: One class\n# panel: classes\n# mark: Pet\n`, "minha lição.txt");
  await expect(app.id("tab-console")).toHaveAttribute("aria-selected", "true");
  await expect.poll(() => page.locator(".java").innerText()).toBe("if (ok) {\n    pet.eat();\n}");
  await app.press("PageDown");
  await expect(app.id("calls")).toContainText("stored 10");
  await app.press("PageDown");
  await expect(app.id("classes")).toContainText("energy");
});

test.describe("the built-in lessons, in Portuguese on a projector", () => {
  test.use({ locale: "pt-BR", reducedMotion: "reduce" });

  /** Goes to a step, where a question is still open. */
  async function goTo(app, lesson, step) {
    await app.open(`${lesson.split("-")[0]}/lesson/${lesson}/${step}`);
    await app.painted();
    while (!(await app.id("lesson-count").textContent()).startsWith(`${step}/`)) await app.click("lesson-next");
  }

  test("give nothing away, and name things in full", async ({ app, page }) => {
    await app.open("arena");
    await app.press("p");
    await goTo(app, "arena-1-one-call", 5);
    expect(await page.locator(".stage, .panel").allInnerTexts()).not.toContainEqual(expect.stringContaining("2 x (20 - 2)"));
    await goTo(app, "arena-1-one-call", 9);
    await expect(app.id("classes")).toContainText(/atacar\(\w+: /);
  });

  test("a result covers no square", async ({ app, page }) => {
    await app.open("chess");
    await app.press("p");
    await app.type("resign");
    for (const [width, height] of [[1024, 768], [320, 600], [844, 390]]) {
      await page.setViewportSize({ width, height });
      const [result, board] = [await app.id("chess-result").boundingBox(), await app.id("board").boundingBox()];
      expect(result.y + result.height <= board.y || result.x >= board.x + board.width, `at ${width}`).toBe(true);
    }
  });
});
