/**
 * Runs joined modules. Several files may carry the same module, and it still runs once, after those that it imports.
 * Browsers are not left to do this: they never forget a failed import, and WebKit runs a module early if one that it
 * imports is waiting at its top level for another importer.
 *
 * The modules that a file carries can see these exports, which therefore have names that no global has.
 */

/**
 * @typedef {object} Module
 * @property {string} url
 * @property {string[]} imports their addresses
 * @property {object} exports
 * @property {(self: object, ...imported: object[]) => Promise<void> | undefined} [body] none if the browser ran it
 * @property {boolean} [started]
 * @property {Promise<unknown>} [running] while it, or one that it imports, waits at its top level
 */

/** Milliseconds before a file that didn't arrive is asked for again. */
const PAUSE = 300;

/** @type {Map<string, Module>} */
const modules = new Map();
/** The files on their way. @type {Map<string, Promise<void>>} */
const arriving = new Map();
/** @type {Map<string, number>} */
const failures = new Map();

/** @param {string} path from the assets' folder */
const urlOf = (path) => new URL("../" + path, import.meta.url).href;

/** @param {string} url */
const moduleAt = (url) => /** @type {Module} */ (modules.get(url));

/** @param {string} url */
async function importFile(url) {
  const failed = failures.get(url) ?? 0;
  try {
    // A fragment makes it a new module to the browser, and the same file to every cache.
    const exports = await import(failed ? `${url}#${failed}` : url);
    if (!modules.has(url)) modules.set(url, { url, imports: [], exports });
  } catch (error) {
    failures.set(url, failed + 1);
    throw error;
  }
}

/** @param {string} url */
async function importTwice(url) {
  try {
    await importFile(url);
  } catch (error) {
    // It arrived, and failed as it ran.
    if (modules.has(url)) throw error;
    await new Promise((done) => setTimeout(done, PAUSE));
    await importFile(url);
  } finally {
    arriving.delete(url);
  }
}

/** Fetches whatever a module needs that no file has carried. @param {string} url @param {Set<string>} seen */
async function gather(url, seen) {
  if (seen.has(url)) return;
  seen.add(url);
  if (!modules.has(url)) {
    if (!arriving.has(url)) arriving.set(url, importTwice(url));
    await arriving.get(url);
  }
  const { started, imports } = moduleAt(url);
  if (!started) await Promise.all(imports.map((each) => gather(each, seen)));
}

/** What a module has in place of `import.meta`, `import()` and `export`. @param {Module} module */
const selfOf = ({ url, exports }) => ({
  url,
  /** @param {string} path */
  resolve: (path) => new URL(path, url).href,
  /** @param {string} path */
  import: (path) => (/^\.{0,2}\//.test(path) ? load(new URL(path, url).href) : import(path)),
  /** @param {Record<string, () => unknown>} getters */
  export(getters) {
    for (const [name, get] of Object.entries(getters))
      Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
  },
});

/**
 * Runs a module unless that has begun. One that fails is run again for its next importer.
 * @param {Module} module @returns {Module["running"]}
 */
function run(module) {
  if (module.started) return module.running;
  module.started = true;
  const imported = module.imports.map(moduleAt);
  const runBody = () => module.body?.(selfOf(module), ...imported.map(({ exports }) => exports));
  /** @param {unknown} error */
  const fail = (error) => {
    module.started = module.running = undefined;
    throw error;
  };
  try {
    const awaited = imported.map(run).filter(Boolean);
    const running = awaited.length ? Promise.all(awaited).then(runBody) : runBody();
    module.running = running?.then(() => (module.running = undefined), fail);
  } catch (error) {
    fail(error);
  }
  return module.running;
}

/** @param {string} url */
async function load(url) {
  await gather(url, new Set());
  await run(moduleAt(url));
  return moduleAt(url).exports;
}

/**
 * @param {string} path @param {string[]} imports @param {Module["body"]} body
 * @param {object} [exports] of a module that the browser has run
 */
export function $define(path, imports, body, exports = {}) {
  const url = urlOf(path);
  if (!modules.has(url)) modules.set(url, { url, imports: imports.map(urlOf), exports, body });
}

/** A module's exports, once it has run. @param {string} path */
export const $load = (path) => load(urlOf(path));

/** The same at once, as a service worker needs it, for a module that has nothing to wait for. @param {string} path */
export function $run(path) {
  const module = moduleAt(urlOf(path));
  run(module);
  return module.exports;
}
