// Takes the README's pictures from dist/.
import { chromium } from "@playwright/test";
import { serve } from "./server.mjs";

const server = await serve({ folder: "dist", base: "/", maxAge: 0 }, 0);
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [language, locale] of [["en", "en-US"], ["pt", "pt-BR"]]) {
  const page = await browser.newPage({ locale, viewport: { width: 1200, height: 640 }, reducedMotion: "reduce" });
  await page.goto(`http://127.0.0.1:${port}/#/arena`);
  for (const id of ["fighter-Guerreiro", "arena-stance", "fighter-Ladino", "fighter-Guerreiro", "tab-calls", "call-next", "call-next"]) {
    await page.getByTestId(id).click();
  }
  await page.locator(".source pre").waitFor();
  await page.screenshot({ path: `docs/arena-${language}.png` });
}
await browser.close();
server.close();
