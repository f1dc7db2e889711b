// The built-in translations, of the site and of the studio, against the English.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const SITE = new URL("../../templates/strings/", import.meta.url);
const STUDIO = new URL("../../studio/strings/", import.meta.url);

/** Each key's texts: one, or the forms of a plural, or a list's items. A string is one line of its file. */
function siteStrings(language) {
  const entries = readdirSync(new URL(language, SITE)).flatMap((file) => {
    const lines = readFileSync(new URL(`${language}/${file}`, SITE), "utf8").matchAll(/^(\w+) = (.*)/gm);
    return [...lines].map(([, key, value]) => {
      const texts = value.match(/"(\\.|[^"])*"/g) ?? [value];
      return [`${file} ${key}`, { texts, items: value.startsWith("[") && texts.length }];
    });
  });
  return new Map(entries);
}

async function studioStrings(language) {
  const strings = Object.entries((await import(new URL(`${language}.js`, STUDIO))).default);
  return new Map(
    strings.map(([key, text]) => [key, { texts: text.other ? [text.one, text.other] : [text] }]),
  );
}

/** What a translation must keep of each string. Only a singular may spell its count out. */
function outline(strings) {
  const blanksOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  const outlines = [...strings].map(([key, { texts, items }]) => {
    const inEveryForm = blanksOf(texts.at(-1)).filter(
      (blank) => blank === "{count}" || texts.every((text) => text.includes(blank)),
    );
    return [key, { blanks: blanksOf(texts.join()), inEveryForm, items }];
  });
  return Object.fromEntries(outlines);
}

const languages = readdirSync(SITE).sort();

test("the site and the studio have the same languages", () => {
  assert.deepEqual(languages, ["de", "en", "es", "fr", "pt-BR", "pt-PT"]);
  assert.deepEqual(
    readdirSync(STUDIO).sort(),
    languages.map((language) => `${language}.js`),
  );
});

for (const language of languages.filter((language) => language !== "en")) {
  test(`${language} has every string, with the same placeholders`, async () => {
    for (const read of [siteStrings, studioStrings])
      assert.deepEqual(outline(await read(language)), outline(await read("en")));
  });
}

test("no time of day follows a plural article, which would be wrong at one o'clock", () => {
  for (const language of ["es", "pt-BR", "pt-PT"]) {
    const texts = [...siteStrings(language).values()].flatMap(({ texts }) => texts);
    const wrong = texts.filter((text) => /[ "](las|as|às|das) \{time\}/.test(text));
    assert.deepEqual(wrong, [], language);
  }
});
