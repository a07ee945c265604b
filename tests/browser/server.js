// A plain static server, which serves a folder under a sub-path as a host would.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";

import { integrityOf } from "../../scripts/integrity.mjs";

export const DIST = process.env.FOURFALL_DIST ?? path.join(import.meta.dirname, "../../dist");
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm",
  ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".webmanifest": "application/manifest+json",
  ".txt": "text/plain",
};
const PIECE_BYTES = 3000;
const TIMER_SLACK_MILLIS = 20;

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Copies the site into `folder` as another release, whose build is called "build-next". */
export function nextRelease(folder) {
  const old = fs.readdirSync(DIST).find((name) => name.startsWith("build-"));
  const read = (file) => fs.readFileSync(path.join(DIST, file), "utf8");
  fs.cpSync(DIST, folder, { recursive: true });
  fs.renameSync(path.join(folder, old), path.join(folder, "build-next"));
  const page = read("index.html").replaceAll(old, "build-next");
  for (const file of ["index.html", "build-next/page.txt"]) fs.writeFileSync(path.join(folder, file), page);
  const script = read("service-worker.js").replaceAll(old, "build-next").replace(integrityOf(read("index.html")), integrityOf(page));
  fs.writeFileSync(path.join(folder, "service-worker.js"), script);
  return folder;
}

const firstHalf = (body) => body.subarray(0, body.length >> 1);

/** Bad answers with status 200, as a host gives them in mid-upload. */
export const FAULTS = {
  html: (body, response) => response.setHeader("content-type", "text/html").end("<!doctype html><title>One moment</title>"),
  cut: (body, response) => response.end(firstHalf(body)),
  stall: (body, response) => response.write(firstHalf(body)),
};

/** A common host, behind a connection that all requests share. Chromium's own throttle misses what workers download. */
export class SlowLine {
  #freeAt = 0;
  #compressed = new Map();

  constructor({ bitsPerSecond, latencyMillis }) {
    Object.assign(this, { bitsPerSecond, latencyMillis });
  }

  roundTrip() {
    return sleep(this.latencyMillis);
  }

  async send(file, body, response) {
    // As GitHub Pages does. Like most hosts, it compresses only the kinds of file that it knows.
    response.setHeader("cache-control", "max-age=600");
    if (path.extname(file) in TYPES) {
      if (!this.#compressed.has(file)) this.#compressed.set(file, zlib.gzipSync(body));
      body = this.#compressed.get(file);
      response.setHeader("content-encoding", "gzip");
    }
    for (let start = 0; start < body.length && !response.destroyed; start += PIECE_BYTES) {
      const piece = body.subarray(start, start + PIECE_BYTES);
      // A timer that rings a little late must not leave the line idle.
      const begins = Math.max(this.#freeAt, performance.now() - (start > 0 ? TIMER_SLACK_MILLIS : 0));
      this.#freeAt = begins + (piece.length * 8000) / this.bitsPerSecond;
      await sleep(Math.max(this.#freeAt - performance.now(), 0));
      response.write(piece);
    }
    response.end();
  }
}

/**
 * `site.folder` can be changed to release another build, `site.fails` to break some files, and `site.habit` for a host's ways.
 * `site.fault` may return a function that answers in the host's place, such as one of FAULTS. `site.headers` go with every file.
 * An answer waits for what `site.delay` returns. `site.line` is a `SlowLine`, or none.
 * `site.relays` stands in for the build's own list, so that no test reaches a public relay.
 */
export async function serve() {
  const site = {
    folder: DIST, prefix: "/games/fourfall/", fails: () => false, fault: () => {}, headers: {},
    delay: () => {}, line: null, habit: "", relays: ["ws://127.0.0.1:1"],
  };
  const server = http.createServer(async (request, response) => {
    const name = request.url.replace(/\?.*/, "").replace(/\/+/g, "/");
    const within = name.slice(site.prefix.length);
    await site.delay(name);
    await site.line?.roundTrip();
    if (site.habit === "redirects to index.html" && within === "") return response.writeHead(302, { location: "index.html" }).end();
    if (site.habit === "redirects from index.html" && within === "index.html") return response.writeHead(308, { location: "./" }).end();
    const isRefused = !name.startsWith(site.prefix) || site.fails(name) || (site.habit === "has no directory index" && within === "");
    const file = path.join(site.folder, within || "index.html");
    if (isRefused || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    const body = within === "relays.txt" ? site.relays.join("\n") : fs.readFileSync(file);
    response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
    for (const [header, value] of Object.entries(site.headers)) response.setHeader(header, value);
    const fault = site.fault(within || "index.html");
    if (fault) return fault(Buffer.from(body), response);
    if (site.line) return site.line.send(file, body, response);
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${site.prefix}`;
  site.stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return site;
}
