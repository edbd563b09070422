import { TABS, expect, test } from "./arcade.js";

async function givePublicAddress(app) {
  await app.fill({ "public-address": "https://school.example/fliperama/" });
  await app.choose("Use this address");
}

test("a dead pet is still dead after a reload and through a link", async ({ app, visitor }) => {
  await app.open("pet");
  await app.type("init 2 9 9", "play", "init 9 9 9");
  await app.click("undo");
  await app.reload();
  await app.says("play", "fail: pet esta morto");
  await app.click("share");
  await app.choose("The history");
  await visitor.page.goto(await app.id("share-link").inputValue());
  await expect(visitor.id("step")).toHaveText("2/3");
  await visitor.says("eat", "fail: pet esta morto");
});

test("a link never overwrites the visitor's own save, unless they keep it", async ({ app, visitor }) => {
  await app.open("pet");
  await app.click("pet-play", "pet-play");
  const link = await app.link();
  await visitor.open("pet");
  await visitor.click("pet-clean");
  const own = await visitor.stored("save:pet");
  await visitor.page.goto(link);
  await visitor.click("pet-eat");
  await visitor.reload();
  await expect(await visitor.console()).toHaveText("$play $play $eat");
  expect(await visitor.stored("save:pet")).toBe(own);
  await visitor.click("leave");
  await expect(await visitor.console()).toHaveText("$clean");
  await visitor.page.goto(link);
  await visitor.click("keep-shared");
  expect(await visitor.stored("save:pet")).toContain("$play\n$play");
  await visitor.click("undo");
  expect(await visitor.stored("save:pet")).toBe(own);
});

test("a link opens at its own step, whatever the visitor did before", async ({ app, visitor }) => {
  await app.open("chess");
  await app.play("e2e4");
  const link = await app.link();
  await visitor.open("chess");
  await visitor.click("chess-new");
  await visitor.choose("Black", "Beginner", "Play");
  await visitor.page.goto(link);
  await visitor.page.waitForTimeout(1000);
  await visitor.play("a7a5");
  await expect(visitor.id("move-list")).toHaveText("1...a5");
  await visitor.open("pet");
  await visitor.page.goto(link);
  await expect(visitor.id("square-a7")).toHaveAccessibleName("a7, black pawn");
});

test("a cut, altered or oversized link says so and opens no game", async ({ app, visitor }) => {
  await app.open("pet");
  await app.click("pet-play");
  const link = await app.link();
  const bad = [[link.slice(0, -3), "cut short"], [link.replace("/1.", "/1.A"), "altered"], [link.replace(/hare.*/, ""), "cut short"], [link.replace("/pet/", "/chess/"), "another game"]];
  for (const [address, why] of bad) {
    await visitor.open();
    await visitor.page.goto(address);
    await expect(visitor.id("notices")).toContainText(why);
    await expect(visitor.id("step")).toHaveText("0/0");
  }
  await visitor.page.evaluate(() => (location.hash = `#/pet/share/1.${"A".repeat(1_500_000)}`));
  await expect(visitor.id("notices")).toContainText("1 MB");
});

test("the QR code needs a public address, scans, and gives way to a file when too long", async ({ app }) => {
  await app.open("chess");
  await app.play("e2e4", "e7e5");
  await app.link();
  await app.choose("The history");
  await expect(app.id("qr")).toHaveCount(0);
  expect(await app.download("share-file")).toContain("$move e7e5");
  await givePublicAddress(app);
  const link = await app.id("share-link").inputValue();
  expect(link).toMatch(/^https:\/\/school\.example\/fliperama\/#\/chess\/share\/1\./);
  await app.click("qr-enlarge");
  await expect(app.page.locator("dialog .qr")).toBeVisible();
  expect((await app.page.locator("dialog .qr").boundingBox()).height).toBeGreaterThan(600);
  expect(await app.scan()).toBe(link);
  await app.open("pet");
  const inits = Array.from({ length: 150 }, (_, index) => `$init ${1 + (index ** 5 % 999_983)} ${1 + (index ** 4 % 99_991)}\n`);
  await app.drop(`# fliperama v1 pet\n# cursor 150 of 150\n${inits.join("")}$end`, "long.md");
  await expect(app.id("step")).toHaveText("150/150");
  await app.link();
  await app.choose("The history");
  await expect(app.page.locator(".share")).toContainText("too long for a QR code");
  await expect(app.id("share-file")).toBeVisible();
});

test("markup in a name stays text everywhere", async ({ app, visitor }) => {
  const name = "<img src=x onerror=a()>";
  const setups = { map: [`init "${name}"`, `add "${name}"`], arena: [`add thief "${name}" 9 9 9`, `attack "${name}" Mago`], chess: [`players "${name}" B`] };
  for (const [game, lines] of Object.entries(setups)) {
    await app.open(game);
    await app.type(...lines);
    await app.drop(`#TEST_CASE ${name}\n$show\n${name}\n$end`, name);
    await expect(app.id("script-summary")).toContainText("0 of 1");
    for (const tab of TABS) {
      await app.click(`tab-${tab}`);
      await expect(app.page.locator("img")).toHaveCount(0);
    }
    await app.link();
    if (game === "chess") await app.choose("The history");
    await visitor.page.goto(await app.id("share-link").inputValue());
    await expect(visitor.id("scene")).toContainText(name);
    await expect(visitor.page.locator("img")).toHaveCount(0);
  }
});

test("a puzzle's link holds the position alone, unless the history is asked for", async ({ app, page, visitor }) => {
  await app.open("chess");
  await app.type("move a3", "init", "players Bia Caio", "move f3", "move e5", "move g4", "move Qh4");
  await app.click("undo");
  await visitor.page.goto(await app.link());
  await expect(visitor.id("square-g4")).toHaveAccessibleName("g4, white pawn");
  await expect(visitor.id("step")).toHaveText("1/1");
  await expect(visitor.id("scene")).not.toContainText("Bia");
  expect(await app.download("share-file")).not.toMatch(/Bia|\$move/);
  await app.choose("The history");
  await expect(page.locator(".share")).toContainText("the moves, the undone steps, earlier games, the players' names");
  await visitor.page.goto(await app.id("share-link").inputValue());
  await expect(visitor.id("step")).toHaveText("6/7");
});
