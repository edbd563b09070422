// QuickJS itself, in a memory that cannot grow.

import variant from "@jitl/quickjs-ng-wasmfile-release-sync";
import wasm from "@jitl/quickjs-ng-wasmfile-release-sync/wasm";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";

/** 64 MB for the program, and the rest for QuickJS's stack and the runtime, in pages of 64 KB. */
export const PAGES = 76 * 16;
/** Stops the loops whose steps are slow ones. */
export const MILLIS = 10_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {number} pages */
export async function newQuickJs(pages) {
  const wasmModule = await (compiled ??= WebAssembly.compile(wasm));
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  return newQuickJSWASMModuleFromVariant(newVariant(/** @type {any} */ (variant), { wasmModule, wasmMemory }));
}
