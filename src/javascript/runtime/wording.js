// QuickJS's commonest errors in Node's words, which are the ones that a student will search for.

import { framesOf, run } from "./host.js";

/** @type {[RegExp, string][]} */
const WORDINGS = [
  [/^cannot read property '(.*)' of (\w+)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot set property '(.*)' of (\w+)$/, "Cannot set properties of $2 (setting '$1')"],
  [
    /^'?this'? is not initialized$/,
    "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
  ],
  [/^(\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^class constructors must be invoked with 'new'$/, "Class constructor cannot be invoked without 'new'"],
  [/^parent class must be constructor$/, "Class extends value is not a constructor or null"],
];

/** @param {Error} error */
export function messageOf(error) {
  const message = String(error.message ?? "");
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return message;
  if (message === "not a function") return `${calleeOf(error) ?? "the value called"} is not a function`;
  return WORDINGS.reduce((text, [pattern, wording]) => text.replace(pattern, wording), message);
}

/** What was called, if the error's line has only one call besides printing. @param {Error} error */
function calleeOf(error) {
  const [frame] = framesOf(error);
  const line = run.files.find((file) => file.path === frame?.path)?.text.split("\n")[frame.line - 1] ?? "";
  const callees = line
    .match(/[\p{L}\d_$#.]+(?=\s*\()/gu)
    ?.filter((name) => !/^(console\.\w+|if|for|while)$/.test(name));
  return callees?.length === 1 ? callees[0] : undefined;
}
