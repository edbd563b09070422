import { createInterface } from "readline";
for await (const line of createInterface({ input: process.stdin })) console.log(line.length);
console.log("done");
