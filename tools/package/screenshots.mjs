// Takes the README's pictures from dist/.
import { readFileSync, readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "./server.mjs";

const ANSWER = "exercises/pet/solution";
const almostRight = readdirSync(ANSWER).map((name) => {
  const text = readFileSync(`${ANSWER}/${name}`, "utf8").replace("hungry + 4", "hungry - 4");
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
});
const server = await serve({ folder: "dist", base: "/", maxAge: 0 }, 0);
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [language, locale] of [["en", "en-US"], ["pt", "pt-BR"]]) {
  const page = await browser.newPage({ locale, viewport: { width: 1200, height: 640 }, reducedMotion: "reduce" });
  await page.goto(`http://127.0.0.1:${port}/#/pet/exercise`);
  await page.getByTestId("code-files").setInputFiles(almostRight);
  await page.getByTestId("code-notices").getByRole("button").last().click();
  await page.getByTestId("code-check").click();
  await page.getByTestId("culprit").first().click();
  await page.screenshot({ path: `docs/verdict-${language}.png` });
}
await browser.close();
server.close();
