async function main() {
  await null;
  console.log("before");
  null.attack();
}
main();
setTimeout(() => console.log("not after a crash"), 50);
