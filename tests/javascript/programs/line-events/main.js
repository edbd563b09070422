const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.question("a? ", (a) => lines.question("b? ", (b) => { console.log([a, b]); lines.on("line", (line) => { console.log([line]); lines.prompt(); }); }));
lines.on("close", () => console.log("closed"));
