import fc from "fast-check";

const AWKWARD = [
  ...'[]=,#"\\\n\r\t\0\u001b\u0085\u2028\ufeff:&*!|>%@`{}-_ ',
  ...[
    "",
    "0",
    "-1",
    "1e9",
    "9".repeat(400),
    "null",
    "~",
    "<<",
    "---",
    "__proto__",
    "İ",
    "e\u0301",
    "🦎".repeat(70),
  ],
  ...[
    "NEWT",
    "newt",
    "EFT",
    "FIRE",
    "BONK",
    "STRUGGLE",
    "Level",
    "\n[NEWT]\n",
    "\nEvolution = NEWT,Level,1\n",
  ],
];

const edit = fc.tuple(
  fc.noBias(fc.nat(9999)),
  fc.nat(2),
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
    fc.string({ unit: "binary", maxLength: 8 }),
  ),
);

/** Edits whole words and marks, since those are what the reader tells apart. */
export const damaged = (...texts) =>
  fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 12 })).map(([text, edits]) => {
    const tokens = text.match(/\w+|\W/g);
    for (const [at, removed, inserted] of edits) tokens.splice(at % tokens.length, removed, inserted);
    return tokens.join("");
  });
