// Starts the program that the worker is named after, and says so if it cannot: the page would otherwise wait in vain.
import { compileProgram, downloadFile, keepFile } from "./files.js";
import startSolver from "./solver.js";
import startWorker from "./worker.js";

/** Well within the time for which the page lets a worker be silent. */
const REPORT_MILLIS = 5000;

/**
 * For the program's books and networks.
 * @param {string} address
 */
async function downloadAndKeep(address) {
  const file = await downloadFile(address);
  keepFile(address, file);
  return file.arrayBuffer();
}

async function load() {
  const reports = setInterval(() => postMessage("Loading"), REPORT_MILLIS);
  const program = await compileProgram(`${self.name}_bg.wasm`).finally(() => clearInterval(reports));
  const start = self.name === "solver" ? startSolver : startWorker;
  await start({ module_or_path: program });
}

Object.assign(self, { downloadAndKeep });
// The page takes a message that it cannot read for a breakdown, and an error for a failure to load.
addEventListener("unhandledrejection", () => postMessage(null));
load().catch((error) => reportError(error));
