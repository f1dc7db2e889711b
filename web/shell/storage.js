/** Local storage that never throws. */
import { narrowJson } from "./json.js";
import { storageKey } from "./storage-key.js";

/** Texts that the browser refused to store; they last as long as the page. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function readText(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * Stores a value as JSON, and tells whether it will outlast the page.
 * @param {string} name @param {unknown} value
 */
export function write(name, value) {
  const text = narrowJson(value);
  try {
    localStorage.setItem(storageKey(name), text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/**
 * Copies a damaged value to NAME.damaged.TIME, where it can still be rescued, and removes it.
 * @param {string} name
 */
export function setAside(name) {
  try {
    localStorage.setItem(storageKey(`${name}.damaged.${Date.now()}`), readText(name) ?? "");
    localStorage.removeItem(storageKey(name));
  } catch {
    // With no room for a copy, it stays where it is.
  }
}

/**
 * The stored value, or null if there is none or it is not JSON.
 * @param {string} name @returns {any}
 */
export function read(name) {
  try {
    return JSON.parse(readText(name) ?? "null");
  } catch {
    setAside(name);
    return null;
  }
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(storageKey(name));
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * Calls back when another tab changes a value, and on a return to a page that slept through such news.
 * @param {string} name @param {(erased: boolean) => void} listener
 */
export function watch(name, listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null || key === storageKey(name)) listener(newValue === null);
  });
  document.addEventListener("visibilitychange", () => document.hidden || listener(false));
}

/** @param {string} name @returns {any} */
export const preference = (name) => read("preferences")?.[name];

/** @param {string} name @param {unknown} value */
export function prefer(name, value) {
  const detail = { version: 1, ...read("preferences"), [name]: value };
  write("preferences", detail);
  dispatchEvent(new CustomEvent("preferences", { detail }));
}
