// What tools/package/javascript.mjs puts into the bundle.

/** A script whose value is the exports of guest/main.js. */
declare const GUEST: string;
/** Likewise, of src/grade/subject/javascript/guest/subject.js. */
declare const SUBJECT: string;

declare module "@jitl/quickjs-ng-wasmfile-release-sync/wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
