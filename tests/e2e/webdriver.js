// Playwright drives only its own builds of Firefox and WebKit, so this speaks WebDriver to the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./arcade.js";

export const PAGE_DOWN = "\uE00F";

/** For each browser: the command that starts its driver on a port, and what a session asks of it. */
export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
  // It has no headless mode.
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

class Session {
  constructor(url) {
    this.url = url;
  }

  async ask(route, body, method = body ? "POST" : "GET") {
    const response = await fetch(this.url + route, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.ask("/execute/sync", { script, args });
  }

  /** Opens a page, or reloads it. WebDriver may answer while the old one still stands, so this marks it and outwaits it. */
  async load(url) {
    await this.run("document.documentElement.id = 'old'");
    // WebDriver's own refresh goes round the service worker.
    await (url ? this.ask("/url", { url }) : this.run("setTimeout(() => location.reload())"));
    await expect(async () => expect(await this.run("return document.documentElement.id")).toBe("")).toPass({
      timeout: 20_000,
    });
    await this.find("#app main");
  }

  async find(selector) {
    return `/element/${Object.values(await this.ask("/element", { using: "css selector", value: selector }))[0]}`;
  }

  /** A control by its test id, or by a selector. */
  control(name) {
    return this.find(/^[\w-]+$/.test(name) ? `[data-testid=${name}]` : name);
  }

  async click(...names) {
    for (const name of names) await this.ask(`${await this.control(name)}/click`, {});
  }

  async type(name, text) {
    await this.ask(`${await this.control(name)}/value`, { text });
  }

  async read(name, property = "textContent") {
    return this.ask(`${await this.control(name)}/property/${property}`);
  }

  async shows(name, pattern) {
    await expect(async () => expect(await this.read(name), name).toMatch(pattern)).toPass({ timeout: 20_000 });
  }
}

/** Lends a browser for as long as some work takes. */
export async function withBrowser({ command, capabilities }, work) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const root = new Session(`http://127.0.0.1:${port}`);
  try {
    await expect(() => root.ask("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await root.ask("/session", {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 20_000 } } },
    });
    const session = new Session(`${root.url}/session/${sessionId}`);
    await session.ask("/window/rect", { width: 1200, height: 900 });
    await work(session).finally(() => session.ask("", undefined, "DELETE"));
  } finally {
    process.kill(-driver.pid);
  }
}
