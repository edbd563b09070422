// A student's program is never lost.
import { Arcade, expect, read, test } from "./arcade.js";
import { addFile, code, inMain, retype, write } from "./workshop.js";

const shows = (app, text) => expect.poll(() => code(app)).toBe(text);

test("each key is saved, for each exercise apart", async ({ app, page }) => {
  await app.open("pet/exercise");
  const starter = await code(app);
  await app.open("code");
  await expect(app.id("statement")).toHaveCount(0);
  await retype(app, "// min");
  await page.keyboard.type("e");
  await app.reload();
  await shows(app, "// mine");
  await app.open("pet/exercise");
  await shows(app, starter);
});

test("an exercise opens where the work is, and typing never turns to another file", async ({ app }) => {
  await app.open("pet/exercise");
  await expect.poll(() => code(app)).toContain("public class Pet");
  await retype(app, "class Pet {}");
  await expect(app.id("code-errors")).toContainText("Pet", { timeout: 30_000 });
  await shows(app, "class Pet {}");
});

test("what a delete, a reset or an open replaces is kept", async ({ app }) => {
  await app.open("code");
  await addFile(app, "Cat", "// cat");
  await app.click("code-menu");
  await app.fill({ "file-name": "main" });
  await app.choose("Rename");
  await expect(app.page.getByRole("dialog")).toContainText("There is already a file");
  await app.fill({ "file-name": "Dog" });
  await app.choose("Rename");
  await app.click("code-menu", "code-delete");
  await expect(app.id("code-file")).toHaveText(["Main.java"]);
  await app.click("notice-action");
  await expect(app.id("code-file")).toHaveText(["Main.java", "Dog.java"]);
  await write(app, { "Opened.java": "class Opened {}" });
  await app.click("code-menu", "code-java");
  await app.reload();
  await app.click("code-menu");
  await expect(app.id("earlier-program")).toHaveText([/^Opened.java/, /^Main.java, Dog.java/]);
  await app.id("earlier-program").last().click();
  await app.choose("Dog.java");
  await shows(app, "// cat");
});

test("a second tab follows the first", async ({ app, context, site }) => {
  const other = new Arcade(await context.newPage(), site.url);
  await app.open("code");
  await other.open("code");
  await retype(app, "// one");
  await shows(other, "// one");
  await retype(other, "// two");
  await shows(app, "// two");
});

test("full storage is told, the work can be downloaded, and saving resumes", async ({ app, page }) => {
  await app.open("code");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await retype(app, "// no room");
  await expect(app.id("code-unsaved")).toBeVisible();
  const rescued = await app.download("notice-action");
  await page.evaluate(() => localStorage.clear());
  await retype(app, "// room");
  await expect(app.id("code-unsaved")).toHaveCount(0);
  await app.reload();
  await shows(app, "// room");
  await app.upload("code-files", rescued, "fliperama-code-1.json");
  await shows(app, "// no room");
});

test("a crash of the page offers the program, and its reset leaves it", async ({ app, page }) => {
  await app.open("code");
  await retype(app, "// before the crash");
  await page.evaluate(() => window.fliperama.crash("a test"));
  expect(await app.download(page.getByRole("button", { name: "fliperama-code.json" }))).toContain(
    "// before the crash",
  );
  await Promise.all([page.waitForEvent("load"), app.click("crash-reset")]);
  await app.open("code");
  await shows(app, "// before the crash");
});

test("a linked program waits for Run, and replaces nothing", async ({ app, visitor }) => {
  const theirs = inMain('System.out.println("theirs");');
  await app.open("map/exercise");
  await write(app, { "Main.java": theirs });
  await app.click("code-share");
  const link = await app.id("share-link").inputValue();

  await visitor.open("map/exercise");
  await retype(visitor, "// mine");
  await visitor.page.goto(link);
  await shows(visitor, theirs);
  await visitor.click("tab-console");
  await expect(visitor.id("code-errors")).toHaveAttribute("data-ready", "true", { timeout: 30_000 });
  await expect(visitor.id("code-status")).toContainText("Run starts the program");
  await visitor.click("code-run");
  await expect(visitor.id("code-output")).toHaveText("theirs");
  await retype(visitor, "// theirs, changed");
  await visitor.reload();
  await shows(visitor, "// theirs, changed");
  await visitor.click("leave");
  await expect.poll(() => visitor.stored("program:map")).toContain("// mine");
  await expect(visitor.id("code-linked")).toHaveCount(0);

  await visitor.page.goBack();
  await visitor.click("keep-shared");
  await visitor.reload();
  await shows(visitor, "// theirs, changed");
  await visitor.click("code-menu");
  await expect(visitor.id("earlier-program")).toHaveCount(2);

  await visitor.page.goto(link.slice(0, -9));
  await expect(visitor.id("code-notices")).toContainText("cut short");
  await shows(visitor, "// theirs, changed");
});

test("a link of version 1 goes to its step, and is shared from there", async ({ app, page, visitor }) => {
  await app.open(`code/share/${read("tests/fixtures/programs/v1.link").trim()}`);
  await app.click("code-run");
  await expect(page.locator(".cm-current-step")).toContainText("printf", { timeout: 30_000 });
  await app.click("code-share", "share-step");
  await expect(app.id("share-step")).toHaveAttribute("aria-pressed", "true");
  await visitor.page.goto(await app.id("share-link").inputValue());
  await visitor.click("code-run");
  await expect(visitor.page.locator(".cm-current-step")).toContainText("printf", { timeout: 30_000 });
  await visitor.click("tab-console");
  await expect(visitor.id("code-output")).toHaveText("Ana");
});
