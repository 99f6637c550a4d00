// A static host on loopback, which a test can redeploy, break or switch off.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/games/longhouse/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A built site: contents by relative URL. */
export function readBuild(folder = DIST) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name))]));
}

/** The same site as a later build would leave it: every hashed name differs, and the old ones are gone. */
export function nextBuild(build) {
  const rehash = (text) => text.replace(/\b(page-|worker-|later-|content="|RELEASE = ")([0-9a-f]{12,16})/g, "$1$2f");
  const namesOtherFiles = (name) => name === "index.html" || name === "service-worker.js";
  return new Map(
    [...build].map(([name, body]) => [rehash(name), namesOtherFiles(name) ? Buffer.from(rehash(String(body))) : body]),
  );
}

export async function startHost(build, { gzip = false } = {}) {
  const files = new Map();
  const host = {
    /** While true, every connection is dropped. */
    down: false,
    /** A pattern of paths to answer with 404. */
    missing: null,
    /** Turns a path and its file into what is sent instead. `null` drops the connection, and `undefined` leaves it hanging. */
    tamper: (path, body) => body,
    /** By default, only the service worker can make the site work offline. */
    cacheControl: "no-store",
    /** The path and size of each file sent. */
    sent: [],
    deploy(site, path = SUB_PATH) {
      for (const old of files.keys()) if (old.startsWith(path)) files.delete(old);
      for (const [name, body] of site) files.set(path + name, gzip ? gzipSync(body) : body);
      return host.origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer((request, response) => {
    if (host.down) return request.socket.destroy();
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    if (host.missing?.test(path) || !files.has(path)) return response.writeHead(404).end();
    const body = host.tamper(path, files.get(path));
    if (body === null) return request.socket.destroy();
    if (body === undefined) return;
    host.sent.push({ path, bytes: body.length });
    response.writeHead(200, {
      "Cache-Control": host.cacheControl,
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ...(gzip && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.deploy(build);
  return host;
}
