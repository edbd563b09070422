// `process`.

import { now, ticks } from "./clock.js";
import { EventEmitter } from "./events.js";
import { end, lackMembers, write } from "./host.js";
import { chunkOf, stdin } from "./input.js";

const Chunk = chunkOf("", undefined).constructor;

/** @param {boolean} isError */
function stream(isError) {
  const own = Object.assign(new EventEmitter(), {
    fd: isError ? 2 : 1,
    /** @param {unknown} text @param {any[]} rest */
    write(text, ...rest) {
      if (typeof text !== "string" && !(text instanceof Chunk)) {
        throw new TypeError(
          'The "chunk" argument must be of type string or an instance of Buffer, TypedArray, or DataView.',
        );
      }
      write(isError, String(text));
      ticks.push(...rest.filter((one) => typeof one === "function"));
      return true;
    },
  });
  lackMembers(own, `process.${isError ? "stderr" : "stdout"}.`, "clearLine cursorTo moveCursor clearScreenDown end");
  return own;
}

let isExiting = false;

export const process = Object.assign(new EventEmitter(), {
  stdin,
  stdout: stream(false),
  stderr: stream(true),
  argv: ["node"],
  env: {},
  platform: "linux",
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  /** @type {unknown} */
  exitCode: undefined,
  cwd: () => "/",
  uptime: () => now() / 1000,
  openStdin: () => stdin.resume(),
  /** @param {Function} callback @param {unknown[]} values */
  nextTick: (callback, ...values) => void ticks.push(() => callback(...values)),
  exit,
});
lackMembers(process, "process.", "hrtime memoryUsage cpuUsage chdir kill abort pid arch execPath emitWarning binding");

/** @param {unknown} [status] @returns {never} */
function exit(status) {
  process.exitCode = status ?? process.exitCode;
  if (!isExiting) {
    isExiting = true;
    process.emit("exit", process.exitCode ?? 0);
  }
  end({ state: "exited", status: Number(process.exitCode ?? 0) | 0 });
}
