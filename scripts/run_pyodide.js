// Runs a Python script in Pyodide, with folders of this computer in reach.
// Usage: node run_pyodide.js SCRIPT NAME=FOLDER...   Each folder appears as /NAME.
// If STDLIB is set, it names an archive to use in place of the standard library.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...folders] = process.argv.slice(2);
// Bytecode is much smaller without the columns that a traceback would underline.
const pyodide = await loadPyodide({ stdLibURL: process.env.STDLIB, env: { PYTHONNODEBUGRANGES: "1" } });
for (const folder of folders) {
  const at = folder.indexOf("=");
  pyodide.mountNodeFS(`/${folder.slice(0, at)}`, folder.slice(at + 1));
}
await pyodide.runPythonAsync(readFileSync(script, "utf8")).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
