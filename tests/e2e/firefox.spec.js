// Playwright drives only its own build of Firefox, so this speaks WebDriver to the system's.
import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, path, test } from "./arcade.js";

test("the hosted page and the single file work in Firefox", async ({ site }) => {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"]);
  const address = await new Promise((resolve, reject) => driver.on("error", reject).stdout.once("data", (line) => resolve(String(line).match(/127[\d.:]+/)[0])));
  const ask = async (route, body, method = "POST") => (await (await fetch(`http://${address}${route}`, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) })).json()).value;
  const options = { binary: process.env.FIREFOX, args: ["-headless"] };
  const { sessionId, message } = await ask("/session", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: 20_000 } } } });
  const session = `/session/${sessionId}`;
  const element = async (id) => `${session}/element/${Object.values(await ask(`${session}/element`, { using: "css selector", value: `[data-testid=${id}]` }))[0]}`;
  const text = async (id) => ask(`${await element(id)}/text`, undefined, "GET");
  // WebDriver may answer a navigation while the old page still stands, so this marks that page and outwaits it.
  const navigate = async (route, body) => {
    await ask(`${session}/execute/sync`, { script: "document.documentElement.id = 'old'", args: [] });
    await ask(`${session}/${route}`, body);
    await expect.poll(() => ask(`${session}/execute/sync`, { script: "return document.documentElement.id", args: [] })).toBe("");
  };
  try {
    expect(sessionId, message).toBeTruthy();
    for (const url of [site.url, pathToFileURL(path("dist/fliperama.html")).href]) {
      await navigate("url", { url: `${url}#/chess` });
      for (const id of ["square-e2", "square-e4"]) expect(await ask(`${await element(id)}/click`, {})).toBeNull();
      await expect.poll(() => text("console-output"), url).toBe("$move e2e4");
      await navigate("refresh", {});
      await ask(`${await element("console-input")}/value`, { text: "perft 2\uE007" });
      await expect.poll(() => text("console-output"), url).toMatch(/\$move e2e4\s+\$perft 2\s+600/);
    }
  } finally {
    await ask(session, undefined, "DELETE");
    driver.kill();
  }
});
