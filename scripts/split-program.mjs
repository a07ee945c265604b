// Cuts the page's program in two, in WebAssembly's text form. The second part has the code that is reached only through
// `later` (src/app/later.rs). It shares the first part's memory, and fills a table through which `later` then calls it.

const BORDER = /^\$"?fourfall::app::later::later/;
const NAME = /\$(?:"[^"]*"|[^\s()]+)/;
const CALLED = new RegExp(`\\((?:call|return_call|ref\\.func) (${NAME.source})`, "g");

/** @param {string} form */
const nameOf = (form) => NAME.exec(form)?.[0] ?? "";
/** @param {string} form */
const kindOf = (form) => /^ \((\w+)/.exec(form)?.[1];
/** @param {string} form */
const calledBy = (form) => [...form.matchAll(CALLED)].map((call) => call[1]);
/** @param {string} form A function, or its import. */
const signatureOf = (form) => (form.split("\n")[0].match(/\((?:param|result) [^()]*\)/g) ?? []).map((part) => part.replace(/\$\S+ /, ""));

/**
 * The functions that can run without passing the border.
 * @param {string[]} forms
 * @param {Map<string, string>} functions
 */
function firstFunctions(forms, functions) {
  const entries = forms.filter((form) => ["export", "elem", "start"].includes(kindOf(form) ?? ""));
  const found = new Set(entries.flatMap((form) => form.match(new RegExp(NAME, "g")) ?? []));
  for (const name of found) {
    if (BORDER.test(name)) continue;
    for (const called of calledBy(functions.get(name) ?? "")) found.add(called);
  }
  return found;
}

/**
 * Takes the place of the function `form`, and passes its arguments on to entry `index` of the table.
 * @param {string} form
 * @param {number} index
 */
function forwarder(form, index) {
  const signature = signatureOf(form);
  const values = signature.filter((part) => part.startsWith("(param")).map((_, number) => `(local.get ${number})`);
  return `(func ${nameOf(form)} ${signature.join(" ")} (call_indirect $later ${signature.join(" ")} ${values.join(" ")} (i32.const ${index})))`;
}

/**
 * @param {string} text What wasm-dis prints of a program that has its functions' names.
 * @returns {[string, string]} The two programs. The second imports the first's exports as the module "a".
 */
export function splitProgram(text) {
  const forms = text.slice(0, text.lastIndexOf(")")).split(/^(?= \()/m).slice(1);
  const functions = new Map(forms.filter((form) => kindOf(form) === "func").map((form) => [nameOf(form), form]));
  const first = firstFunctions(forms, functions);
  const borders = [...functions.keys()].filter((name) => BORDER.test(name) && first.has(name));
  if (borders.length === 0) throw new Error("The program has no function called later.");
  const isMoved = (/** @type {string} */ name) => functions.has(name) && (!first.has(name) || borders.includes(name));
  const moved = [...functions].filter(([name]) => isMoved(name)).map(([, form]) => form);
  const table = `(table $later ${borders.length} funcref)`;

  const needed = new Set(moved.flatMap(calledBy).filter((name) => !isMoved(name)));
  const shared = [];
  for (const form of forms) {
    const kind = kindOf(form);
    const declared = kind === "import" ? form.slice(form.indexOf("(func")) : form;
    if (kind === "memory" || kind === "table") shared.push(form.trim());
    else if (kind === "global") shared.push(form.trim().replace(/ \(\w+\.const [^()]*\)/, ""));
    else if ((kind === "func" || kind === "import") && needed.has(nameOf(declared))) shared.push(`(func ${nameOf(declared)} ${signatureOf(declared).join(" ")})`);
  }
  // Last, since a call that names no table means the first.
  shared.push(table);
  const exports = shared.map((item, index) => `(export "${index}" (${kindOf(` ${item}`)} ${nameOf(item)}))`);
  const imports = shared.map((item, index) => `(import "a" "${index}" ${item})`);

  const staying = forms.filter((form) => kindOf(form) !== "func" || !isMoved(nameOf(form)));
  const forwarders = borders.map((name, index) => forwarder(functions.get(name) ?? "", index));
  const types = forms.filter((form) => kindOf(form) === "type");
  const filling = `(elem (table $later) (i32.const 0) func ${borders.join(" ")})`;
  return [
    ["(module", ...staying, table, ...forwarders, ...exports, ")"].join("\n"),
    ["(module", ...types, ...imports, filling, ...moved, ")"].join("\n"),
  ];
}
