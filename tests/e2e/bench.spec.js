import { PHONE, expect, test } from "./arcade.js";
import { audit } from "./audit.js";
import { retype, showFile, write } from "./workshop.js";
import { JAVA, JAVASCRIPT } from "./zoo.js";

const lastReply = (app) => app.page.locator(".bench-exchange").last();

async function openBench(app, files) {
  await app.open("code");
  await write(app, files);
  await app.click("tab-bench");
}

async function says(app, line, reply) {
  await app.id("bench-input").fill(line);
  await app.press("Enter");
  await expect(lastReply(app)).toContainText(line, { timeout: 30_000 });
  await expect(lastReply(app)).toContainText(reply);
}

for (const [size, device] of [
  ["phone", PHONE],
  ["laptop", { viewport: { width: 1366, height: 768 }, colorScheme: "dark" }],
]) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("objects are made and called with no main, and privacy holds", async ({ app, page }) => {
      await openBench(app, { "Animal.java": JAVA["Animal.java"], "Dog.java": JAVA["Dog.java"] });
      await says(app, 'Animal rex = new Dog("Rex")', "");
      await says(app, "rex.play()", "woof\n→ 8");
      await says(app, "rex.energy = 999", "energy is private in Animal");
      await says(app, "rex.sleep()", "IllegalStateException: awake");
      await expect(app.id("heap-object")).toContainText("energy: int = 8");

      await app.id("bench-pick").selectOption("new Animal(name: String)");
      await app.fill({ name: '"Tom"' });
      await audit(page, "bench", size === "phone");
      await app.click("bench-call");
      await expect(lastReply(app)).toHaveText('› Animal animal1 = new Animal("Tom")');
      await app.id("bench-pick").selectOption("rex.play(): int");
      await app.click("bench-call");
      await expect(lastReply(app)).toContainText("→ 6");
      await expect(app.id("heap-object")).toHaveCount(2);
      await page.getByText("The last line's calls").click();
      await expect(app.id("calls")).toContainText("declared Animal, object Dog override");
    });

    test("the bench takes JavaScript", async ({ app, page }) => {
      await openBench(app, JAVASCRIPT);
      await says(app, 'const rex = new Dog("Rex")', "");
      await says(app, "rex.#energy = 999", "#energy");
      await expect(lastReply(app).locator(".problem")).toBeVisible();
      await expect(app.id("bench-pick")).toContainText("new Dog(name)");
      await app.id("bench-pick").selectOption("rex.play()");
      await app.click("bench-call");
      await expect(lastReply(app)).toContainText("woof\n→ 8");
      await expect(app.id("heap-object")).toHaveAttribute("data-class", "Dog");
      await audit(page, "bench", size === "phone");
    });
  });
}

test("after an edit the lines run again, and each gets its own verdict", async ({ app, page }) => {
  await openBench(app, JAVA);
  await says(app, 'Animal rex = new Dog("Rex")', "");
  await says(app, "rex.energy = 999", "private");
  await says(app, "rex.sleep()", "awake");
  await showFile(app, "Animal.java");
  await retype(app, JAVA["Animal.java"].replace("private int", "int").replace("sleep", "nap"));
  await app.click("bench-refresh");
  await expect(page.locator(".bench-exchange")).toHaveText([/Rex"\)$/, /→ 999$/, /error/]);
  await app.id("bench-input").press("ArrowUp");
  await expect(app.id("bench-input")).toHaveValue("rex.sleep()");
  await app.click("bench-clear");
  await expect(app.id("heap-object")).toHaveCount(0);
});
