// Any exercise: opened from a folder, a zip or a link; made in the page; and handed out.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { Arcade, PHONE, expect, path, read, test } from "./arcade.js";
import { audit } from "./audit.js";
import { enter, retype, showFile, write } from "./workshop.js";

const SLOW = { timeout: 60_000 };
const PUBLISHED = "https://school.example/fliperama/";
const COUNTER = `import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Counter counter = new Counter();
        while (true) {
            String line = in.nextLine();
            System.out.println("$" + line);
            if (line.equals("end")) break;
            if (line.equals("up")) counter.up();
            System.out.println(counter.count());
        }
    }
}
class Counter {
    private int count;
    void up() {
        if (count < 3) count += 1;
    }
    int count() { return count; }
}
`;
const IN_JAVASCRIPT = `let count = 0;
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) {
  console.log("$" + line);
  if (line === "up") count += 1;
  if (line !== "end") console.log(count);
}`;
const COURSE = {
  "README.md": "# The course",
  "base/counter/README.md":
    "# A counter\n\n![Its dial](assets/dial.png) ![far](https://far.example/a.png)\n\n<img src=https://far.example/b.png onerror=alert(1)>\n",
  "base/counter/assets/dial.png": PNG.sync.write(new PNG({ width: 30, height: 20 })),
  "base/counter/tests.toml": ["show", "up"]
    .map((line, count) => `[[tests]]\ninput = "${line}\\nend"\noutput = "$${line}\\n${count}\\n$end"\n`)
    .join(""),
  "base/counter/.cache/drafts/java/Main.java": COUNTER.replace("if (count < 3) count += 1;", "// TODO"),
  "base/counter/solution/Main.java": COUNTER,
  "base/counter/solution.md": "The key",
  "base/counter/assets/solved.png": "",
  "base/counter/extras/hidden.toml": '[[tests]]\ninput = "end"\noutput = "$end"',
  "base/reading/README.md": "# Just read",
  "base/reading/tests.toml": "",
};

function onDisk(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function petAnswer(cost) {
  const names = readdirSync(path("exercises/pet/solution"));
  const text = (name) => read(`exercises/pet/solution/${name}`).replace("energy - 2", `energy - ${cost}`);
  return Object.fromEntries(names.map((name) => [name, text(name)]));
}

async function scores(app, points) {
  await app.click("code-check");
  await expect(app.id("check")).toHaveAttribute("aria-busy", "false", SLOW);
  await expect(app.id("score").locator(".score b")).toHaveText(points);
}

async function saved(app, control, to) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.click(control)]);
  await download.saveAs(to);
  return to;
}

async function publishedIn(context, folder = path("dist")) {
  await context.route("**/*", (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname.split("/")[2] || "index.html") }),
  );
  return new Arcade(await context.newPage(), PUBLISHED);
}

test("a course's folder lists its exercises, which are solved, remembered and marked", async ({ app, page }, info) => {
  await page.goto(`${app.url}#/exercises`);
  await app.id("exercise-folder").setInputFiles(onDisk(info.outputPath("course"), COURSE));
  const entry = (title) => app.id("exercise-entry").filter({ hasText: title });
  await expect(entry("Just read")).toContainText("no tests", SLOW);
  await audit(page, "the catalogue");
  await entry("A counter").getByRole("link").click();
  await expect(app.id("statement").getByRole("img")).toHaveJSProperty("naturalWidth", 30, SLOW);
  await expect(app.id("statement")).toContainText("<img src=");
  await scores(app, "5");
  await expect(page.locator("[data-verdict=fail]")).toContainText("Case 2");
  await app.click("open-run");
  await expect(app.id("heap-object").first()).toBeVisible(SLOW);
  await write(app, { "main.js": IN_JAVASCRIPT });
  await scores(app, "10");

  await page.reload();
  await app.click("to-mark");
  const students = { "Ana/Main.java": COUNTER, "Bia/main.js": IN_JAVASCRIPT.replace("+= 1", "+= 2") };
  await app.id("mark-folder").setInputFiles(onDisk(info.outputPath("class"), students));
  await expect(app.id("mark-row")).toHaveText([/Ana\s*10/, /Bia\s*5/], SLOW);
  await page.goto(`${app.url}#/exercises/counter+extras/mark`);
  await expect(app.id("mark-row")).toHaveText([/Ana\s*10/, /Bia\s*6.67/], SLOW);
  await page.goto(`${app.url}#/exercises`);
  await expect(entry("A counter")).toContainText("10/10");
  await entry("A counter").getByTestId("exercise-remove").click();
  await expect(entry("A counter")).toHaveCount(0);
  await app.choose("Undo");
  await expect(entry("A counter")).toContainText("10/10");
});

test("a pet variant is scanned from the projector, and only its own numbers earn 10", async ({ context, browser }) => {
  const teacher = await publishedIn(context);
  await teacher.page.goto(`${PUBLISHED}#/exercises`);
  await teacher.page.getByTestId("language").click();
  await teacher.click("variant-pet");
  await expect(teacher.id("draft-standing")).toContainText("Todos batem", SLOW);
  await showFile(teacher, "Pet.java");
  await retype(teacher, petAnswer(3)["Pet.java"]);
  await expect(teacher.id("difference").first()).toContainText(/− E:\d+.*\+ E:\d+/, SLOW);
  await audit(teacher.page, "the differences");
  await teacher.click("draft-finish");
  await expect(teacher.id("draft-insist")).toBeVisible(SLOW);
  await teacher.click("draft-accept", "draft-statement");
  const markdown = teacher.id("draft-markdown");
  await markdown.fill((await markdown.inputValue()).replace("| −2 | −1 | −3", "| −3 | −1 | −3"));
  await teacher.page.reload();
  await teacher.click("draft-finish");
  await teacher.id("qr-enlarge").click(SLOW);
  await expect(teacher.page.locator("dialog .qr")).toBeVisible();
  const link = await teacher.scan();
  expect(link).toBe(await teacher.id("share-link").inputValue());

  const student = await publishedIn(await browser.newContext(PHONE));
  await student.page.goto(link);
  await expect(student.id("statement").locator("tbody tr").first()).toContainText(/play\s*−3/, SLOW);
  await write(student, petAnswer(2));
  await student.click("code-check");
  await expect(student.page.locator("[data-verdict=fail]").first()).toContainText(/play.*E:/s, SLOW);
  await student.click("tab-play");
  await student.id("pet-play").click(SLOW);
  await expect(student.id("play-departure")).toContainText(/17.*18/s);
  await write(student, petAnswer(3));
  await expect(student.id("play-sound")).toBeVisible(SLOW);
  await scores(student, "10");
});

test("an exercise made from nothing goes out in every form, without its solution", async ({ app, page }, info) => {
  await page.goto(`${app.url}#/exercises`);
  await app.click("draft-new");
  await retype(app, COUNTER);
  await app.click("code-run");
  await enter(app, "up", "end");
  await expect(app.id("code-output")).toContainText("$end", SLOW);
  await app.click("tab-author", "case-record");
  await expect(app.id("draft-case")).toHaveCount(1, SLOW);
  await app.id("case-input").fill("up\nup\nup\nup\nend");
  await app.click("case-record");
  await app.id("draft-case").nth(1).locator("summary").first().click();
  await app.id("draft-case").nth(1).getByText("Input and options").click();
  await app.click("case-extra", "draft-checks", "draft-check", "draft-quality");
  await expect(app.id("quality-mutants")).toHaveAttribute("aria-busy", "false", SLOW);
  await expect(app.id("mutant")).toContainText(["count <= 3", "count < 4"]);
  await audit(page, "the quality of the tests");

  await app.click("draft-finish");
  await app.id("hand-out").waitFor(SLOW);
  expect((await app.download("handout-tko")).match(/\[\[tests]]/g)).toHaveLength(1);
  await app.click("handout-extras");
  expect((await app.download("handout-vpl")).match(/^case=/gm)).toHaveLength(2);
  const zip = await saved(app, "handout-zip", info.outputPath("handout.zip"));
  const single = await saved(app, "handout-page", info.outputPath("handout.html"));

  await app.open();
  await app.drop(new Uint8Array(readFileSync(zip)), "handout.zip");
  await expect(app.id("statement")).toContainText("New exercise", SLOW);
  await page.goto(`${app.url}#/code`);
  await expect(app.id("statement")).toHaveCount(0);
  await app.id("code-files").setInputFiles(zip);
  await expect(app.id("statement")).toContainText("New exercise", SLOW);
  await expect(app.id("code-editor")).toContainText("// TODO");
  await expect(app.id("code-editor")).not.toContainText("count += 1");

  const offline = await page.context().browser().newContext({ offline: true });
  const student = new Arcade(await offline.newPage(), pathToFileURL(single).href);
  await student.page.goto(student.url);
  await expect(student.id("statement")).toContainText("New exercise", SLOW);
  await write(student, { "Main.java": COUNTER.replace("private int", "int") });
  await scores(student, "6.67");
  await expect(student.id("verdict-private-Counter")).toHaveAttribute("data-verdict", "fail");
});

test("a published copy lists the exercises that were added to it, and keeps back their solutions", async ({
  context,
}, info) => {
  const [site, course] = [info.outputPath("site"), onDisk(info.outputPath("course"), COURSE)];
  cpSync(path("dist"), site, { recursive: true });
  const script = `import("./tools/package/exercises.mjs").then((it) => it.writeExercises(${JSON.stringify(site)}))`;
  execFileSync("node", ["-e", script], { cwd: path(""), env: { ...process.env, FLIPERAMA_EXERCISES: course } });
  const listed = JSON.parse(readFileSync(join(site, "exercises.json"), "utf8")).map((file) => file.path);
  expect(listed.filter((name) => name.includes("counter/")).map((name) => name.slice("base/counter/".length))).toEqual([
    ".cache/drafts/java/Main.java",
    "README.md",
    "assets/dial.png",
    "tests.toml",
  ]);
  const hosted = readdirSync(site).find((name) => name.startsWith("exercises-"));
  cpSync(join(site, "exercises.json"), join(site, hosted));

  const app = await publishedIn(context, site);
  await app.open();
  await app.click("home-exercises");
  await app.page.getByRole("link", { name: "A counter" }).click(SLOW);
  await app.page.getByText("Hand out to a class").click(SLOW);
  await expect(app.id("share-link")).toHaveValue(`${PUBLISHED}#/exercises/counter`);
});
