// Fails when the hosted site, gzipped and without the single file, is past its budget.
// usage: node tools/package/size.mjs DIST
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 650_000;
const dist = process.argv[2];
let total = 0;
for (const name of readdirSync(dist).filter((file) => file !== "fliperama.html")) {
  const bytes = gzipSync(readFileSync(join(dist, name))).length;
  console.log(`${String(bytes).padStart(8)}  ${name}`);
  total += bytes;
}
console.log(`${String(total).padStart(8)}  bytes gzipped, of a budget of ${BUDGET}`);
process.exit(total <= BUDGET ? 0 : 1);
