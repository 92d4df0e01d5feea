/** A page's commands as steps. What cannot be translated is left out, and named among the page's gaps. */
import { MAX_COUNTER, MOST_ANSWERS, type Step } from "@turnlog/campaign";
import { cut } from "../../read/notes.ts";
import { TRAINER_BATTLE, trainerBattle } from "./battles.ts";
import { type Block, CODE, everyBlock, numberAt, rubyOf, runs, tailFrom } from "./blocks.ts";
import { conditionOf } from "./conditions.ts";
import type { PageContext } from "./context.ts";
import { branching } from "./logic.ts";
import { callOf } from "./ruby.ts";
import { gapIn, stepsOfScript, stepsOfStatement, withMoney } from "./scripts.ts";
import { plainText, speechOf, withSpeechesJoined } from "./speech.ts";
import { isSpeech } from "./steps.ts";
import { isPlainSum, rangeIn } from "./switches.ts";

/** Jumps and common events are written out where they are used, so a page could grow without end. */
const MOST_BLOCKS = 3000;
const DEEPEST = 60;
const LONGEST_ANSWER = 120;
const MOST_SET_AT_ONCE = 50;
/** Entering a number, a key's press, a name, and RPG Maker's own battles and shops. */
const UNTRANSLATED: ReadonlyMap<number, string> = new Map([
  [103, "a number that the player enters"],
  [105, "a key that the player presses"],
  [CODE.loop, "a loop, which is played once"],
  [301, "a battle of RPG Maker's own"],
  [302, "a shop of RPG Maker's own"],
  [353, "a game over"],
]);

export function translate(blocks: readonly Block[], context: PageContext): Step[] {
  return [...new Translator(blocks, context).stepsOf(blocks), ...uncompiledTrainer(blocks, context)];
}

class Translator {
  readonly #page: readonly Block[];
  readonly #context: PageContext;
  readonly #labelsPassed = new Set<string>();
  #left = MOST_BLOCKS;
  #depth = 0;
  #lastSpeaker: string | undefined;

  constructor(page: readonly Block[], context: PageContext) {
    this.#page = page;
    this.#context = context;
  }

  stepsOf(blocks: readonly Block[]): Step[] {
    const steps: Step[] = [];
    this.#depth++;
    for (const block of blocks) {
      if (this.#left-- < 0 || this.#depth > DEEPEST)
        this.#context.gaps.add("more commands than a scene can hold");
      else if (block.code === CODE.choices) steps.push(...this.#asking(block, steps));
      else steps.push(...this.#ofBlock(block));
      if (steps.at(-1)?.stop || this.#left < -1) break;
    }
    this.#depth--;
    return withSpeechesJoined(steps);
  }

  #ofBlock(block: Block): Step[] {
    const context = this.#context;
    const { switches, map, event, commonEvents, gaps } = context;
    const flagged = (name: string, isOn: boolean): Step => (isOn ? { set: { name } } : { clear: name });
    switch (block.code) {
      case CODE.text:
        return this.#speaking(block.lines.join(" "));
      case CODE.if:
        return this.#branching(block);
      case CODE.exit:
        return [{ stop: true }];
      case CODE.commonEvent:
        return this.stepsOf(commonEvents[numberAt(block, 0)] ?? []);
      case CODE.label:
        this.#labelsPassed.add(block.lines[0] ?? "");
        return [];
      case CODE.jump:
        return this.#jumping(block.lines[0] ?? "");
      case CODE.switch:
        return rangeIn(block)
          .slice(0, MOST_SET_AT_ONCE)
          .map((id) => flagged(switches.switch(id), numberAt(block, 2) === 0));
      case CODE.selfSwitch:
        return [flagged(switches.ofEvent(map, event, block.lines[0] ?? ""), numberAt(block, 1) === 0)];
      case CODE.variable:
        return this.#counting(block);
      case CODE.money:
        if (numberAt(block, 1) === 0) return withMoney(numberAt(block, 0) === 0, numberAt(block, 2));
        gaps.add("an amount of money from a variable");
        return [];
      case CODE.heal:
        return [{ heal: true }];
      case CODE.script:
        return stepsOfScript(rubyOf(block) ?? "", context);
      default: {
        const gap = UNTRANSLATED.get(block.code);
        if (gap) gaps.add(gap);
        return block.code === CODE.loop ? this.stepsOf(block.body) : [];
      }
    }
  }

  /** A box in a speaker's colour that names nobody goes on with whoever spoke last. */
  #speaking(written: string): Step[] {
    const { memory, gaps } = this.#context;
    if (/\\v\[/i.test(written)) gaps.add("a text that shows a variable");
    const steps = speechOf(
      written,
      memory.speaker ?? (/^\\[br]/.test(written) ? this.#lastSpeaker : undefined),
    );
    this.#lastSpeaker = steps[0]?.by;
    return steps;
  }

  #counting(block: Block): Step[] {
    const { switches } = this.#context;
    const [operation, amount] = [numberAt(block, 2), Math.max(0, Math.min(MAX_COUNTER, numberAt(block, 4)))];
    return (isPlainSum(block) ? rangeIn(block) : [])
      .filter((id) => switches.isFollowed(id))
      .slice(0, MOST_SET_AT_ONCE)
      .map((id) => switches.variable(id))
      .map((name) =>
        operation === 0
          ? { set: { name, to: amount } }
          : { add: { name, by: operation === 1 ? amount : -amount } },
      );
  }

  /** A jump back would be a loop, so the scene goes straight on instead. */
  #jumping(label: string): Step[] {
    if (this.#labelsPassed.has(label)) this.#context.gaps.add("a loop, which is played once");
    const tail = this.#labelsPassed.has(label) ? undefined : tailFrom(label, this.#page);
    if (tail === undefined) return [];
    this.#labelsPassed.add(label);
    const steps = this.stepsOf(tail);
    this.#labelsPassed.delete(label);
    return steps.at(-1)?.stop ? steps : [...steps, { stop: true }];
  }

  /** The speech just before the choices is their question, and is taken off `before`. */
  #asking({ arms }: Block, before: Step[]): Step[] {
    const answers = arms.slice(0, MOST_ANSWERS).map(({ parameters, body }) => ({
      answer: cut(plainText(String(parameters[1] ?? "")), LONGEST_ANSWER).replace(/\{\w*$/, "") || "…",
      then: this.stepsOf(body),
    }));
    if (answers.length === 0) return [];
    const { say, tell, by } = (isSpeech(before.at(-1) ?? {}) && before.pop()) || {};
    return [{ ask: say ?? tell ?? "…", ...(by && { by }), answers }];
  }

  #branching(block: Block): Step[] {
    const context = this.#context;
    const [yes, no] = [block.body, block.arms[0]?.body ?? []];
    const [, not, code = ""] = /^\s*(!|not )?(.*)$/s.exec(rubyOf(block) ?? "") ?? [];
    const [passed, failed] = not ? [no, yes] : [yes, no];
    const call = callOf(code);
    // Most calls that do something are tested for whether they worked, which here they always do.
    if (call && TRAINER_BATTLE.test(call.name)) return trainerBattle(call, this.stepsOf(passed), context);
    const logic = conditionOf(block, context);
    if (typeof logic === "boolean") return this.stepsOf(logic ? yes : no);
    if (logic !== undefined) return branching(logic, this.stepsOf(yes), this.stepsOf(no));
    const done = call && stepsOfStatement(code.trim(), context);
    if (done && done.length > 0) return [...done, ...this.stepsOf(passed)];
    // A test that is not understood fails, unless that would lose a trainer.
    const steps = this.stepsOf(hasTrainer(passed) && !hasTrainer(failed) ? passed : failed);
    if (everyBlock([...yes, ...no]).some(isTranslated))
      context.gaps.add(code ? gapIn(code) : gapOfTest(block));
    return steps;
  }
}

function gapOfTest(block: Block): string {
  return numberAt(block, 0) === 1
    ? "a variable that a script or chance fills"
    : "a test of the map, the keys or the time";
}

function isTranslated({ code }: Block): boolean {
  return code !== CODE.comment && code !== CODE.transfer && Object.values<number>(CODE).includes(code);
}

function hasTrainer(blocks: readonly Block[]): boolean {
  return runs(TRAINER_BATTLE, blocks);
}

/** Until Essentials compiles a map, a trainer may be only comments such as `Type: HIKER`. */
function uncompiledTrainer(blocks: readonly Block[], context: PageContext): Step[] {
  const comments = blocks.filter(({ code }) => code === CODE.comment).map(({ lines }) => lines.join(" "));
  const stated = (key: string): string | undefined =>
    comments
      .find((text) => text.toLowerCase().startsWith(`${key.toLowerCase()}:`))
      ?.slice(key.length + 1)
      .trim();
  const [type, name, words] = [stated("Type"), stated("Name"), stated("Battle")];
  if (type === undefined || name === undefined || words === undefined || hasTrainer(blocks)) return [];
  const args = [
    { kind: "name", text: type },
    { kind: "text", text: name },
    { kind: "text", text: stated("EndSpeech") ?? "" },
    { kind: "code", text: stated("DoubleBattle")?.toLowerCase() ?? "" },
    { kind: "number", value: Number(stated("BattleID")) || 0 },
  ] as const;
  const said = (text = ""): Step[] => speechOf(text);
  return [
    ...said(words),
    ...trainerBattle({ name: "pbTrainerBattle", args }, said(stated("EndBattle")), context),
  ];
}
