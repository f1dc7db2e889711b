/** Begins the name of each of the site's caches. Sites may share an origin. */
export const PREFIX = `almanac:${new URL("./", location.href).pathname}:`;
/** The cache that outlasts builds. */
export const DATA = PREFIX + "data";
