// Starts Python with Searoom in it, in a browser's worker or under Node.
import { geometry } from "./geos.js";

const ABI = "2026_0"; // That of the Pyodide which site/runtime.py pins.
const BLOCK = 512;
const MEMORY = "memory://pyodide/";
const STANDARD_LIBRARY = /^lib\/python\d+\.zip$/;

/** The files of a gzipped ustar archive, by name. */
export async function unpack(stream) {
  const bytes = new Uint8Array(await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  const decoder = new TextDecoder();
  const files = new Map();
  for (let at = 0; bytes[at]; ) {
    const field = (start, length) => decoder.decode(bytes.subarray(at + start, at + start + length)).split("\0")[0];
    const [folder, name, size] = [field(345, 155), field(0, 100), parseInt(field(124, 12), 8)];
    files.set(folder ? `${folder}/${name}` : name, bytes.subarray(at + BLOCK, at + BLOCK + size));
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

/** Free some bytes now, whoever still points to them. An idle worker would not collect them for a long time. */
export function release(bytes) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [bytes.buffer ?? bytes]);
  port1.close();
}

/** Pyodide's scripts and GEOS, from the folder at this address. */
export async function loadScripts(runtime) {
  const [{ loadPyodide }, { default: createModule }, { default: initGeos }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js", "geos.js"].map((name) => import(new URL(name, runtime))),
  );
  return { loadPyodide, createModule, geos: await geometry(initGeos) };
}

/**
 * `files` is all that goes on Python's disk, and `outside` what Python may call. It starts from `snapshot` if there is one.
 * If that has not yet met the `page`, which is a promise, `keep` is given one that has, for next time.
 */
export async function startPython({ scripts, indexURL = MEMORY, wasm, files, snapshot, page, keep, outside }) {
  const { loadPyodide, createModule, geos } = scripts;
  // All of JavaScript's that a snapshot may point to.
  const named = { geos, ...geos };
  const pyodide = await withoutFetching(wasm, files.find(([name]) => STANDARD_LIBRARY.test(name))[1], () =>
    loadPyodide({
      indexURL,
      stdLibURL: `${MEMORY}library`,
      lockFileContents: { info: { abi_version: ABI }, packages: {} },
      async createPyodideModule(settings) {
        settings.preRun.push((module) => install(module, files));
        const module = await createModule(settings);
        if (snapshot) module.growMemory(snapshot.byteLength);
        return module;
      },
      _loadSnapshot: snapshot,
      _snapshotDeserializer: (name) => named[name],
      _makeSnapshot: Boolean(keep),
    }),
  );
  const host = pyodide.pyimport("searoom.widgets.worker.host");
  if (snapshot) release(snapshot);
  else {
    pyodide.registerJsModule("geos", geos);
    host.warm_up();
  }
  if (keep && host.warm_page(await page)) takeSnapshot(pyodide, named, keep);
  pyodide.registerJsModule("outside", outside);
  return pyodide;
}

// Failing to take one costs only speed.
function takeSnapshot(pyodide, named, keep) {
  function serializer(object) {
    const name = Object.keys(named).find((name) => named[name] === object);
    if (!name) throw new Error(`Python holds ${object}, which a snapshot cannot.`);
    return name;
  }
  try {
    const made = pyodide.makeMemorySnapshot({ serializer });
    keep(made);
    release(made);
  } catch (error) {
    console.error(error);
  }
}

// A snapshot holds Python's memory and no more. So each compiled library is loaded before Python starts,
// where it gets the same addresses every time.
function install(module, files) {
  for (const [name, bytes] of files) {
    if (STANDARD_LIBRARY.test(name)) continue;
    const path = `/${name}`;
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    module.FS.writeFile(path, bytes, { canOwn: true });
    if (!path.endsWith(".so")) continue;
    const exports = module.loadWebAssemblyModule(bytes, { nodelete: true, allowUndefined: true }, path, {});
    Object.assign(module.newDSO(path, undefined, exports), { refcount: Infinity, global: false });
  }
}

// Pyodide fetches its own two big files, and waits for ever if a browser cannot compile one. Ours came packed
// and with a progress bar, so for as long as it starts, it is answered from memory.
async function withoutFetching(wasm, library, load) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (address, ...rest) =>
        String(address).startsWith(MEMORY) ? { ok: true, arrayBuffer: () => library.slice().buffer } : fetch(address, ...rest);
      if (wasm) WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports).catch(reject) });
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
