// Runs before a solution, so that the usual ways to read BOJ's input work on every system.
const fs = require("fs");
const Module = require("module");

// Node looks for a package in each folder above this one, and those are none of the solution's.
// `import` has a search of its own. To hook that takes a thread, so it is done only where it matters.
const hasPackagesAbove = Module._nodeModulePaths(process.cwd()).some((it) => fs.existsSync(it));
Module._nodeModulePaths = () => [];
if (hasPackagesAbove && Module.register && require("worker_threads").isMainThread) {
  const hook = `export async function resolve(name, context, next) {
    const found = await next(name, context);
    if (context.parentURL && found.url.includes("/node_modules/")) throw Error("Cannot find module " + name);
    return found;
  }`;
  const imports = /\bimport\b/.test(fs.readFileSync("Main.js", "utf8"));
  if (imports) Module.register("data:text/javascript," + encodeURIComponent(hook));
}

// BOJ has none of the packages that are installed for all of a user's programs either.
if (process.env.COIN_JUDGE_HIDES_PACKAGES) {
  const find = Module._findPath;
  Module._findPath = (name, _folders, ...rest) => find(name, [], ...rest);
}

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
