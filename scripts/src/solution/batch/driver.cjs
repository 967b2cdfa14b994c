// Runs JavaScript many times in one process. driver.rs describes what it reads and prints.
const fs = require("fs");
const os = require("os");
const util = require("util");
const vm = require("vm");

class Exit {
  constructor(status) {
    this.status = status;
  }
}

// These stand in for the parts of Node through which a solution reads and prints. Every event
// fires as soon as the program's top level has run.
function surroundings(input, write) {
  const lines = input.trimEnd().split("\n");
  const listeners = { data: [], line: [], end: [], close: [] };
  let isClosed = false;
  const stream = {
    on: (event, listener) => (listeners[event]?.push(listener), stream),
    once(event, listener) {
      let calls = 0;
      return stream.on(event, (value) => calls++ || listener(value));
    },
    close: () => (isClosed = true),
    setEncoding: () => stream,
    resume: () => stream,
  };
  // `for await` takes a plain iterator too, and then its promises are those of the copy's context.
  const lineReader = { ...stream, [Symbol.iterator]: () => lines.values() };
  const fireEvents = () => {
    listeners.data.forEach((listener) => listener(input));
    for (const line of lines) {
      if (!isClosed) listeners.line.forEach((listener) => listener(line));
    }
    [...listeners.end, ...listeners.close].forEach((listener) => listener());
  };
  const modules = {
    fs: { existsSync: fs.existsSync, readFileSync: (_, encoding) => (encoding ? input : Buffer.from(input)) },
    os: { ...os, EOL: "\n" },
    readline: { createInterface: () => lineReader },
  };
  const module = { exports: {} };
  const require_ = (name) => modules[name.replace("node:", "")] ?? require(name);
  const process = {
    platform: "linux",
    env: {},
    argv: [],
    stdin: stream,
    stdout: { write },
    exit: (status) => {
      throw new Exit(status);
    },
  };
  const console = { log: (...values) => write(util.format(...values) + "\n"), error: () => {} };
  require_.main = module;
  return { require: require_, module, process, console, __dirname: ".", fireEvents };
}

// Only a module may have `import`, or `await` at its top level.
function asAFunctionBody(source) {
  const script = source.replace(/^#!/, "//");
  const anImport = /^import\b\s*(?:\*\s*as\b)?(.+?)\bfrom\s*(["'].+?["'])/gm;
  const body = script.replace(anImport, "const $1 = require($2)");
  return body !== script && body.includes("await") ? `(async () => {${body}\n})()` : body;
}

// The time limit covers only what runs in a context, and this one also runs its promises there.
const context = vm.createContext({}, { microtaskMode: "afterEvaluate" });
const start = new vm.Script("run()");

// A solution may change the current folder, and the driver must still empty no other than this.
const work = process.cwd();
const [until, runsCopies] = [process.argv[2], process.argv[3] === "Copies"];

// An error in a promise would end a real run too.
let errors = [];
process.on("unhandledRejection", (error) => errors.push(error));

async function ending(source, [fuel, milliseconds, input, answer]) {
  for (const name of runsCopies ? fs.readdirSync(work) : []) {
    fs.rmSync(`${work}/${name}`, { recursive: true, force: true });
  }
  const started = Date.now();
  let printed = "";
  errors = [];
  const write = (text) => {
    printed += text;
    if (printed.length > 10000) throw new Exit(1);
  };
  const { fireEvents, ...globals } = surroundings(input.replace(/\//g, "\n"), write);
  const judge = { fuel: Number(fuel) };
  const names = { ...globals, judge };
  // A name that a solution never declares becomes a global, which must not reach the next run.
  Object.keys(context).forEach((name) => delete context[name]);
  try {
    // The inner function lets a solution declare one of those names for itself.
    const body = `(function () {${source}\n})()`;
    const program = vm.compileFunction(body, Object.keys(names), { parsingContext: context });
    context.run = () => (program(...Object.values(names)), fireEvents());
    start.runInContext(context, { timeout: Number(milliseconds) });
  } catch (error) {
    errors.push(error);
  }
  // Node reports a promise's error only once the driver lets it.
  await new Promise(setImmediate);
  const hasEndedWell = errors.every((error) => error instanceof Exit && !error.status);
  if (!hasEndedWell || globals.process.exitCode) {
    return judge.fuel < 0 ? "fuel" : `crash ${errors[0]?.name ?? ""}`;
  }
  const tokens = (text) => text.trim().split(/\s+/).join(" ");
  const passes = tokens(printed) === tokens(answer);
  if (!passes && judge.fuel < 0) return "fuel";
  return `${passes ? "pass" : "wrong"} ${Date.now() - started} ${Buffer.from(printed).toString("hex")}`;
}

async function main() {
  const lines = fs.readFileSync(0, "utf8").trimEnd().split("\n");
  for (const task of lines.slice(lines.indexOf("") + 1)) {
    const [name, first, end] = task.split(" ");
    const source = asAFunctionBody(fs.readFileSync(`${work}/${runsCopies ? "../" : ""}${name}.js`, "utf8"));
    let last = "pass";
    for (const test of lines.slice(first, end)) {
      last = await ending(source, test.split("\t"));
      if (!last.startsWith("pass")) break;
    }
    fs.writeSync(1, last + "\n");
    if (until === (last.startsWith("pass") ? "APass" : "AFailure")) break;
  }
}

main();
