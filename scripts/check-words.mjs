// Lists what is wrong with each catalogue, or with those whose tags are given.
import { readCatalogues } from "./catalogues.mjs";
import { faultsOf } from "./compare-words.mjs";

const catalogues = readCatalogues();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : catalogues.map((catalogue) => catalogue.code);
for (const code of wanted) {
  const catalogue = catalogues.find((other) => other.code === code);
  const faults = catalogue ? faultsOf(catalogue, catalogues[0]) : ["There is no such file."];
  for (const fault of faults) console.error(`${code}.ftl: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
