// Reads the lists that ship, which are clean UTF-8 with one record a line.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function read(path) {
  return readFileSync(new URL(`../../content/${path}`, import.meta.url), "utf8");
}

export function words(folder) {
  return read(`${folder}/2026-01-01.txt`).trimEnd().split("\n");
}

export function questions(game) {
  return records(`${game}/questions`);
}

export function records(folder) {
  const [header, ...rows] = read(`${folder}/2026-01-01.csv`).trimEnd().split("\n").map(cells);
  return rows.map((row) => {
    assert.equal(row.length, header.length, row.join());
    return Object.fromEntries(header.map((name, column) => [name, row[column]]));
  });
}

function cells(line) {
  return [...`${line},`.matchAll(/(?:"([^"]*)"|([^,]*)),/g)].map((match) => match[1] ?? match[2]);
}

/** Those of the space-separated `candidates` that are in `list`. */
export function found(list, candidates) {
  return candidates.split(" ").filter((word) => list.includes(word));
}

/** Those of the space-separated `candidates` that are not in `list`. */
export function missing(list, candidates) {
  return candidates.split(" ").filter((word) => !list.includes(word));
}

export function duplicates(list) {
  return list.toSorted().filter((item, index, sorted) => item === sorted[index - 1]);
}
