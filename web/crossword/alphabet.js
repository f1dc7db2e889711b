/** The letters that a puzzle takes. */
/** @import { Puzzle } from "./types.js" */
import { graphemes } from "../shell/graphemes.js";
import { site } from "../shell/site.js";

const QWERTY = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => [...row]);
/** As many keys as fit with ease across a small phone. */
const KEYS_IN_A_ROW = 11;
/** Delete has the room of one and a half. */
const ROOM_FOR_DELETE = 2;

/** Offered whole, since the letters that a grid lacks are a clue to it. */
const SETS = [
  "0123456789",
  "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
].map((set) => [...set]);

/** Letters that a grid writes in another way. @type {Record<string, string | undefined>} */
const WRITTEN = { Œ: "OE", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };

/** @param {Puzzle} puzzle */
export function alphabetOf({ alphabet }) {
  if (!alphabet) return QWERTY.flat();
  const sets = SETS.filter((set) => set.some((letter) => alphabet.includes(letter)));
  return [...new Set([...alphabet, ...sets.flat()])].sort(new Intl.Collator(site.language).compare);
}

/** @param {string[]} letters */
function evenRows(letters, spare = 0) {
  const places = letters.length + spare;
  const width = Math.ceil(places / Math.ceil(places / KEYS_IN_A_ROW));
  return letters.flatMap((_, index) => (index % width ? [] : [letters.slice(index, index + width)]));
}

/** QWERTY, under any further letters, or else the alphabet in its order. @param {string[]} alphabet */
export function keyRows(alphabet) {
  const latin = QWERTY.flat();
  if (!latin.every((letter) => alphabet.includes(letter))) return evenRows(alphabet, ROOM_FOR_DELETE);
  return [...evenRows(alphabet.filter((letter) => !latin.includes(letter))), ...QWERTY];
}

/**
 * What a text types: capitals, without any accent that the alphabet lacks.
 * @param {string} text @param {string[]} alphabet
 */
export const lettersOf = (text, alphabet) =>
  graphemes(text.normalize()).flatMap((typed) => {
    const capital = typed.toUpperCase();
    // The language decides the capital of a Turkish i.
    const whole =
      [typed.toLocaleUpperCase(site.language), capital].find((letter) => alphabet.includes(letter)) ??
      alphabet.find((letter) => letter.toLowerCase() === typed);
    return (
      whole ??
      [...(WRITTEN[capital] ?? capital.normalize("NFD"))].filter((letter) => alphabet.includes(letter))
    );
  });
