/** The secret by which the function knows a player. Free of DOM. */

/** @param {unknown} text @returns {text is string} */
export const isKey = (text) => typeof text === "string" && /^[0-9a-f]{32,64}$/i.test(text);

export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
