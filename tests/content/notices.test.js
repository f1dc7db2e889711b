import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./lists.js";

test("Word's and Mini's notices have SCOWL's own, from its first copyright to its last", () => {
  const notices = [read("word/NOTICE.md"), read("mini/NOTICE.md")];
  for (const part of [
    "Copyright 2000-2018 by Kevin Atkinson",
    "WordNet 1.6 Copyright 1997 by Princeton University",
    "Copyright (c) J Ross Beresford 1993-1999",
    "Copyright 2016 by Benjamin Titze",
    "Copyright 1993, Geoff Kuenning",
    "SUCH DAMAGE.",
  ]) {
    for (const notice of notices) assert.ok(notice.includes(part), part);
  }
});

test("each derived list has a notice with its licences and changes", () => {
  for (const game of ["word", "palavra", "gender", "verbs", "mini"]) {
    const notice = read(`${game}/NOTICE.md`);
    assert.match(notice, /wordfreq.*CC BY-SA 4\.0.*SUBTLEX/);
    assert.match(notice, /What was changed.*model-labelled/);
    if (!["word", "mini"].includes(game)) assert.match(notice, /Natura.*Mozilla Public License 1\.1/);
  }
});
