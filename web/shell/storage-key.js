import { site } from "./site.js";

/** Under the site's own path, since sites may share an origin. theme.js can't import, and spells it too. @param {string} name */
export const storageKey = (name) => `almanac:${site.path}:${name}`;
