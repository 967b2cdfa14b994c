// Runs before a solution, so that the usual ways to read BOJ's input work on every system.
const fs = require("fs");

for (const name of ["readFileSync", "readFile"]) {
  const read = fs[name];
  fs[name] = (path, ...rest) => read(/^(\.?\/)?dev\/stdin$/.test(path) ? 0 : path, ...rest);
}

// Many solutions read a test file unless they are on Linux. Node itself must still see the true
// system when it sets up its streams, so that happens first.
if (process.platform !== "linux") {
  process.stdout;
  process.stderr;
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
  Object.defineProperty(process, "platform", { value: "linux" });
}
