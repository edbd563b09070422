import { PHONE, expect, test } from "./arcade.js";
import { audit } from "./audit.js";
import { enter, inMain, retype, showFile, write } from "./workshop.js";
import { JAVA, JAVASCRIPT } from "./zoo.js";

const objects = (app, name) => app.page.locator(`[data-testid=heap-object][data-class="${name}"]`);
const isAt = (app, code) => expect(app.id("code-step-line")).toContainText(code);

async function record(app, files) {
  await app.open("code");
  await write(app, files);
  await app.click("code-debug");
  await app.id("memory").waitFor({ timeout: 30_000 });
}

/** Presses a button, and waits for the step that it leads to. */
async function go(app, button) {
  const before = await app.id("code-step-number").textContent();
  await app.click(button);
  await expect(app.id("code-step-number")).not.toHaveText(before);
}

async function goUntil(app, button, code) {
  for (let left = 40; left > 0 && !(await app.id("code-step-line").textContent()).includes(code); left--)
    await go(app, button);
  await isAt(app, code);
}

for (const [size, device] of [
  ["phone", { ...PHONE, colorScheme: "dark" }],
  ["laptop", { viewport: { width: 1366, height: 768 } }],
]) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    for (const [language, files, why] of [
      ["Java", JAVA, "declared Animal, object Dog override"],
      ["JavaScript", JAVASCRIPT, "object Dog override"],
    ]) {
      test(`a ${language} program is stepped both ways`, async ({ app, page }) => {
        await record(app, files);
        await expect(app.id("code-output")).toContainText("woof\ndone");
        await goUntil(app, "code-back", "rex.play();");
        await expect(app.id("code-output")).not.toContainText("woof");
        await expect(objects(app, "Dog")).toHaveCount(1);
        await expect(objects(app, "Animal")).toHaveCount(1);
        await expect(objects(app, "Dog")).toContainText(/private #?energy.* = 10/);
        await expect(objects(app, "Dog")).toContainText(/friend.* = null/);
        await expect(app.id("memory").getByRole("group", { name: "static Animal" })).toContainText(/count.* = 2/);
        await expect(app.id("memory").getByText("Dog #1", { exact: true })).toHaveCount(3);
        await expect(page.locator(".arrow")).toHaveCount(4);
        const place = await objects(app, "Dog").getAttribute("style");

        await go(app, "code-step");
        await isAt(app, '"woof"');
        await goUntil(app, "code-step", "energy;");
        await expect(app.id("memory-summary")).toContainText(/Changed: Dog #1.#?energy = 8/);
        await expect(objects(app, "Dog").locator(".changed")).toHaveText([/energy.* = 8, changed/]);
        await expect(objects(app, "Dog")).toHaveAttribute("style", place);
        await audit(page, "memory", size === "phone");

        await app.click("tab-calls");
        await expect(app.id("calls").getByRole("button", { name: /Dog.play/ })).toContainText(why);
        await expect(app.id("calls").getByRole("button", { name: /Animal.play/ })).toContainText("through super");
        await audit(page, "calls", size === "phone");
        await go(app, "code-out-back");
        await isAt(app, "super.play()");
        await go(app, "code-out-back");
        await isAt(app, "rex.play();");
        await go(app, "code-over");
        await isAt(app, '"done"');

        await app.click("tab-memory");
        await objects(app, "Dog").getByRole("button").click();
        await audit(page, "details", size === "phone");
        await page.getByRole("button", { name: /When did #?energy last change/ }).click();
        await isAt(app, "energy -= 2");
        await expect(app.id("code-finding")).toContainText("is about to change");

        await app.click("tab-classes");
        const dog = app.id("classes").locator("[data-box=Dog]");
        await expect(dog).toHaveAccessibleDescription(/Extends Animal/);
        await dog.click();
        await expect(app.id("classes").locator("[data-class=Dog]")).toContainText("overrides");
        await audit(page, "classes", size === "phone");
      });
    }
  });
}

test("a clicker, the keys, the scrubber and a breakpoint all move the step", async ({ app, page }) => {
  await record(app, JAVA);
  await expect(objects(app, "ArrayList")).toContainText("garbage");
  await app.id("code-scrubber").fill("0");
  await isAt(app, "Main.java:4");
  for (const [key, code] of [
    ["PageDown", "Dog.java:3"],
    ["PageUp", "Main.java:4"],
    ["Shift+ArrowRight", "Main.java:5"],
    ["Shift+ArrowLeft", "Main.java:4"],
    ["ArrowRight", "Dog.java:3"],
  ]) {
    await app.press(key);
    await isAt(app, code);
  }
  await showFile(app, "Animal.java");
  await page.locator(".cm-lineNumbers").getByText("7", { exact: true }).click();
  for (const [button, count] of [
    ["code-continue", 0],
    ["code-continue", 1],
    ["code-continue-back", 0],
  ]) {
    await go(app, button);
    await isAt(app, "Animal.java:7");
    await expect(app.id("memory")).toContainText(`count: int = ${count}`);
  }
  await retype(app, "public class Animal {}");
  await expect(app.id("code-stale")).toBeVisible();
  await app.click("code-steps-close");
  await expect(app.id("memory")).toHaveCount(0);
});

test("a recorded run takes input, and its link opens at the step", async ({ app, visitor }) => {
  await record(app, {
    "Main.java": inMain(
      'var in = new java.util.Scanner(System.in);\nString name = in.nextLine();\nSystem.out.println("Hi " + name);\nname = "";',
    ),
  });
  await isAt(app, "nextLine");
  await enter(app, "Ana");
  await expect(app.id("code-output")).toContainText("Hi Ana");
  await goUntil(app, "code-back", "println");
  await app.click("code-share");
  await app.click("share-step");
  await visitor.page.goto(await app.id("share-link").inputValue());
  await visitor.click("code-run");
  await isAt(visitor, "println");
  await expect(visitor.id("memory")).toContainText('name: String = "Ana"');
  await expect(visitor.id("code-output")).not.toContainText("Hi Ana");
});

test("a board's pieces stand in its cells, whole on a projector", async ({ app, page }) => {
  const pieces =
    "class Piece { String side; Piece[][] board; }\nclass Pawn extends Piece {}\nclass Rook extends Piece {}";
  await record(app, {
    "Piece.java": pieces,
    "Main.java": inMain(`Piece[][] board = new Piece[8][8];
for (int y : new int[] {0, 1, 6, 7}) for (int x = 0; x < 8; x++) {
    board[y][x] = y % 7 == 0 ? new Rook() : new Pawn();
    board[y][x].side = y < 2 ? "white" : "black";
    board[y][x].board = board;
}`),
  });
  await expect(objects(app, "Pawn")).toHaveCount(16);
  await expect(objects(app, "Rook").first()).toContainText('side = "white"');
  await expect(page.locator(".arrow:not(.fresh)")).toHaveCount(1);
  await objects(app, "Rook").first().click();
  await expect(app.id("memory-details")).toContainText("→ Piece[][] #1");
  await expect(page.locator(".arrow.chosen")).toHaveCount(1);
  await app.click("memory-arrows");
  await expect(page.locator(".arrow")).toHaveCount(33);
  await app.choose("Close");
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.press("p");
  const width = async (locator) => (await locator.boundingBox()).width;
  await expect(page.locator("html")).toHaveAttribute("data-projector", "true");
  expect(await width(objects(app, "Piece[][]"))).toBeLessThan(await width(page.locator(".memory-frame")));
});
