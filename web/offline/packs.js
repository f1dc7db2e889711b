/** Saving many assets from one request. `generator/src/theme/bundle/pack.rs` writes the packs. */
import { ASSETS, own, save } from "./caches.js";

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml", json: "application/json" };
const TIME_LIMIT = 120000;

/** @param {string} path from the assets' folder */
export const assetUrl = (path) => new URL(path.replace(/[%?#]/g, encodeURIComponent), ASSETS).href;

/** @param {string} path */
export const isPack = (path) => /^joined\/.*\.json$/.test(path);

/** The paths of the packs that games of these kinds need. @param {string[]} kinds */
export const packsFor = (kinds) => [
  "joined/common.json",
  ...kinds.map((kind) => `joined/kinds/${kind}.json`),
];

/** Saves each file of a pack, unless that has been done. @param {string} path */
export async function unpack(path) {
  const done = assetUrl(path) + "?unpacked";
  if (await own(done)) return;
  const response = await fetch(assetUrl(path), { priority: "low", signal: AbortSignal.timeout(TIME_LIMIT) });
  /** @type {{pieces: string[], files: Record<string, number[]>}} */
  const { pieces, files } = await response.json();
  const saving = Object.entries(files).map(([file, numbers]) => {
    const headers = new Headers(response.headers);
    headers.set("content-type", TYPES[file.replace(/.*\./, "")] + "; charset=utf-8");
    return save(assetUrl(file), new Response(null, { headers }), new Blob(numbers.map((at) => pieces[at])));
  });
  await Promise.all(saving);
  await save(done, new Response(), new Blob());
}
