/** What a client sends: `ROOM|TEXT`. Any text at all is read as one of these. */

/** For one position. A move or creature is given by its name, or by its number from 1 in the request. */
export type Order =
  | {
      readonly kind: "move";
      readonly move: string;
      readonly target: number;
      readonly gimmick: string | undefined;
    }
  | { readonly kind: "switch"; readonly to: string }
  | { readonly kind: "team"; readonly order: readonly number[] }
  | { readonly kind: "pass" | "default" }
  | { readonly kind: "unclear" };

export type ClientCommand =
  | { readonly kind: "sign-in"; readonly name: string; readonly assertion: string }
  /** Null for a random one. */
  | { readonly kind: "team"; readonly team: string | null }
  | { readonly kind: "search"; readonly format: string }
  | { readonly kind: "challenge"; readonly name: string; readonly format: string }
  | { readonly kind: "accept" | "reject"; readonly name: string }
  | { readonly kind: "cancel-search" | "cancel-challenge" | "ignored" }
  /** `request` is the number of the one that it answers, if the client says. */
  | {
      readonly kind: "choose";
      readonly room: string;
      readonly orders: readonly Order[];
      readonly request: number | undefined;
    }
  | { readonly kind: "forfeit" | "undo"; readonly room: string }
  | { readonly kind: "unknown"; readonly word: string };

const IGNORED = [
  "leave",
  "timer",
  "avatar",
  "join",
  "autojoin",
  "noreply",
  "cmd",
  "rejectopenteamsheets",
  "acceptopenteamsheets",
];
const GIMMICKS = ["mega", "terastallize"];
const MOST_ORDERS = 6;
const LONGEST_WORD = 40;

export function readCommand(message: string): ClientCommand {
  const [, room = "", typed, rest = ""] = /^([^|]*)\|\/(\S+) ?(.*)$/s.exec(message) ?? [];
  const word = typed?.toLowerCase();
  const text = rest.trim();
  switch (word) {
    case "trn": {
      // A name may hold commas, and an assertion never does.
      const parts = text.split(",");
      const [name, assertion = ""] =
        parts.length < 3 ? parts.slice(0, 1) : [parts.slice(0, -2).join(","), parts.at(-1)];
      return { kind: "sign-in", name: name ?? "", assertion };
    }
    case "utm":
    case "useteam":
      return { kind: "team", team: text === "null" || text === "" ? null : text };
    case "search":
      return { kind: "search", format: text };
    case "challenge": {
      const comma = text.includes(",") ? text.lastIndexOf(",") : text.length;
      return { kind: "challenge", name: text.slice(0, comma), format: text.slice(comma + 1).trim() };
    }
    case "accept":
    case "reject":
      return { kind: word, name: text };
    case "cancelsearch":
      return { kind: "cancel-search" };
    case "cancelchallenge":
      return { kind: "cancel-challenge" };
    case "choose":
      return choiceIn(room, text);
    case "move":
    case "switch":
    case "team":
      return choiceIn(room, `${word} ${text}`);
    case "forfeit":
    case "undo":
      return { kind: word, room };
    default:
      return word === undefined || IGNORED.includes(word)
        ? { kind: "ignored" }
        : { kind: "unknown", word: word.slice(0, LONGEST_WORD) };
  }
}

function choiceIn(room: string, whole: string): ClientCommand {
  const [text = "", number = ""] = whole.split("|");
  const request = /^\d+$/.test(number) ? Number(number) : undefined;
  const orders = text.startsWith("team ") ? [teamOrderIn(text)] : text.split(",", MOST_ORDERS).map(orderIn);
  return { kind: "choose", room, orders, request };
}

function teamOrderIn(text: string): Order {
  return { kind: "team", order: [...text.replace(/\D/g, "").slice(0, MOST_ORDERS)].map(Number) };
}

function orderIn(text: string): Order {
  const [verb, first = "", ...others] = text.trim().split(/\s+/);
  if (verb === "pass" || verb === "default") return { kind: verb };
  if (verb === "switch") return { kind: verb, to: [first, ...others].join(" ") };
  if (verb !== "move") return { kind: "unclear" };
  const isTarget = (word: string): boolean => /^[+-]?\d$/.test(word);
  const name = others.filter((word) => !isTarget(word) && !GIMMICKS.includes(word));
  const gimmick = others.find((word) => GIMMICKS.includes(word));
  return {
    kind: verb,
    move: [first, ...name].join(" "),
    target: Number(others.find(isTarget) ?? 0),
    gimmick,
  };
}
