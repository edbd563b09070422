const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
setTimeout((word) => console.log(word), 90, "late");
clearTimeout(setTimeout(() => console.log("never"), 5));
setTimeout(() => { console.log("first"); Promise.resolve().then(() => console.log("between")); }, 0);
setTimeout(() => console.log("second"), 0);
Promise.resolve().then(() => console.log("promise"));
process.nextTick(() => console.log("tick"));
async function fails() { throw new Error("caught"); }
(async () => {
  try { await fails(); } catch (error) { console.log(error.message); }
  fails().catch(() => console.log("handled"));
  await Promise.allSettled([fails(), Promise.reject(1)]);
  await sleep(200);
  let count = 0;
  const timer = setInterval(() => { console.log(++count); if (count === 3) clearInterval(timer); }, 10);
  await sleep(300);
  const start = Date.now();
  while (Date.now() - start < 20);
  try { process.exit(4); } finally { console.log("not after an exit"); }
})();
process.on("exit", (status) => console.log("exit", status));
const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
console.log(depth(1000), this, require.main === module);
