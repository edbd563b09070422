// The workshop as the tests see it.
import { expect } from "./arcade.js";

/** Opens these files in place of the program. */
export async function write(app, files) {
  const uploads = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await app.id("code-files").setInputFiles(uploads);
  await expect(app.id("code-notices")).toContainText(/Files opened|Arquivos abertos/, { timeout: 30_000 });
  await app.id("code-notices").getByRole("button").last().click();
}

/** The lines of the open file that the editor has drawn, which for a short file is all of them. */
export async function code(app) {
  await app.id("code-editor").waitFor();
  return (await app.page.locator(".cm-line").allTextContents()).join("\n");
}

export const showFile = (app, name) => app.id("code-file").getByText(name, { exact: true }).click();

/** Puts a text in place of the open file's, as a paste does. */
export async function retype(app, text) {
  await app.id("code-editor").focus();
  await app.press("Control+a");
  await app.page.keyboard.insertText(text);
}

export async function addFile(app, name, text) {
  await app.click("code-new");
  await app.fill({ "file-name": name });
  await app.press("Enter");
  await expect(app.id("code-editor")).toBeFocused();
  await retype(app, text);
}

export async function enter(app, ...lines) {
  for (const line of lines) {
    await app.id("code-input").fill(line);
    await app.press("Enter");
  }
}

export const inMain = (body) =>
  `public class Main {\n    public static void main(String[] args) {\n${body}\n    }\n}\n`;
