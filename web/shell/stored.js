/** What the site has in local storage. */
import { storageKey } from "./storage-key.js";

/** The names of it all. */
export function storedNames() {
  const prefix = storageKey("");
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}
