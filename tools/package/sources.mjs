// Bundles the source that the X-ray shows, which the page fetches on first use. src/xray/source.rs reads the bundles.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/** @param {(game: string) => string} folderOf @param {string} extension */
function bundle(folderOf, extension) {
  const files = readdirSync("exercises").flatMap((game) =>
    readdirSync(folderOf(game), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(extension))
      .sort()
      .map((path) => `\f${game}/${basename(path)}\n${readFileSync(join(folderOf(game), path), "utf8")}`),
  );
  return files.join("").replaceAll("\r", "");
}

/** @param {string} outdir */
export function writeSources(outdir) {
  const java = bundle((game) => `exercises/${game}/solution`, ".java");
  const rust = bundle((game) => `src/domain/${game}`, ".rs");
  writeFileSync(join(outdir, "sources-java.txt"), java);
  writeFileSync(join(outdir, "sources-rust.txt"), rust);
}
