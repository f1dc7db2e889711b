/**
 * The name of a shortcut's key, in small letters. On a keyboard of another script, a letter's key is the one in its place.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export const shortcutOf = ({ key, code }) => (key > "\u024f" ? code.replace("Key", "") : key).toLowerCase();
