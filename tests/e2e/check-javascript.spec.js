import { pathToFileURL } from "node:url";
import { Arcade, expect, path, test } from "./arcade.js";
import { JUDGING, openSolution, rewrite } from "./solutions.js";

const DOUBLED_ATTACK = ["2 * (this.attack - victim.defense)", "2 * this.attack - victim.defense"];
const ENDLESS_HEALING = ["ally.life += 2 * this.magic;", "for (;;);"];
const ENDLESS_RECURSION = ["rival.life -= this.attack - rival.defense;", "this.hit(rival);"];

const verdicts = (app, verdict) => app.page.locator(`[data-verdict="${verdict}"]`);

test("JavaScript is judged in the single file, and a failure opens in the stepper", async ({ page }) => {
  const app = new Arcade(page, pathToFileURL(path("dist/fliperama.html")).href);
  await openSolution(app, "arena/common", DOUBLED_ATTACK, ENDLESS_HEALING, ENDLESS_RECURSION);
  await app.click("code-check");
  await expect(app.id("verdict-thief")).toContainText("Rui loses 32 life", JUDGING);
  await expect(app.id("verdict-warrior")).toContainText("RangeError");
  await expect(app.id("verdict-heal")).toHaveAttribute("data-verdict", "unknown");
  await expect(verdicts(app, "pass")).toHaveCount(4);

  await app.id("verdict-thief").getByTestId("open-run").click();
  await expect(page.locator('[data-class="Character"]')).toContainText("58", JUDGING);

  await rewrite(app, "arena/common", "Thief.js");
  await app.click("tab-check", "check-again");
  await expect(app.id("verdict-thief")).toHaveAttribute("data-verdict", "pass", JUDGING);
});

test.describe("with no service worker", () => {
  test("QuickJS is fetched only for a program in JavaScript", async ({ app, page }) => {
    const fetched = [];
    page.on("request", (request) => /javascript.*\.js$/.test(request.url()) && fetched.push(request.url()));
    await openSolution(app, "map/handout");
    await app.click("code-check");
    await expect(verdicts(app, "pass")).toHaveCount(6, JUDGING);
    expect(fetched).toEqual([]);

    await openSolution(app, "arena/modules");
    await app.click("code-check");
    await expect(verdicts(app, "pass")).toHaveCount(7, JUDGING);
    expect(fetched).not.toEqual([]);
  });
});
