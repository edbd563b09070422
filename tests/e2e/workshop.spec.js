import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { Arcade, GAMES, PHONE, expect, path, test } from "./arcade.js";
import { addFile, code, enter, inMain, retype, showFile, write } from "./workshop.js";

const PET = `public class Pet {
    private int energy = 10;
    public int share(int friends) {
        return energy / friends;
    }
}`;
const ASKS = inMain(`var input = new java.util.Scanner(System.in);
while (input.hasNextInt()) System.out.println("each: " + new Pet().share(input.nextInt()));`);
const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function audit(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`))
    .toEqual([]);
  const boxes = page.locator("html, dialog[open], .panel-body");
  expect
    .soft(await boxes.evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).length))
    .toBe(0);
}

const cursorLine = (page) => page.locator(".cm-activeLineGutter");

for (const [size, device] of [
  ["laptop", LAPTOP],
  ["phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(size, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("writes, breaks, mends and runs a Java program of two files", async ({ app, page }) => {
      await app.open("code");
      await addFile(app, "Pet", PET);
      await showFile(app, "Main.java");
      await retype(app, inMain("new Pet().energy = 999;"));
      await expect(app.id("code-errors")).toContainText(/Main.java:3 error.*energy.*private/, { timeout: 30_000 });
      await expect(page.locator(".cm-lintRange-error")).toHaveCount(1);
      await app.click("code-run");
      await expect(app.id("code-status")).toContainText("did not compile");
      await showFile(app, "Pet.java");
      await app.choose("Main.java:3");
      await expect(cursorLine(page)).toHaveText("3");
      await audit(page);

      await retype(app, ASKS);
      await expect(app.id("code-errors")).toBeEmpty();
      await app.click("code-run");
      await expect(app.id("code-input")).toBeFocused();
      await enter(app, "2", "0");
      await expect(app.id("code-output")).toContainText(
        /each: 5\s+0\s+Exception in thread "main" java.lang.ArithmeticException/,
      );
      await app.choose("Pet.java:4");
      await expect(cursorLine(page)).toHaveText("4");
      expect(await code(app)).toBe(PET);
      await audit(page);
      for (const dialog of ["code-menu", "code-share"]) {
        await app.click(dialog);
        await audit(page);
        await app.click("dialog-close");
      }
    });

    test("writes, breaks, mends and runs a JavaScript program of two files", async ({ app, page }) => {
      await app.open("code");
      await app.click("code-menu", "code-javascript");
      await addFile(app, "Mage", "export class Mage {\n  heal(life) {\n    return life.toFixed(1) +;\n  }\n}");
      await expect(app.id("code-errors")).toContainText("Mage.js:3", { timeout: 30_000 });
      await retype(
        app,
        "export class Mage {\n  heal(life) {\n    if (!life) throw new TypeError();\n    return life.toFixed(1);\n  }\n}",
      );
      await showFile(app, "main.js");
      await retype(
        app,
        `import readline from "node:readline";
import { Mage } from "./Mage.js";
for await (const line of readline.createInterface({ input: process.stdin })) console.log(new Mage().heal(JSON.parse(line)));`,
      );
      await expect(app.id("code-errors")).toBeEmpty();
      await app.click("code-run");
      await enter(app, "7", "null");
      await expect(app.id("code-output")).toContainText(/7\.0[^]*TypeError/);
      await app.choose("Mage.js:3");
      await expect(cursorLine(page)).toHaveText("3");
      await audit(page);
    });

    test("each exercise has its statement and a starter that runs", async ({ app, page }) => {
      for (const game of GAMES) {
        await app.open(game);
        await app.click("to-workshop");
        await expect(app.id("statement")).toContainText("Requirements");
        await audit(page);
        await app.click("code-run");
        await expect(app.id("code-status")).toContainText(/waiting for a line|The program ended\./, {
          timeout: 30_000,
        });
      }
      await app.click("to-game");
      await expect(app.id("scene")).toBeVisible();
      await expect(app.id("code-run")).toHaveCount(0);
    });
  });
}

test.describe("with a phone's keyboard up", () => {
  test.use(PHONE);

  test("the code, its signs and Run are all in sight", async ({ app, page }) => {
    await app.open("code");
    await retype(app, "");
    await page.setViewportSize({ width: 360, height: 360 });
    await page.keyboard.insertText("class Main { public static void main(String[] a) { System.out.println");
    for (const sign of ["(", '"', '"', ")", ";", "}", "}"])
      await page.locator(".signs").getByText(sign, { exact: true }).tap();
    expect(await code(app)).toContain('println("");}}');
    await expect(app.id("code-editor")).toBeFocused();
    for (const id of ["code-run", "code-done", "code-file"]) await expect(app.id(id)).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".editor").boundingBox()).height).toBeGreaterThan(200);
    await audit(page);
    await app.id("code-run").tap();
    await expect(app.id("code-status")).toContainText("The program ended.", { timeout: 30_000 });
    await expect(app.id("code-status")).toBeInViewport();
  });
});

test("typing is no shortcut, completes what is not private, and leaves a run alone", async ({ app, page }) => {
  await app.open("code");
  await write(app, { "Main.java": ASKS, "Pet.java": PET });
  await app.click("code-run");
  await expect(app.id("code-input")).toBeFocused();
  await page.locator(".cm-line", { hasText: "var input" }).click();
  await app.press("End");
  await page.keyboard.type(" Pet pf0 = null; pf0.");
  await expect(page.getByRole("option").filter({ hasText: /energy|share/ })).toHaveText(["share(int friends): int"]);
  await expect(page.locator("html")).toHaveAttribute("data-projector", "false");
  await expect(app.id("code-errors")).not.toBeEmpty();
  await enter(app, "5");
  await expect(app.id("code-output")).toContainText("each: 2");
  await app.click("code-end-input");
  await expect(app.id("code-status")).toHaveText("The program ended.");
});

test("a breakpoint follows its line, and each file keeps its undo", async ({ app, page }) => {
  await app.open("code");
  await write(app, { "Main.java": ASKS, "Pet.java": PET });
  await page.locator(".cm-lineNumbers").getByText("3", { exact: true }).click();
  await app.id("code-editor").press("Enter");
  await showFile(app, "Pet.java");
  await expect(page.locator(".cm-breakpoint")).toHaveCount(0);
  await showFile(app, "Main.java");
  await expect(page.locator(".cm-breakpoint")).toHaveText("4");
  await app.id("code-editor").press("Control+z");
  await expect(page.locator(".cm-breakpoint")).toHaveText("3");
  expect(await code(app)).toBe(ASKS);
});

for (const [name, endless, brief] of [
  [
    "Main.java",
    inMain('for (int i = 0; ; i++) if (i % 2000 == 0) System.out.println("again");'),
    inMain('System.out.println("done");'),
  ],
  ["main.js", 'console.log("again"); setTimeout(() => { for (;;); });', 'console.log("done");'],
]) {
  test(`Stop ends an endless ${name}, and the next run works`, async ({ app }) => {
    await app.open("code");
    await write(app, { [name]: endless });
    await app.click("code-run");
    await expect(app.id("code-status")).toHaveText("Running…");
    await app.click("code-stop");
    await expect(app.id("code-status")).toHaveText("You stopped the program.");
    await retype(app, brief);
    await app.press("Control+Enter");
    await expect(app.id("code-output")).toHaveText("done");
  });
}

test("our gap and our crash are named as ours", async ({ app, page }) => {
  await app.open("code");
  await write(app, { "Main.java": inMain("new javax.swing.JFrame();") });
  await app.click("code-run");
  await expect(app.id("code-status")).toContainText("Main.java:3 our gap");
  await write(app, { "Main.java": ASKS, "Pet.java": PET });
  await app.click("code-run");
  await expect(app.id("code-input")).toBeFocused();
  for (const worker of page.workers())
    await worker.evaluate(() => void (self.onmessage = () => new WebAssembly.Module(new Uint8Array())));
  await enter(app, "1");
  await expect(app.id("code-status")).toContainText("The fault is ours");
  await app.click("code-run");
  await enter(app, "1");
  await expect(app.id("code-output")).toContainText("each: 10");
});

test("the main and the locale can be chosen, and pasted lines are read one by one", async ({ app }) => {
  await app.open("code");
  const other =
    'class Other { public static void main(String[] a) { var s = new java.util.Scanner(System.in); System.out.printf("%.1f", s.nextDouble() + s.nextDouble()); } }';
  await write(app, { "Main.java": inMain(""), "Other.java": other });
  await app.id("code-main").selectOption("Other");
  await app.id("code-locale").selectOption("pt-BR");
  await app.reload();
  await app.click("code-run");
  await expect(app.id("code-input")).toBeFocused({ timeout: 30_000 });
  await app.id("code-input").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1,5\r\n2,0\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(app.id("code-output")).toHaveText("1,5\n2,0\n3,5");
  await expect(app.id("code-main")).toHaveValue("Other");
});

test("a folder opens, and its zip runs on the JDK and opens again", async ({ app, page }, info) => {
  const folder = info.outputPath("homework");
  for (const [name, content] of Object.entries({
    "src/Main.java": Buffer.from(
      inMain('System.out.println("ação " + new zoo.Pet().share(2));').replaceAll("\n", "\r\n"),
      "latin1",
    ),
    "src/zoo/Pet.java": `package zoo;\n${PET}`,
    ".idea/Old.java": "junk",
    "out/Main.class": "junk",
  })) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
  await app.open("code");
  await app.click("code-menu");
  await app.id("code-folder").setInputFiles(folder);
  await expect(app.id("code-file")).toHaveCount(2, { timeout: 30_000 });
  const [download] = await Promise.all([page.waitForEvent("download"), app.click("code-menu", "code-zip")]);
  const [zip, cwd] = [info.outputPath("program.zip"), info.outputPath()];
  await download.saveAs(zip);
  execFileSync("jar", ["xf", zip], { cwd });
  execFileSync("javac", ["-encoding", "UTF-8", "Main.java"], { cwd });
  expect(execFileSync("java", ["-Dfile.encoding=UTF-8", "Main"], { cwd, encoding: "utf8" })).toBe("ação 5\n");

  await app.open("pet/exercise");
  await app.id("statement").waitFor();
  await app.drop("not a program", "notes.txt");
  await expect(app.id("code-notices")).toContainText("Nothing was opened");
  await app.id("code-files").setInputFiles(zip);
  await expect(app.id("code-file")).toHaveCount(2);
  await app.click("code-run");
  await expect(app.id("code-output")).toHaveText("ação 5");
});

async function runsBothLanguages(app) {
  await app.click("code-run");
  await expect(app.id("code-output")).toHaveText("Hello, world!", { timeout: 30_000 });
  await write(app, { "main.js": "console.log(6 * 7)" });
  await app.click("code-run");
  await expect(app.id("code-output")).toHaveText("42", { timeout: 30_000 });
}

test.describe("with the site kept for offline use", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after a visit to the home screen alone", async ({ app, page, site, faults }) => {
    site.maxAge = 0;
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    site.stop();
    await app.reload();
    await app.click("home-code");
    await runsBothLanguages(app);
    faults.splice(0, Infinity, ...faults.filter((text) => !/fetching the script|ERR_CONNECTION/.test(text)));
  });
});

test("it works in the single file, and in the other language", async ({ app, page }) => {
  const fromDisk = new Arcade(page, pathToFileURL(path("dist/fliperama.html")).href);
  await fromDisk.open("code");
  await runsBothLanguages(fromDisk);
  await app.click("language");
  await expect(app.id("code-run")).toHaveText("Executar");
  await expect(app.id("code-output")).toHaveText("42");
  expect(await code(app)).toBe("console.log(6 * 7)");
});

test.describe("with no service worker", () => {
  test("the games fetch none of it, and a failed download can be tried again", async ({ app, page, faults }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await app.open("chess");
    await app.says("perft 2", "400");
    expect(fetched.filter((url) => /\/(workshop|editor|java)[^/]*$/.test(url))).toEqual([]);
    for (const name of ["workshop_bg", "java_bg"]) await page.route(`**/${name}*`, (route) => route.abort());
    await app.click("to-workshop");
    await app.id("workshop-retry").waitFor();
    await page.unroute("**/workshop_bg*");
    await app.click("workshop-retry");
    await expect(app.id("code-errors")).toContainText("needs a connection");
    await page.unroute("**/java_bg*");
    await app.click("code-run");
    await expect(app.id("code-errors")).toBeEmpty({ timeout: 30_000 });
    faults.splice(0, Infinity, ...faults.filter((text) => !/ERR_FAILED/.test(text)));
  });
});
