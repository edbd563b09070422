import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Arcade, expect, path, test } from "./arcade.js";

test.use({ serviceWorkers: "allow" });

async function visitOnce(app) {
  await app.open("pet");
  await app.click("pet-play");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Another deployment, whose page and glue both say that they are the next one. */
function nextBuild(folder) {
  cpSync(path("dist"), folder, { recursive: true });
  const edit = (name, change) => writeFileSync(`${folder}/${name}`, change(readFileSync(`${folder}/${name}`, "utf8")));
  edit("index.html", (page) => page.replace("<body>", "<body data-build=next>"));
  edit(readdirSync(folder).find((name) => /^page.*js$/.test(name)), (glue) => `globalThis.glueBuild = "next";${glue}`);
  execFileSync(process.execPath, [path("tools/package/package.mjs"), folder]);
  return folder;
}

const builds = (page) => page.evaluate(() => [document.body.dataset.build ?? "first", window.glueBuild ?? "first"]);

for (const [fault, cause] of [["stopped", (site) => site.stop()], ["hanging", (site) => (site.hangs = true)]]) {
  test(`after one visit it reloads with the server ${fault}`, async ({ app, site, faults }) => {
    site.maxAge = 0;
    await visitOnce(app);
    cause(site);
    await app.reload();
    await expect(app.id("pet-age")).toHaveText("1");
    await app.open("chess");
    await app.says("perft 2", "400");
    // The browser logs its failed look for a new version.
    faults.splice(0, Infinity, ...faults.filter((text) => !/fetching the script|ERR_CONNECTION/.test(text)));
  });
}

test("a new deployment is picked up whole, and works offline in its turn", async ({ app, page, site, faults }, info) => {
  await visitOnce(app);
  site.folder = nextBuild(info.outputPath("next"));
  await app.reload();
  expect(await builds(page)).toEqual(["first", "first"]);
  await expect(app.id("notices")).toContainText("new version", { timeout: 60_000 });
  site.stop();
  await Promise.all([page.waitForEvent("load"), app.click("notice-action")]);
  await expect(app.id("pet-age")).toHaveText("1");
  expect(await builds(page)).toEqual(["next", "next"]);
  faults.splice(0, Infinity, ...faults.filter((text) => !/fetching the script|ERR_CONNECTION/.test(text)));
});

test("half a deployment is never taken up", async ({ app, page, site }, info) => {
  await visitOnce(app);
  const half = nextBuild(info.outputPath("half"));
  cpSync(path("dist/index.html"), `${half}/index.html`);
  site.folder = half;
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");
});

test("the single file is offered, and is the whole product from disk", async ({ app, page, site }, info) => {
  await app.open();
  const file = info.outputPath("fliperama.html");
  writeFileSync(file, await app.download("single-file"));
  site.stop();
  const fromDisk = new Arcade(page, pathToFileURL(file).href);
  await fromDisk.open("chess");
  await fromDisk.click("chess-new");
  await fromDisk.choose("Black", "Club", "Play");
  await fromDisk.play("e2e4");
  await expect(fromDisk.id("step")).toHaveText("3/3");
  await fromDisk.reload();
  await expect(fromDisk.id("step")).toHaveText("3/3");
  await fromDisk.click("share");
  await expect(page.locator(".share")).toContainText("runs from disk");
  await fromDisk.click("tab-lessons", "lesson-start");
  await expect(fromDisk.id("lesson-step")).toBeVisible();
});

test("offline, the single file's link says why it gives nothing", async ({ app, page, site, faults }) => {
  await visitOnce(app);
  site.stop();
  await app.click("file");
  await page.getByText("Download Fliperama as one file").click();
  await expect(app.id("notices")).toContainText("needs a connection");
  faults.splice(0, Infinity, ...faults.filter((text) => !/ERR_CONNECTION|ERR_FAILED/.test(text)));
});

test("another site at the same address takes it over, and the saves stay", async ({ app, page, site, faults }, info) => {
  await visitOnce(app);
  const saved = await app.stored("save:pet");
  site.folder = info.outputPath("other");
  mkdirSync(site.folder, { recursive: true });
  writeFileSync(`${site.folder}/index.html`, "<h1>Another site</h1>");
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Another site" })).toBeVisible();
  expect(await page.evaluate(async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()])).toEqual([[], []]);
  expect(await app.stored("save:pet")).toBe(saved);
  faults.splice(0, Infinity, ...faults.filter((text) => !/404/.test(text)));
});
