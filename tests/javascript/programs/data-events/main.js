let text = "";
process.stdin.resume();
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => console.log([text]));
