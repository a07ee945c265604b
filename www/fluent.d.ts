/** The build copies Fluent's own script here. It defines a global. */
export {};

declare global {
  const FluentBundle: typeof import("../scripts/node_modules/@fluent/bundle/esm/index.js");
}
