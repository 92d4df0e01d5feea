/** Ruby, recognised by its shape. Nothing here runs any. */

/** A symbol or a constant is a `name`. What is no plain value stays as its `code`. */
export type Argument =
  | { readonly kind: "name" | "text" | "code"; readonly text: string }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "list"; readonly items: readonly Argument[] };

export interface Call {
  /** With its receiver, as in `$bag.has?`. */
  readonly name: string;
  readonly args: readonly Argument[];
}

/** Longer than any event's script, and short enough for any pattern to be quick. */
const LONGEST = 20_000;
const DEEPEST = 4;
const TOKEN = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|#[^\n]*|&&|\|\||\s+|[\w$@]+|./gsu;

/** The parts between separators that are in no brackets or quotes. Comments are left out. */
export function split(code: string, isSeparator: (token: string, before: string) => boolean): string[] {
  const parts: string[] = [];
  let [part, depth] = ["", 0];
  for (const [token] of code.slice(0, LONGEST).matchAll(TOKEN)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth = Math.max(0, depth - 1);
    if (depth === 0 && isSeparator(token, part)) {
      parts.push(part);
      part = "";
    } else if (!token.startsWith("#")) part += token;
  }
  return [...parts, part].map((each) => each.trim()).filter(Boolean);
}

export function statementsOf(code: string): string[] {
  const endsLine = (token: string, before: string): boolean =>
    token.includes("\n") && token.trim() === "" && !/[,=+.]$/.test(before.trimEnd());
  return split(code, (token, before) => token === ";" || endsLine(token, before)).map((statement) =>
    statement.replace(/^Kernel\./, ""),
  );
}

export function callOf(code: string, depth = 0): Call | undefined {
  const [, name, brackets = ""] = /^(?:Kernel\.)?([$@\w.:]+[?!]?) ?(\(.*\))?$/s.exec(code.trim()) ?? [];
  // `a(1) + b(2)` has the same ends as one call.
  const isOneCall = split(`${brackets};`, (token) => token === ")").length <= 2;
  return name === undefined || !isOneCall ? undefined : { name, args: argumentsIn(brackets, depth) };
}

function argumentsIn(brackets: string, depth: number): Argument[] {
  return depth > DEEPEST
    ? []
    : split(brackets.slice(1, -1), (token) => token === ",").map((each) => argumentOf(each, depth + 1));
}

function argumentOf(code: string, depth: number): Argument {
  if (/^-?\d{1,9}$/.test(code)) return { kind: "number", value: Number(code) };
  const [, name] = /^(?::|PB\w+::)(\w+)$/.exec(code) ?? [];
  if (name !== undefined) return { kind: "name", text: name };
  if (/^(["']).*\1$/s.test(code))
    return { kind: "text", text: code.slice(1, -1).replace(/\\(["'\\])|\s*\n/g, (_, kept = " ") => kept) };
  if (code.startsWith("[") && code.endsWith("]")) return { kind: "list", items: argumentsIn(code, depth) };
  const call = code.startsWith("_I") ? callOf(code, depth) : undefined;
  return call?.args[0] ?? { kind: "code", text: code };
}

export function textIn(argument: Argument | undefined): string | undefined {
  return argument?.kind === "name" || argument?.kind === "text" ? argument.text : undefined;
}

export function numberIn(argument: Argument | undefined): number | undefined {
  return argument?.kind === "number" ? argument.value : undefined;
}

export function isTrue(argument: Argument | undefined): boolean {
  return argument?.kind === "code" && argument.text === "true";
}

/** The number of the game's variable that this code reads, if that is all that it does. */
export function variableIn(code: string): number | undefined {
  const [, number] = /^(?:pbGet\(|\$game_variables\[)(\d{1,4})[)\]]$/.exec(code) ?? [];
  return number === undefined ? undefined : Number(number);
}
