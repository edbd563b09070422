// Marking a class, on a right solution to the map and on small changes to it.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { sourcesIn, writeAll, zipOf } from "../../tools/bench/classes.mjs";
import { PHONE, expect, path, read, test } from "./arcade.js";
import { audit } from "./audit.js";
import { BROWSERS, withBrowser } from "./webdriver.js";
import { code } from "./workshop.js";

const SLOW = { timeout: 60_000 };
const RIGHT = sourcesIn(path("tests/grade/solutions/map/handout"));

/** The right solution in a folder, with a text replaced. */
const solution = (folder, from = "", to = "") =>
  Object.fromEntries(Object.entries(RIGHT).map(([name, text]) => [`${folder}/${name}`, text.replaceAll(from, to)]));

const moodle = (name, number) => `${name}_${number}_assignsubmission_file`;

const twoStudents = () => zipOf({ ...solution("Ana"), ...solution("Bia", "x >= 0", "x > 0") });

async function mark(app, zip) {
  await app.upload("mark-files", zip, "class.zip");
  await marked(app);
}

async function marked(app) {
  await expect(app.id("mark-progress")).toBeHidden(SLOW);
  await expect(app.id("mark-csv")).toBeEnabled(SLOW);
}

const rowOf = (app, name) => app.id("mark-row").filter({ hasText: name });
const openCell = (app, name, id) => rowOf(app, name).getByTestId(`mark-cell-${id}`).click();

test.describe("with the site kept for offline use", () => {
  test.use({ serviceWorkers: "allow" });

  test("Moodle's download is marked offline, and a bad submission costs only its row", async ({
    app,
    page,
    site,
  }, info) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (String(message).includes("ends the engine")) this.dispatchEvent(new ErrorEvent("error"));
        else postMessage.call(this, message);
      };
    });
    await app.open("map/exercise");
    await app.click("to-mark");
    await app.id("mark-files").waitFor({ state: "attached" });
    await audit(page, "no class", false);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", undefined, SLOW);
    site.stop();
    await mark(
      app,
      zipOf({
        ...solution(moodle("=Ana+1", 1)),
        [`${moodle("Bia Conceição", 2)}/mapa.zip`]: zipOf(solution("src", "x >= 0", "x > 0")),
        ...solution(moodle("Caio", 3), "class Mapa {", "class Mapa { // ends the engine"),
        ...solution(moodle("Davi", 4), "total", "quantos"),
        ...solution(moodle("Eva", 5), "return x >= 0", "while (largura > 0) {}\nreturn x >= 0"),
        ...solution(moodle("Fábio", 6), ";", ""),
        [`${moodle("Gil", 7)}/mapa.rar`]: "Rar!",
        [`${moodle("Hugo", 8)}/mapa.zip`]: zipOf(sourcesIn(path("tests/grade/solutions/map/script"))),
      }),
    );
    await expect(app.id("mark-score")).toHaveText(["10", "8.33", "0?", "10", /^[^1]/, "0?", "0?", "10"]);
    await expect(rowOf(app, "Caio")).toContainText("The fault is ours");
    await expect(rowOf(app, "Fábio")).toContainText(/An error in the program \(\w+\.java:\d+\)/);
    await expect(rowOf(app, "Gil")).toContainText("(mapa.rar): A .rar archive cannot be opened");
    await expect(rowOf(app, "Eva").getByTestId("mark-cell-team")).toHaveAttribute("data-verdict", "pass");
    await expect(app.id("mark-missed").getByRole("listitem").first()).toContainText("Valid position");
    await app.id("mark-alike").locator("summary").click();
    await expect(app.id("mark-alike").getByRole("listitem")).toHaveText(["=Ana+1 (1), Caio (3), Davi (4)"]);
    await audit(page, "a class", false);

    const csv = await app.download("mark-csv");
    expect(csv).toMatch(/^\ufeffName;Number;Score;.*\r\n'=Ana\+1;1;10;.*\r\nBia Conceição;2;8,33;no;pass;pass;fail;/);
    const [feedback] = await Promise.all([page.waitForEvent("download"), app.click("mark-feedback")]);
    await feedback.saveAs(info.outputPath("feedback.zip"));
    const listed = execFileSync("jar", ["tf", info.outputPath("feedback.zip")], { encoding: "utf8" });
    expect(listed.match(/_\d_assignsubmission_file_\/feedback.html/g)).toHaveLength(8);

    await app.drop("PK", "cut.zip");
    await expect(app.id("mark-notices")).toContainText("Nothing was opened. The class's zip is damaged");
    await expect(app.id("mark-row")).toHaveCount(8);
  });
});

test("a cell leads to its evidence, and to the student's program and back", async ({ app, page }, info) => {
  writeAll(info.outputPath("class"), { ...solution("Ana"), ...solution("Bia", "x >= 0", "x > 0") });
  await app.open("map/mark");
  await app.id("mark-folder").setInputFiles(info.outputPath("class"));
  await marked(app);
  await openCell(app, "Bia", "position");
  await expect(app.id("verdict-position")).toContainText("posicaoValida(0, ");
  await audit(page, "a student", false);
  expect(await app.download("mark-page")).toContain("return x &gt; 0");
  await app.click("culprit");
  await expect(app.id("mark-loan")).toContainText("Bia");
  await expect.poll(() => code(app)).toContain("return x > 0");
  expect(page.url()).toMatch(/#\/map\/mark\/program$/);
  await page.goBack();
  await app.click("open-run");
  await expect(page.getByRole("tabpanel")).toContainText("posicaoValida(0, ", SLOW);
  await app.click("mark-back", "mark-previous");
  await expect(page.getByRole("dialog", { name: "Ana" }).getByTestId("verdict-position")).toHaveAttribute(
    "data-verdict",
    "pass",
  );
  await app.open("map/exercise");
  await expect(app.id("code-editor")).toBeVisible();
  await expect(app.id("mark-loan")).toBeHidden();
  expect(await app.stored("program:map")).toBeNull();
});

test("weights, decisions, comments and bindings outlast a reload, and can be taken away", async ({ app, visitor }) => {
  const decoy = "public boolean naBorda(int x, int y) { return x == 0; }\npublic boolean temGrama";
  const zip = zipOf({ ...solution("Ana", "public boolean temGrama", decoy), ...solution("Bia", "x >= 0", "x > 0") });
  await app.open("map/mark");
  await mark(app, zip);
  await openCell(app, "Ana", "position");
  await app.id("binding").locator("summary").click();
  await app.id("binding").getByTestId("role-valid").getByRole("combobox").selectOption("Mapa.naBorda(x, y)");
  await app.click("mark-next", "mark-pass");
  await app.id("mark-comment").fill("Column 0 is inside.");
  await expect(app.id("mark-student-score")).toHaveText("10 of 10");
  await app.click("dialog-close", "mark-weights");
  await app.page.getByLabel("Valid position", { exact: true }).fill("many");
  await app.choose("Apply");
  await expect(app.page.getByRole("dialog").getByRole("alert")).toContainText("Valid position: a weight is a number");
  await app.page.getByLabel("Valid position", { exact: true }).fill("2,5");
  await app.choose("Apply");
  await marked(app);
  await expect(app.id("mark-score")).toHaveText(["6.67", "10"]);
  const csv = await app.download("mark-csv");
  expect(csv).toContain("Valid position;Column 0 is inside.");

  await app.reload();
  await marked(app);
  expect(await app.download("mark-csv")).toBe(csv);

  await app.click("mark-data");
  const marks = await app.download("mark-export");
  await app.click("mark-erase");
  await expect(app.id("mark-row")).toHaveCount(0);
  expect(await app.stored("marks:map")).not.toContain("Bia");
  await app.click("notice-action");
  await expect(app.id("mark-score")).toHaveText(["6.67", "10"], SLOW);

  await visitor.open("map/mark");
  await mark(visitor, zip);
  await visitor.click("mark-data");
  await visitor.upload("mark-import", marks, "marks.json");
  await expect(visitor.id("mark-score")).toHaveText(["6.67", "10"], SLOW);
});

test("a class that an earlier version stored comes back with its marks", async ({ app, page }) => {
  await app.open("pet/mark");
  await page.evaluate(
    ([marks, group]) => {
      localStorage.setItem("fliperama:marks:pet", marks);
      return window.fliperamaWorkshop.keepClass("pet", group);
    },
    ["marks", "class"].map((name) => read(`tests/fixtures/marking/v1-${name}.json`)),
  );
  await app.reload();
  await marked(app);
  expect(await app.download("mark-csv")).toMatch(/Ana Lima;301;.*Sleep;"Quase lá.*\n.*\r\nBia;.*It does not open/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("full storage is told, and the marks can still be downloaded", async ({ app, page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await app.open("map/mark");
    await audit(page, "no class", true);
    await mark(app, twoStudents());
    await expect(app.id("mark-notices")).toContainText("did not keep the submissions");
    await audit(page, "a class", true);
    await openCell(app, "Bia", "position");
    await app.id("mark-comment").fill("Column 0 is inside.");
    const warning = page.getByRole("dialog").getByTestId("mark-unsaved");
    await expect(warning).toContainText("storage is full or blocked");
    await audit(page, "a student", true);
    expect(await app.download(warning.getByRole("button"))).toContain("Column 0 is inside.");
  });
});

for (const [name, driver] of Object.entries(BROWSERS)) {
  test(`${name} marks a class`, ({ site }) =>
    withBrowser(driver, async (browser) => {
      const zip = test.info().outputPath("class.zip");
      writeFileSync(zip, twoStudents());
      await browser.load(`${site.url}#/map/mark`);
      await browser.type("mark-files", zip);
      await browser.shows("mark-standing", /9[.,]2/);
    }));
}
