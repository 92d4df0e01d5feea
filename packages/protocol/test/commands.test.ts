import { advance, decideAt, diceFor, isRefusal, startingHead } from "@turnlog/core";
import { packsOf } from "@turnlog/testing";
import { expect, test } from "vitest";
import { askingAt, choicesFor, readCommand } from "../src/index.ts";

test.each([
  ["|/trn Ash, Jr.,0,token", { kind: "sign-in", name: "Ash, Jr.", assertion: "token" }],
  ["|/trn Ash,0,", { name: "Ash", assertion: "" }],
  ["|/utm Mew||||pound|||||||", { team: "Mew||||pound|||||||" }],
  ["|/challenge Ash, Jr., gen9ou", { name: "Ash, Jr.", format: "gen9ou" }],
  [
    "r|/choose move U-turn terastallize -2, switch Mr. Mime|7",
    {
      room: "r",
      request: 7,
      orders: [{ move: "U-turn", target: -2, gimmick: "terastallize" }, { to: "Mr. Mime" }],
    },
  ],
  ["r|/move 1 +2", { orders: [{ move: "1", target: 2 }] }],
  ["r|/choose team 2, 1", { orders: [{ order: [2, 1] }] }],
  ["r|good game", { kind: "ignored" }],
  ["|/ban", { kind: "unknown", word: "ban" }],
])("reads %s", (text, command) => {
  expect(readCommand(text)).toMatchObject(command);
});

test("any text is read, and gives choices that the game takes or else a reason", () => {
  const { game, pinned } = packsOf("league");
  const random = diceFor("commands").bot(0);
  const play = (head, command) =>
    decideAt(head, command).reduce((at, event) => advance(at, event, () => pinned), head);
  const entrant = (name) => ({ name, team: null });
  const start = play(
    startingHead(game, "1", pinned),
    game.matches.opening({ player: entrant("A"), opponent: entrant("B") }, { format: "doubles" }),
  );
  const PIECES = [
    "move ",
    "move 1",
    "move 2",
    "switch ",
    "switch 3",
    "team ",
    "pass",
    "default",
    ", ",
    ", ",
    " ",
    "|",
    "/",
    "\n",
    " 1",
    " -2",
    "0",
    "9e9",
    " mega",
    "__proto__",
    "\ud800",
    "é",
  ];
  let taken = 0;
  for (let count = 0; count < 4000; count++) {
    const text =
      random.pick(["r|/choose ", "r|/choose ", "|/", "|/trn ", ""]) +
      Array.from({ length: random.int(0, 5) }, () => random.pick(PIECES)).join("");
    const { kind, orders } = readCommand(text);
    const meant = kind === "choose" ? choicesFor(askingAt(start, "player"), orders) : undefined;
    if (meant === undefined || isRefusal(meant)) continue;
    const end = meant.reduce((head, { choice }) => play(head, game.matches.choose("player", choice)), start);
    expect(game.matches.offered(end.state, "player", pinned.content), text).toEqual([]);
    taken++;
  }
  expect(taken).toBeGreaterThan(10);
});
