// The page as the tests see it, served under a sub-path. Any error, or any request elsewhere, fails a test.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { serve } from "../../tools/package/server.mjs";

export { expect };
export const GAMES = ["pet", "map", "arena", "chess"];
export const TABS = ["objects", "calls", "classes", "console", "script", "lessons"];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const read = (name) => readFileSync(path(name), "utf8");

export class Arcade {
  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  id(name) {
    return this.page.getByTestId(name);
  }

  async open(route = "") {
    await this.page.goto(`${this.url}#/${route}`);
    await this.ready(route.split("/")[0]);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#app main").waitFor();
  }

  async ready(game) {
    await this.page.locator(`html[data-game="${game}"] #app main`).waitFor();
  }

  async click(...names) {
    for (const name of names) await this.id(name).first().click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Opens the console, and gives what it has printed. */
  async console() {
    await this.click("tab-console");
    return this.id("console-output");
  }

  async type(...lines) {
    await this.click("tab-console");
    for (const line of lines) {
      await this.id("console-input").fill(line);
      await this.press("Enter");
    }
  }

  /** Types a command and expects its reply. */
  async says(line, reply) {
    await this.type(line);
    await expect(this.page.locator(".exchange").last()).toContainText(`$${line}`);
    await expect(this.page.locator(".exchange").last()).toContainText(reply);
  }

  async play(...moves) {
    for (const move of moves) await this.click(`square-${move.slice(0, 2)}`, `square-${move.slice(2, 4)}`);
  }

  async fill(fields) {
    for (const [name, value] of Object.entries(fields)) await this.page.locator(`input[name="${name}"]`).fill(value);
  }

  async choose(...labels) {
    for (const name of labels) await this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async upload(input, content, name = "file.txt") {
    await this.id(input).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async drop(content, name) {
    await this.page.evaluate(([text, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [content, name]);
  }

  /** Presses a control, and gives the file that it downloads. */
  async file(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), (typeof control === "string" ? this.id(control) : control).click()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  async download(control) {
    return (await this.file(control)).text;
  }

  /** What a camera reads from the screen. */
  async scan() {
    const { data, width, height } = PNG.sync.read(await this.page.screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  }

  async link() {
    await this.click("share");
    return this.id("share-link").inputValue();
  }

  /** Waits for what the page puts off until its next paint, such as the save. */
  painted() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  async stored(key) {
    await this.painted();
    return this.page.evaluate((name) => localStorage.getItem(`fliperama:${name}`), key);
  }

  /** Counts from now on the animations that start on what a selector matches. */
  async countAnimations(selector) {
    const seen = await this.page.evaluateHandle((wanted) => {
      const started = [];
      document.addEventListener("animationstart", (event) => event.target.matches(wanted) && started.push(event.animationName));
      return started;
    }, selector);
    return () => seen.evaluate((started) => started.length);
  }

  /** Clicks, and gives what the first frame then holds: a control's text, and the animations that have begun. */
  firstFrameAfter(clicked, shown) {
    return this.id(clicked).evaluate((control, name) => new Promise((resolve) => {
      control.click();
      requestAnimationFrame(() => resolve({
        text: document.querySelector(`[data-testid="${name}"]`).textContent,
        animations: document.getAnimations().flatMap((animation) => animation.animationName ?? []),
      }));
    }), shown);
  }

  async centre(name) {
    const { x, y, width, height } = await this.id(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A real finger, from one point to another. */
  async swipe(from, to) {
    const input = await this.page.context().newCDPSession(this.page);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (let step = 1; step <= 8; step++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / 8;
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: along("x"), y: along("y") }] });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

/** Notes every error in a browser profile, and every request that leaves the site. */
function watch(context, site, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = { folder: path("dist"), base: "/some/sub-path/", maxAge: 600 };
    const server = await serve(site, 0);
    site.url = `http://127.0.0.1:${server.address().port}${site.base}`;
    site.stop = () => server.close().closeAllConnections();
    await use(site);
    site.stop();
  },
  faults: async ({ context, site }, use) => {
    const faults = [];
    watch(context, site, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },
  // eslint-disable-next-line no-unused-vars -- naming the fixture is what switches it on.
  app: ({ page, site, faults }, use) => use(new Arcade(page, site.url)),
  /** Somebody else, with a fresh profile. */
  visitor: async ({ browser, site, faults }, use) => {
    const context = await browser.newContext({ locale: "en-US", viewport: { width: 1024, height: 768 }, isMobile: false, hasTouch: false });
    watch(context, site, faults);
    await use(new Arcade(await context.newPage(), site.url));
    await context.close();
  },
});
