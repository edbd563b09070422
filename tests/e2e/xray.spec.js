import { expect, read, test } from "./arcade.js";

test.use({ locale: "pt-BR" });

test("a thief's attack names the override, and a plain character's the default", async ({ app }) => {
  await app.open("arena");
  await app.click("tab-calls", "fighter-Ladino", "fighter-Mago");
  const call = (name) => app.id("calls").getByRole("button", { name });
  await expect(call("Thief.atacar")).toContainText('2 x (22 - 2) = 40 declarado Character, objeto Thief "Ladino" sobrescrito');
  await app.click("fighter-Aldeao", "fighter-Mago");
  await expect(call("Character.atacar")).toContainText('objeto Character "Aldeao" padrão herdado');
  await app.click("undo");
  await call("Thief.atacar").click();
  await expect(app.id("source")).toContainText("int dano = FATOR * (getAtaque() - alvo.defesa());");
  await expect(app.id("source").locator(".k").first()).toHaveText("public");
  await app.click("call-next");
  await expect(app.id("source")).toContainText("public int defesa()");
});

test("Rust is one switch away, and the choice is remembered", async ({ app, page }) => {
  await app.open("arena");
  await app.click("tab-classes");
  await expect(app.id("classes")).toContainText("atacar(alvo: Character): void");
  await expect(app.id("classes")).not.toContainText(/comoGuerreiro|Golpe|Rust|\bbase\b/);
  await app.click("dialect-rust");
  await expect(app.id("classes")).toContainText("Rust não tem extends");
  await page.reload();
  await app.click("tab-calls", "fighter-Ladino", "fighter-Mago");
  await expect(app.id("dialect-rust")).toHaveAttribute("aria-pressed", "true");
  await app.id("calls").getByRole("button", { name: "Thief.atacar" }).click();
  await expect(app.id("source")).toContainText(".times(Self::FACTOR)");
  await app.click("dialect-java", "call-next");
  await expect(app.id("source")).toContainText("public void atacar(Character atacante, Character alvo)");
});

test("source is fetched when it is first opened, and a failure is told and tried again", async ({ app, page }) => {
  await app.open("pet");
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = () => ((window.fetch = fetch), Promise.reject(new TypeError("offline")));
  });
  await app.click("tab-calls", "pet-play", "call-next");
  await expect(app.id("source")).toContainText("precisa de conexão");
  await app.click("call-next");
  await expect(app.id("source")).toContainText("setEnergy(energy - 2);");
});

test("what goes beyond the handout is named, and shown in Rust", async ({ app }) => {
  await app.open("chess");
  await app.type("init 4k3/8/8/8/8/8/8/4K2R w K -", "move O-O");
  await app.click("tab-calls");
  await expect(app.id("beyond")).toHaveText("Além do enunciado, e por isso só em Rust: o roque.");
  await expect(app.id("calls").locator("li")).toHaveCount(0);
  await app.click("dialect-rust");
  await expect(app.id("calls")).toContainText("Rei.movimentoValido(g1, Tabuleiro) → true");
  await expect(app.id("beyond")).toHaveCount(0);
});

test("a knight's move, a pin, and a folded mate", async ({ app }) => {
  await app.open("chess");
  await app.click("tab-objects");
  await app.play("g1f3");
  await expect(app.id("objects")).toContainText("posicaog1 → f3");
  await app.click("tab-calls");
  await expect(app.id("calls")).toContainText("Cavalo.movimentoValido(f3, Tabuleiro) → true");
  await app.type("init 4r2k/8/8/8/8/3p4/4B3/4K3 w - -", "move e2d3");
  await app.click("tab-calls");
  await expect(app.id("calls")).toContainText("Bispo disse sim; Partida disse não.");
  await app.type("init", "move f3", "move e5", "move g4", "move Qh4");
  await app.click("tab-calls");
  await expect(app.id("calls")).toContainText("Partida.temLanceLegal() → false busca resumida");
  await app.click("dialect-rust");
  await expect(app.id("calls")).toContainText(/mais \d\d+ chamadas/);
  await expect(app.id("calls").locator("li").last()).toBeInViewport();
});

test("objects show old and new values, and follow undo and the scrubber", async ({ app, page }) => {
  await app.open("pet");
  await app.click("tab-objects", "pet-play", "pet-eat");
  const satiety = page.locator('.objects [data-object="pet/satiety"]');
  await expect(satiety).toHaveText("hungry9 → 10");
  await app.click("undo");
  await expect(satiety).toHaveText("hungry10 → 9");
  await app.id("scrubber").fill("0");
  await expect(satiety).toHaveText("hungry10");
  await app.id("scrubber").fill("2");
  await expect(satiety).toHaveText("hungry9 → 10");
  await app.click("undo", "pet-play");
  await expect(satiety).toHaveText("hungry9 → 8");
  await app.click("undo", "pet-eat", "undo", "tab-calls");
  await app.id("scrubber").fill("2");
  await expect(app.id("calls")).toContainText("pedido 13, guardado 10");
});

test("pointing or focusing marks the other side", async ({ app, page }) => {
  await app.open("arena");
  await app.click("tab-objects");
  const card = (place) => page.locator(`.objects [data-object="fighters/${place}"]`);
  await app.id("fighter-Mago").hover();
  await expect(card(2)).toHaveCSS("outline-style", "dashed");
  await card(1).locator(".card-title").hover();
  await expect(app.id("fighter-Ladino")).toHaveCSS("outline-style", "dashed");
  await expect(card(2)).toHaveCSS("outline-style", "none");
  await app.open("chess");
  await app.id("square-b8").focus();
  await expect(app.id("objects")).toContainText("[0][1] : Cavalo");
});

test("a new object shows no values of the one before it, even after questions", async ({ app }) => {
  const old = app.id("objects").locator(".old:not(:empty)");
  await app.open("pet");
  await app.type("play", "show");
  await app.click("tab-objects");
  await expect(old).toHaveText(["20", "10", "15", "0", "0"]);
  await app.type("init 5 5 5");
  for (const questions of [0, 1, 5]) {
    await app.type(...Array(questions).fill("show"));
    await app.click("tab-objects");
    await expect(app.id("objects").locator('[data-object="pet/energy"] .now')).toHaveText("5");
    await expect(old).toHaveCount(0);
  }
});

test("a large grid is folded, and stays as the reader left it", async ({ app }) => {
  await app.open("map");
  await app.type("init Ana 100 100 1");
  await app.click("tab-objects", "dialect-rust");
  await expect(app.id("objects").locator("pre")).toHaveCount(0);
  await app.id("objects").getByText("100 linhas × 100 colunas").click();
  await expect(app.id("objects").locator("pre")).toContainText("w");
  await app.click("pad-right");
  await expect(app.id("objects").locator("pre")).toBeVisible();
  await app.id("objects").getByText("100 linhas × 100 colunas").press("Enter");
  await app.click("pad-left");
  await expect(app.id("objects").locator("details[open], pre")).toHaveCount(0);
});

test("a private field refuses to be edited", async ({ app, page }) => {
  await app.open("pet");
  await app.click("tab-objects");
  await page.locator('.objects [data-object="pet/cleanliness"]').click();
  await app.choose("Atribuir");
  await expect(app.id("compiler").locator(".compiler")).toHaveText(["javac: error: clean has private access in Pet"]);
  await expect(app.id("compiler").locator(".code")).toHaveText(["Pet.play()", "Pet.eat()", "Pet.shower()"]);
  await expect(app.id("step")).toHaveText("0/0");
  await app.click("dialect-rust");
  await page.locator('.objects [data-object="pet/cleanliness"]').click();
  await app.choose("Atribuir");
  await expect(app.id("compiler")).toContainText("error[E0616]: field `cleanliness` of struct `Pet` is private");
});

test("the class diagram uses the exercise's names", async ({ app }) => {
  await app.open("map");
  await app.click("tab-classes");
  for (const text of ["+ posicaoValida(x: int, y: int): boolean", "- MAX_POKEMONS: int = 6", "0..6"]) {
    await expect(app.id("classes")).toContainText(text);
  }
  await app.open("chess");
  for (const text of ["«abstract» Peca", "movimentoValido(destino: Posicao, tabuleiro: Tabuleiro): boolean abstrato"]) {
    await expect(app.id("classes")).toContainText(text);
  }
  await expect(app.id("classes").locator("[data-class=San]")).toHaveCount(0);
});

test("each fold of the class diagram opens alone, keeps the focus, and outlasts a step", async ({ app }) => {
  await app.open("chess");
  await app.click("tab-classes", "dialect-rust");
  const inherited = (name) => app.id("classes").locator(`[data-class=${name}] details`).filter({ hasText: "herda" });
  await inherited("Rook").locator("summary").press("Enter");
  await expect(inherited("Rook").locator(".member").first()).toBeVisible();
  await expect(inherited("Rook").locator("summary")).toBeFocused();
  await expect(inherited("Bishop").locator(".member")).toHaveCount(0);
  await app.id("classes").getByText("tipos auxiliares").click();
  await expect(app.id("classes").locator("[data-class=San]")).toBeVisible();
  await app.play("e2e4");
  await expect(app.id("classes").locator("details[open]")).toHaveCount(2);
  await inherited("Rook").locator("summary").click();
  await expect(inherited("Rook").locator(".member")).toHaveCount(0);
});

test("a closed panel does no work", async ({ app, page }) => {
  await app.open("pet");
  await app.click("tab-objects", "tab-calls", "tab-classes", "tab-lessons");
  // Whatever a panel shows must cross from WebAssembly as text, even if it is never attached to the page.
  await page.evaluate(() => {
    const { decode } = TextDecoder.prototype;
    window.crossed = "";
    TextDecoder.prototype.decode = function (...bytes) {
      const text = decode.apply(this, bytes);
      window.crossed += text;
      return text;
    };
  });
  const crossed = () => page.evaluate(() => window.crossed);
  await app.click("pet-play");
  expect(await crossed()).toContain("18/20");
  expect(await crossed()).not.toMatch(/setEnergy|→/);
  await app.click("tab-calls");
  await expect.poll(crossed).toContain("setEnergy");
});

for (const [game, clicks] of [["pet", ["pet-play"]], ["map", ["pad-down"]], ["arena", ["fighter-Ladino", "fighter-Mago"]]]) {
  test(`a step in ${game} leaves alone the fields that it does not change`, async ({ app }) => {
    await app.open(game);
    await app.click("tab-objects", ...clicks);
    const touched = await app.id("objects").evaluateHandle((panel) => {
      const slots = new Set();
      const note = ({ target }) => slots.add((target.closest ? target : target.parentElement).closest(".slot"));
      new MutationObserver((changes) => changes.forEach(note)).observe(panel, { subtree: true, attributes: true, childList: true, characterData: true });
      return slots;
    });
    await app.click(...clicks);
    const names = await touched.evaluate((slots) => [...slots].filter(Boolean).map((slot) => slot.dataset.object));
    expect(names).toContain({ pet: "pet/energy", map: "trainer/y", arena: "fighters/2/life_points" }[game]);
    expect(names.filter((name) => /(_max|(trainer|\d)\/name|\/x|attack_points)$/.test(name))).toEqual([]);
  });
}

test("a new step closes the source, and a fold opens in place", async ({ app }) => {
  await app.open("chess");
  await app.type("move f3", "move e5", "move g4", "move Qh4");
  await app.click("tab-calls", "dialect-rust", "call-next");
  await expect(app.id("source")).toHaveCount(1);
  const rows = app.id("calls").locator("li");
  const folded = await rows.count();
  await app.id("calls").getByRole("button", { name: /mais \d\d+ chamadas/ }).first().click();
  expect(await rows.count()).toBeGreaterThan(folded);
  await app.click("undo", "redo");
  await expect(app.id("source")).toHaveCount(0);
  await expect(rows).toHaveCount(folded);
});

test("stepping through calls keeps the chosen row clear of the panel's head", async ({ app, page }) => {
  await app.open("chess");
  await app.press("p");
  await app.play("g1f3");
  await app.click("tab-calls");
  const bottomOfHead = await page.locator(".calls-head").evaluate((head) => head.getBoundingClientRect().bottom);
  for (const button of [...Array(4).fill("call-next"), ...Array(3).fill("call-previous")]) {
    await app.click(button);
    await app.painted();
    expect((await page.locator('.call[aria-expanded="true"]').boundingBox()).y).toBeGreaterThanOrEqual(bottomOfHead - 1);
  }
});

test("a source line that wraps goes on to the right of where it began", async ({ app }) => {
  await app.open("chess");
  await app.press("p");
  await app.play("g1f3");
  await app.click("tab-calls", "dialect-rust", "call-next", "call-next");
  const lines = app.id("source").locator(".line");
  await expect(lines.first()).toBeVisible();
  const text = await app.id("source").locator("pre").textContent();
  const withoutAttributes = read("src/domain/chess/chess_match.rs").replace(/^ *#\[.*\n/gm, "");
  expect(withoutAttributes).toContain(text.replace(/^(?=.)/gm, "    "));
  await expect(lines).toHaveCount(text.trimEnd().split("\n").length);
  const [start, wrapped] = await lines.filter({ hasText: "let (from, to)" }).evaluate((line) => {
    const [keyword, range] = [line.querySelector(".k").getBoundingClientRect(), document.createRange()];
    range.selectNodeContents(line);
    return [keyword.left, [...range.getClientRects()].find(({ top }) => top > keyword.top + keyword.height / 2).left];
  });
  expect(wrapped).toBeGreaterThan(start);
});
