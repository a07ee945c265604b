// Holds a translation against the English catalogue.
import { FluentResource } from "@fluent/bundle";

/**
 * @typedef {import("./catalogues.mjs").Catalogue} Catalogue
 * @typedef {FluentResource["body"][number]} Message
 * @typedef {NonNullable<Message["value"]>} Pattern
 * @typedef {{blank: string, keys: string[], patterns: Pattern[]}} Choice A selector, and its variants.
 * @typedef {{blanks: Set<string>, parts: Set<string>, choices: Choice[]}} Contents
 * @typedef {Map<string, Message>} Messages
 */

const PLURALS = ["zero", "one", "two", "few", "many", "other"];
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

/**
 * @param {Catalogue} catalogue
 * @returns {Messages}
 */
function messagesOf(catalogue) {
  return new Map(new FluentResource(catalogue.text).body.map((message) => [message.id, message]));
}

/**
 * What some patterns use, also by way of the messages that are parts of them.
 * @param {(Pattern | null)[]} patterns
 * @param {Messages} messages
 */
function contentsOf(patterns, messages) {
  /** @type {Contents} */
  const found = { blanks: new Set(), parts: new Set(), choices: [] };
  /** @param {Pattern | null | undefined} pattern */
  function walk(pattern) {
    for (const piece of Array.isArray(pattern) ? pattern : []) {
      if (typeof piece === "string") continue;
      if (piece.type === "var") {
        found.blanks.add(piece.name);
      } else if (piece.type === "mesg" && !found.parts.has(piece.name)) {
        found.parts.add(piece.name);
        walk(messages.get(piece.name)?.value);
      } else if (piece.type === "select") {
        const blank = piece.selector.type === "var" ? piece.selector.name : "";
        const variants = piece.variants.map((variant) => variant.value);
        found.choices.push({ blank, keys: piece.variants.map((variant) => String(variant.key.value)), patterns: variants });
        walk([piece.selector]);
        variants.forEach(walk);
      }
    }
  }
  patterns.forEach(walk);
  return found;
}

/** @param {Message} message */
const patternsOf = (message) => [message.value, ...Object.values(message.attributes)];

/** @param {Iterable<string>} names */
const listed = (names) => [...new Set(names)].sort().join(", ") || "none";

/** @param {Message} message */
const fieldsOf = (message) => listed([...(message.value === null ? [] : ["a value"]), ...Object.keys(message.attributes).map((name) => `.${name}`)]);

/**
 * The keys that say what is meant, and not how many.
 * @param {Contents} contents
 */
const meaningsOf = (contents) => contents.choices.flatMap(({ blank, keys }) => keys.filter((key) => !PLURALS.includes(key)).map((key) => `[${key}] of $${blank}`));

/**
 * @param {Choice} choice
 * @param {string} code
 * @param {Messages} messages
 */
function* pluralFaults({ blank, keys, patterns }, code, messages) {
  if (!keys.some((key) => key !== "other" && PLURALS.includes(key))) return;
  const rules = new Intl.PluralRules(code);
  const counts = COUNTS.filter((count) => !keys.includes(String(count)));
  const missing = counts.map((count) => rules.select(count)).filter((form) => !keys.includes(form));
  if (missing.length > 0) yield `$${blank} lacks the plural forms: ${listed(missing)}`;
  const likeOne = counts.find((count) => count > 1 && rules.select(count) === "one");
  const shows = (/** @type {string} */ key) => contentsOf([patterns[keys.indexOf(key)]], messages).blanks.has(blank);
  if (likeOne && shows("other") && !shows("one")) yield `[one] also stands for ${likeOne}, so it must show $${blank}`;
}

/**
 * @param {Contents} own
 * @param {Contents} model
 * @param {Set<string>} known Every key of the English catalogue.
 */
function* blankFaults(own, model, known) {
  if (listed(own.blanks) !== listed(model.blanks)) yield `its blanks are ${listed(own.blanks)}, and should be ${listed(model.blanks)}`;
  const meanings = meaningsOf(own);
  for (const key of new Set(meaningsOf(model))) if (!meanings.includes(key)) yield `it lacks ${key}`;
  for (const key of meanings) if (!known.has(key) && !/^\[\d+\]/.test(key)) yield `${key} is never chosen`;
}

/**
 * @param {Catalogue} translation
 * @param {Catalogue} english
 * @returns {string[]} A sentence for each fault.
 */
export function faultsOf(translation, english) {
  const messages = messagesOf(translation);
  const models = messagesOf(english);
  const known = new Set(meaningsOf(contentsOf([...models.values()].flatMap(patternsOf), models)));
  const used = new Set(models.keys());
  const faults = [];
  for (const [id, model] of models) {
    const message = messages.get(id);
    if (!message) {
      faults.push(`${id}: it is missing, or is not well formed`);
      continue;
    }
    const own = contentsOf(patternsOf(message), messages);
    const found = [...blankFaults(own, contentsOf(patternsOf(model), models), known)];
    if (fieldsOf(message) !== fieldsOf(model)) found.push(`it has ${fieldsOf(message)}, and should have ${fieldsOf(model)}`);
    for (const choice of own.choices) found.push(...pluralFaults(choice, translation.code, messages));
    for (const part of own.parts) {
      used.add(part);
      if (!messages.has(part)) found.push(`its part ${part} is missing`);
    }
    faults.push(...found.map((fault) => `${id}: ${fault}`));
  }
  const ids = [...(translation.text.match(/^[\w-]+(?= *=)/gm) ?? [])];
  for (const [place, id] of ids.entries()) {
    if (!used.has(id)) faults.push(`${id}: it is not used`);
    if (ids.indexOf(id) !== place) faults.push(`${id}: it stands twice`);
  }
  for (const line of translation.text.match(/^(?![\w-]+ *=)[^\s}].*/gm) ?? []) faults.push(`"${line}" belongs to no message. Indent it.`);
  return faults;
}
