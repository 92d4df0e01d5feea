import fc from "fast-check";

export const fragment = fc.oneof(
  fc.constantFrom(
    ...":-#&*!|>'\"%@`?,[]{}\t\n \\~",
    ": ",
    "- ",
    "\n  ",
    "\n---\n",
    "\n...\n",
    "\ufeff",
    "\u0085",
  ),
  fc.constantFrom(
    "null",
    "Null",
    "&a ",
    "*a",
    "<<: ",
    "!!set ",
    "!!binary ",
    "[]",
    "{}",
    "-1",
    "1e999",
    "0",
    "__proto__",
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
export const edits = fc.array(fc.tuple(fc.nat(100_000), fc.nat(12), fragment), {
  minLength: 1,
  maxLength: 4,
});

export function damage(text, [at, length, insert]) {
  return text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
}
