// What holds on every screen: names, focus, forms, and what the browser may not allow.
import { expect, test } from "./arcade.js";

/** The words that are cut short or broken across lines. */
const broken = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (name) =>
            name.scrollWidth > name.clientWidth + 1 ||
            name.offsetHeight > 1.8 * parseFloat(getComputedStyle(name).fontSize),
        )
        .map((name) => name.textContent),
    );

/** Where each of some words starts in an element, from the left. */
const starts = (locator, words) =>
  locator.evaluate((element, wanted) => {
    const [texts, walker] = [[], document.createTreeWalker(element, NodeFilter.SHOW_TEXT)];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return wanted.map((word) => {
      const [node, range] = [texts.find((text) => text.data.includes(word)), new Range()];
      range.setStart(node, node.data.indexOf(word));
      range.setEnd(node, node.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  }, words);

test("no name is cut, on a projector or a phone", async ({ app, page }) => {
  const team = ["Cogumim", "Pedrisco", "Ventania", "Brotinho", "Faisca", "Sereno"].map((name) => `add ${name}`);
  for (const [game, lines, names] of [
    ["pet", [], ".gauge-name"],
    ["map", team, ".member-card .strong"],
    ["arena", [], ".fighter .name"],
  ]) {
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(game);
    await app.type(...lines);
    if (game === "pet") await app.click("projector");
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
      [360, 740],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(names).first()).toBeVisible();
      await expect.poll(() => broken(page, names), `${game} at ${width}`).toEqual([]);
    }
  }
});

test("a right-to-left name leaves its neighbours in order, and U+202E is refused", async ({ app, page }) => {
  const expectInOrder = async (locator, words) => {
    await expect(locator).toContainText(words.at(-1));
    const lefts = await starts(locator, words);
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  };
  await page.setViewportSize({ width: 1500, height: 768 });
  await app.open("arena");
  await app.type("add thief שלום 51 27 13");
  await expectInOrder(page.locator(".exchange").last(), ["שלום", "51", "27", "13"]);
  await app.type("attack Ladino שלום");
  await expectInOrder(app.id("status"), ["Ladino", "שלום", "22", "18"]);
  await app.type("battle Ladino vs שלום", "attack Ladino שלום", "attack שלום Ladino");
  await expectInOrder(page.locator(".combat-log p").first(), ["Ladino", "שלום", "22", "18"]);
  await app.type("add thief a\u202eb 9 9 9");
  await expect(app.id("status")).toHaveAttribute("data-refused", "true");
  await app.open("map");
  await app.type("init שלום 30 20", "dir");
  await expectInOrder(app.id("map-place"), ["שלום", "1", "0"]);
});

test("the focus is never dropped by a button that goes away or is disabled", async ({ app, page }) => {
  const presses = {
    arena: ["fighter-Guerreiro", "arena-stance", "undo", "language"],
    chess: ["chess-menu", "chess-resign"],
    "pet/lesson/pet-1-class-and-object/10": ["lesson-choice", "leave"],
  };
  const pressByKey = async (id) => {
    await app.id(id).first().press("Enter");
    await app.painted();
    await expect(page.locator(":is(#app, dialog) :focus:not(:disabled)"), id).toHaveCount(1);
  };
  for (const [route, ids] of Object.entries(presses)) {
    await app.open(route);
    for (const id of ids) await pressByKey(id);
  }
  await app.open("map");
  await app.type("baixo");
  while (await app.id("map-catch").count()) await pressByKey("map-catch");
  await expect(app.id("console-output")).toContainText("$catch");
});

test("the map's Text view follows the trainer", async ({ app }) => {
  await app.open("map");
  await app.click("map-as-text");
  await app.type("init Ana 100 100");
  const trainer = app.id("map-text").getByText("T", { exact: true });
  await expect(trainer).toBeInViewport();
  await app.id("map-text").focus();
  await app.press(...Array(30).fill("ArrowRight"), ...Array(20).fill("ArrowDown"));
  await expect(app.id("map-place")).toHaveText("Ana (30, 20)");
  await expect(trainer).toBeInViewport();
});

test("the console keeps its draft and its history across tabs and languages", async ({ app }) => {
  await app.open("pet");
  await app.type("play");
  await app.id("console-input").fill("sle");
  await app.click("tab-objects", "language", "tab-console");
  await expect(app.id("console-input")).toHaveValue("sle");
  await app.id("console-input").press("ArrowUp");
  await expect(app.id("console-input")).toHaveValue("play");
});

test("a form's error names its field, with no console syntax", async ({ app, page }) => {
  for (const [game, form, field, label] of [
    ["pet", "pet-new", "satiety", "Satiety"],
    ["map", "map-new", "height", "Height"],
    ["map", "slot-1", "level", "Level"],
  ]) {
    await app.open(game);
    await app.click(form);
    await app.fill({ [field]: "x" });
    await app.press("Enter");
    await expect(page.locator("dialog .error")).toContainText(`${label}:`);
    await app.press("Escape");
    await expect(app.id("status")).toContainText(`${label}:`);
    await expect(app.id("status")).not.toContainText("Usage");
  }
});

test("a browser with no full screen has no button for it, and says so to the key", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
  });
  await app.open("pet");
  await app.press("p", "f");
  await expect(app.id("notices")).toContainText("does not allow full screen");
  await expect(app.id("full-screen")).toHaveCount(0);
});

test("a double click that closes a dialog does nothing under it", async ({ app, page }) => {
  await app.open("arena");
  await app.click("tab-console", "arena-battle");
  const fight = await page.locator("dialog [type=submit]").boundingBox();
  const point = [fight.x + 160, fight.y + 5];
  await page.mouse.dblclick(...point, { delay: 40 });
  await app.painted();
  await expect(page.locator(".exchange").last()).toContainText("$battle");
  await page.mouse.click(...point);
  await expect(app.id("console-output")).toContainText("$attack");
});
