// All that runs inside QuickJS in the page: the shared runtime, and the watchers that rewritten programs call.

import { define } from "../../../javascript/runtime/globals.js";
import { placeOf, stop } from "../../../javascript/runtime/host.js";
import * as runtime from "../../../javascript/runtime/main.js";
import { resolve, sourceOf } from "../../../javascript/runtime/modules.js";
import { said } from "../messages.js";
import { WATCH } from "../record.js";
import { asyncThrew, reportUnhandled, watchPromises } from "./promises.js";
import { beginRecord, endRecord, recorder } from "./recorder.js";

export { endRecord, resolve, sourceOf };

/** Given up when the program fails, so that there is room to say why even if it took all the memory. */
const reserve = [new ArrayBuffer(2 ** 20)];

/** Crossing to the host is slow, so after the first writes they go in batches. */
const UNBATCHED = 1000;
const BATCH = 1000;
/** Whether each is an error, and its text, in turn. @type {unknown[]} */
const unsent = [];
let writes = 0;
/** @type {(json: string) => boolean} */
let send;

/** False once the output is past its limit. */
export const sendOutput = () => send(JSON.stringify(unsent.splice(0)));

/** @param {any} given The host's functions, which take and give only text. @param {string} json */
export function start(given, json) {
  send = given.write;
  const { plan, ...setup } = JSON.parse(json);
  /** @type {import("../../../javascript/runtime/host.js").Host} */
  const host = {
    ...given,
    write(isError, text) {
      unsent.push(isError, text);
      return (++writes > UNBATCHED && unsent.length < BATCH && text.length < BATCH) || sendOutput();
    },
    read() {
      sendOutput();
      const text = given.read();
      // Null when the line has yet to be typed. The run waits to be interrupted, and is made again with that line.
      while (text === null);
      return text;
    },
    end: (ending) => (sendOutput(), given.end(JSON.stringify(ending))),
  };
  define(globalThis, { [WATCH]: { ...recorder, asyncThrew } });
  watchPromises();
  runtime.start(plan ? beginRecord(host, plan, given.record) : host, setup);
}

export function turn() {
  reportUnhandled(runtime.rejections);
  runtime.turn();
}

/** @param {unknown} error */
export function fail(error) {
  reserve.pop();
  // Calls cannot go as deep here as on Node, so the program may be right.
  if (error instanceof RangeError && /call stack/.test(error.message)) stop("limit", said.tooDeep(), placeOf(error));
  runtime.fail(error);
}

/** @param {unknown} error */
export const cutShort = (error) => JSON.stringify(runtime.cutShort(error));
