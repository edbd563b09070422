import { expect, test } from "./arcade.js";

test("2,000 seeded clicks, keys and route changes raise no error", async ({ app, page }) => {
  await app.open();
  const used = await page.evaluate(async (seed) => {
    const random = (below) => Math.floor(((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32) * below);
    const pick = (items) => items[random(items.length)];
    const routes = ["", "pet", "map", "arena", "chess", "chess", "nowhere", "pet/share/1.x", "map/lesson/map-2-six-slots/4", "chess/lesson/chess-1-six-rules/99"];
    const keys = ["PageDown", "PageUp", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "w", "d", "c", "r", "p", ".", "?", "+", "0", "Escape"];
    const texts = ["play", "init", "init 2 2 2", "init A 1 1", "init A 100 100 5", "add mage X 9 9 9 9", "auto", "move e4", "best", "perft 4", "1. e4 *", "$show", "<b>", "7", ""];
    const used = new Set();
    // A download or a file chooser would leave the page.
    const controls = (within) => [...within.querySelectorAll("button, [role=button], summary, input:not([type=file]), textarea")].filter((control) => control.checkVisibility());
    window.fliperama.download = window.fliperama.toggleFullScreen = async () => true;
    for (let action = 0; action < 2000; action++) {
      const roll = random(100);
      const area = document.querySelector("dialog[open]") ?? document.querySelector(pick([".scene", ".scene", ".panel", ".history-bar", "#app"])) ?? document.body;
      const control = pick(controls(area));
      if (roll < 3 || !control) {
        location.hash = `#/${pick(routes)}`;
      } else if (roll < 15) {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: pick(keys), bubbles: true, cancelable: true }));
      } else if (control.matches("input, textarea")) {
        control.value = control.type === "range" ? random(Number(control.max) + 1) : pick(texts);
        control.dispatchEvent(new Event("input", { bubbles: true }));
        control.form?.requestSubmit();
      } else {
        control.focus();
        control.click();
        used.add(control.dataset.testid);
      }
      await new Promise((resolve) => setTimeout(resolve, random(50) ? 0 : 200));
      if (!document.getElementById("crashed").hidden) throw new Error(`action ${action}: ${document.getElementById("crash-error").textContent}`);
    }
    return used.size;
  }, Number(process.env.MONKEY_SEED ?? 2026));
  expect(used).toBeGreaterThan(100);
});
