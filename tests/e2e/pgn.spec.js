import { expect, test } from "./arcade.js";

const game = (white, moves) => `[Event "x"]\n[White "${white}"]\n[Black "Morphy, Paul"]\n\n${moves}\n\n`;

test.beforeEach(({ app }) => app.open("chess"));

test("an export holds the whole game and its result, from any step", async ({ app }) => {
  await app.drop(game("Ana", "1. e4 e5 2. Nf3 Nc6 1-0"), "game.pgn");
  await app.click("pgn-game");
  await app.id("move-list").getByText("e5").click();
  await app.click("chess-menu", "chess-pgn");
  expect(await app.download("pgn-export")).toContain("1. e4 e5 2. Nf3 Nc6 1-0");
});

test("a search ignores accents, and ends with its file", async ({ app }) => {
  await app.drop(game("Ana", "1. e4 *").repeat(20) + game("João", "1. d4 *"), "big.pgn");
  await app.fill({ "pgn-filter": "joao" });
  await expect(app.id("pgn-game")).toHaveText([/21\. João/]);
  await app.drop(game("Bia", "1. e4 *").repeat(4), "small.pgn");
  await expect(app.id("pgn-game")).toHaveCount(4);
});

test("a picture holds no game", async ({ app, page }) => {
  await app.click("chess-menu", "chess-pgn");
  await app.upload("pgn-file", await page.screenshot(), "board.png");
  await expect(page.locator("[data-testid=pgn-summary] .error, .notice")).toBeVisible();
  await expect(app.id("pgn-game")).toHaveCount(0);
});

test("the computer takes over a side without its player's name", async ({ app }) => {
  await app.drop(game("Ana", "1. e4 e5 *"), "game.pgn");
  await app.click("pgn-game", "chess-new");
  await app.choose("Black", "Where it stands", "Play");
  await expect(app.id("player-black")).toContainText("Computer");
  await app.click("chess-menu", "chess-pgn");
  expect(await app.download("pgn-export")).toContain('[White "Ana"]\n[Black "?"]');
});

test("a game that Black starts has its first number, and a right that was never held is named", async ({ app }) => {
  await app.type("init r3k3/8/8/8/8/8/8/4K2R b - - 0 7", "move Ra7", "move e1g1");
  await expect(app.id("move-list")).toHaveText("7...Ra7");
  await expect(app.id("status")).toContainText(/right/);
});
