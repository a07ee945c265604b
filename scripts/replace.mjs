/**
 * Like `String.replace`, but it fails the build if nothing matches, and `$` means nothing in the replacement.
 * @param {string} text
 * @param {string | RegExp} pattern
 * @param {string} replacement
 */
export function mustReplace(text, pattern, replacement) {
  const isThere = typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0;
  if (!isThere) throw new Error(`The build looked for ${pattern} in the file that begins: ${text.slice(0, 80)}`);
  return text.replace(pattern, () => replacement);
}
