// What every screen must pass: axe, no sideways scrolling, and on a phone, room for a finger.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "./arcade.js";

export async function audit(page, where, isPhone) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "label-content-name-mismatch": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`,
  );
  found.push(
    ...(await page.evaluate((checksTargets) => {
      const flaws = [document.documentElement, ...document.querySelectorAll("dialog[open], .panel-body")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.className || box.tagName} scrolls sideways`);
      // Left out: a map's cells, for which the pad stands in, and the drawing of memory, whose small parts are also
      // in the details of what holds them.
      for (const control of checksTargets
        ? document.querySelectorAll("button:not(.memory-choose), a, summary, input:not(.unseen)")
        : []) {
        const { width, height } = control.getBoundingClientRect();
        if (width > 0 && Math.min(width, height) < 43.5)
          flaws.push(`${width} by ${height}: ${control.outerHTML.slice(0, 90)}`);
      }
      return flaws.slice(0, 3);
    }, isPhone)),
  );
  expect.soft(found, where).toEqual([]);
}
