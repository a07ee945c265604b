// A plain static server, which serves a folder under a sub-path as a host would.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import zlib from "node:zlib";

export const DIST = process.env.FOURFALL_DIST ?? path.join(import.meta.dirname, "../../dist");
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm",
  ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".webmanifest": "application/manifest+json",
  ".txt": "text/plain",
};

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/**
 * `site.folder` can be changed to release another build, `site.fails` to break some files, and `site.habit` for a host's ways.
 * `site.relays` stands in for the build's own list, so that no test reaches a public relay.
 */
export async function serve() {
  const site = { folder: DIST, prefix: "/games/fourfall/", fails: () => false, habit: "", relays: ["ws://127.0.0.1:1"] };
  const server = http.createServer((request, response) => {
    const name = request.url.replace(/\?.*/, "").replace(/\/+/g, "/");
    const within = name.slice(site.prefix.length);
    if (site.habit === "redirects to index.html" && within === "") return response.writeHead(302, { location: "index.html" }).end();
    if (site.habit === "redirects from index.html" && within === "index.html") return response.writeHead(308, { location: "./" }).end();
    const isRefused = !name.startsWith(site.prefix) || site.fails(name) || (site.habit === "has no directory index" && within === "");
    const file = path.join(site.folder, within || "index.html");
    if (isRefused || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    const body = within === "relays.txt" ? site.relays.join("\n") : fs.readFileSync(file);
    response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
    if (site.habit === "compresses") return response.setHeader("content-encoding", "gzip").end(zlib.gzipSync(body));
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${site.prefix}`;
  site.stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return site;
}
