// The first script of a previewed page. It makes that page's day today, and keeps the game apart from the editor's own.
// It works on the browser and not on the shell, so that it holds for a site with its own copies of the shell's modules.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = document.documentElement.dataset;

  // No service worker, no boards, and no offer to bring a record over.
  page.plugins = "";

  const RealDate = Date;
  const shift = new RealDate(script.dataset.date + "T12:00").getTime() - RealDate.now();
  const now = () => RealDate.now() + shift;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, values, made) => Reflect.construct(target, values.length ? values : [now()], made),
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
  });

  /** Its own keys are the stored ones, as a real storage's are. @type {Storage} */
  const memory = Object.create({
    getItem: (/** @type {string} */ key) => (Object.hasOwn(memory, key) ? memory[key] : null),
    setItem: (/** @type {string} */ key, /** @type {unknown} */ value) => void (memory[key] = String(value)),
    removeItem: (/** @type {string} */ key) => void delete memory[key],
  });
  /** @param {string} path @param {string} base */
  const preferencesAt = (path, base) => `almanac:${new URL(path, base).pathname}:preferences`;
  try {
    const chosen = localStorage.getItem(preferencesAt("../", script.src));
    if (chosen) memory.setItem(preferencesAt(page.root ?? "./", location.href), chosen);
  } catch {
    // Where storage is blocked, the studio has no theme of its own to pass on.
  }
  Object.defineProperty(window, "localStorage", { value: memory });
}
