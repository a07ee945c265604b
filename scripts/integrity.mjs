import { createHash } from "node:crypto";

/**
 * A hash as browsers take it, in a security policy or as a file's integrity.
 * @param {string | Buffer} contents
 */
export const integrityOf = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;
