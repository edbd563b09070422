/** Written in front of sw.js by package.mjs. */
declare const BUILD: { id: string; assets: string[] };
