// Wraps a WebAssembly program in a module whose one section is its LZMA stream, and unwraps it as the page does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** @type {(input: Uint8Array) => Uint8Array<ArrayBuffer>} */
const unlzma = new Function(`${readFileSync(new URL("../../src/web/unlzma.js", import.meta.url))}; return unlzma;`)();

/** @param {Uint8Array<ArrayBuffer>} wasm */
export function unwrap(wasm) {
  const [packed] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "lzma");
  return packed ? unlzma(new Uint8Array(packed)) : wasm;
}

/** @param {Uint8Array} program */
export function wrap(program) {
  const options = ["--format=lzma", "--lzma1=preset=9e,dict=4MiB,lc=4,lp=0,pb=0,nice=273"];
  const stream = execFileSync("xz", options, { input: program, maxBuffer: Infinity });
  stream.writeBigUInt64LE(BigInt(program.length), 5);
  const section = Buffer.concat([Buffer.from("\x04lzma"), stream]);
  const size = [0, 7, 14, 21].map((shift) => ((section.length >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0));
  const wrapped = Buffer.concat([Buffer.from("\0asm\x01\0\0\0\0"), Buffer.from(size), section]);
  if (!Buffer.from(unwrap(wrapped)).equals(program)) throw new Error("the program does not survive LZMA");
  return wrapped;
}
