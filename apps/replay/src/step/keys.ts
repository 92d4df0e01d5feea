import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import { CAN_SUSPEND, type Streams } from "@turnlog/terminal";

export type Navigation =
  | "forward"
  | "back"
  | "next battle"
  | "previous battle"
  | "start"
  | "end"
  | "scroll down"
  | "scroll up"
  | "suspend"
  | "quit";

export const KEY_HELP = "←/→ step  p/n battle  Home/End  q quit";

const BY_KEY = new Map<string | undefined, Navigation>([
  ["right", "forward"],
  ["space", "forward"],
  ["return", "forward"],
  ["enter", "forward"],
  ["l", "forward"],
  ["left", "back"],
  ["backspace", "back"],
  ["b", "back"],
  ["h", "back"],
  ["n", "next battle"],
  ["pagedown", "next battle"],
  ["p", "previous battle"],
  ["pageup", "previous battle"],
  ["home", "start"],
  ["end", "end"],
  ["down", "scroll down"],
  ["j", "scroll down"],
  ["up", "scroll up"],
  ["k", "scroll up"],
  ["q", "quit"],
  ["escape", "quit"],
]);

function navigationFor({ name, ctrl, shift }: Key): Navigation | undefined {
  if (ctrl && name === "z") return CAN_SUSPEND ? "suspend" : undefined;
  if (ctrl) return name === "c" || name === "d" ? "quit" : undefined;
  if (name === "g") return shift ? "end" : "start";
  return BY_KEY.get(name);
}

/** What the keys ask for, until one asks to quit. Keys pressed while the caller is busy wait their turn. */
export async function* navigationsFrom(stdin: Streams["stdin"]): AsyncGenerator<Exclude<Navigation, "quit">> {
  emitKeypressEvents(stdin);
  for await (const [, key] of on(stdin, "keypress")) {
    const navigation = navigationFor(key);
    if (navigation === "quit") return;
    if (navigation !== undefined) yield navigation;
  }
}
