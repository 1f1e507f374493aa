// The same Python under Node, for writing the site and for tests: `node node.js JOB.json`.
// The job names a Python script, which finds the job's `shared` folder at /shared.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadScripts, startPython, unpack } from "./python.js";

const { runtime, packs, shared, script, pyodide: indexURL } = JSON.parse(readFileSync(process.argv[2], "utf8"));

async function packed() {
  const [, ...rest] = await Promise.all(packs.map((path) => unpack(new Blob([readFileSync(path)]).stream())));
  const read = (name) => new Uint8Array(readFileSync(`${runtime}/${name}`));
  const outside = { printing: () => read("printing.zip"), font: read };
  const scripts = await loadScripts(pathToFileURL(`${runtime}/`));
  return startPython({ scripts, indexURL, files: rest.flatMap((pack) => [...pack]), outside });
}

// Before there are any packs, Pyodide as it comes compiles what goes in them.
const asItComes = async () => (await import(pathToFileURL(`${indexURL}/pyodide.mjs`))).loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });

// Node's own report would begin with the whole of a minified line.
process.on("uncaughtException", (error) => {
  console.error(error.type ? error.message : (error.stack ?? error));
  process.exit(1);
});

const pyodide = await (packs ? packed() : asItComes());
pyodide.mountNodeFS("/shared", shared);
pyodide.runPython(script);
