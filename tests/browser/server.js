// A plain static server, which serves a folder under a sub-path as a host would.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

export const DIST = process.env.FOURFALL_DIST ?? path.join(import.meta.dirname, "../../dist");
const PREFIX = "/games/fourfall/";
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm",
  ".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
};

/** `site.folder` can be changed to release another build, and `site.fails` to break some files. */
export async function serve() {
  const site = { folder: DIST, fails: () => false };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname;
    const file = path.join(site.folder, name.slice(PREFIX.length) || "index.html");
    if (!name.startsWith(PREFIX) || site.fails(name) || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      return response.writeHead(404).end();
    }
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(fs.readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return site;
}
