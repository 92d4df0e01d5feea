/**
 * Plays a scene's steps until one needs the player. It keeps a stack of cursors, one for each list of steps that it is
 * in. That stack is written to the log when it pauses, and the next command's player starts from it.
 */
import { entry } from "@turnlog/core";
import type { Content } from "../content/content.ts";
import { deedsOf, findScript, type Script, stepAt, VICTORY } from "../content/scripts.ts";
import { type Answer, type Deed, SCENE_DEPTH, SCENE_STEPS, type Step } from "../content/steps.ts";
import { challenge, meetWild } from "../world/battles.ts";
import { type Campaign, flagIn, toldTo } from "../world/campaign.ts";
import type { Draft } from "../world/draft.ts";
import type { Cursor, WorldData } from "../world/events.ts";
import { finalOf } from "../world/region.ts";
import { holds } from "../world/tests.ts";
import { arrive } from "../world/travel.ts";
import { buildOf, give, lackFor, needsPick, pay, setFlag } from "./exchanges.ts";
import { speakerOf } from "./speaker.ts";

type Awaited = WorldData<"ScenePaused">["awaits"];

/** Each with its index among all that the step has. */
export function answersTo({ answers = [] }: Step, campaign: Campaign, content: Content): [number, Answer][] {
  return [...answers.entries()].filter(([, answer]) => holds(answer.if, campaign, content));
}

export class ScenePlayer {
  readonly #draft: Draft;
  readonly #isSkipping: boolean;
  #stack: Cursor[];
  #steps: number;
  #hasSpoken = false;
  #isWaiting = false;

  constructor(draft: Draft, isSkipping = false) {
    const { scene } = draft.campaign;
    this.#draft = draft;
    this.#isSkipping = isSkipping;
    this.#stack = [...(scene?.stack ?? [])];
    this.#steps = scene?.steps ?? 0;
  }

  /** The step that is being played, or that waits. */
  get step(): Step | undefined {
    return stepAt(this.#stack.at(-1), this.#draft.content);
  }

  get isEmpty(): boolean {
    return this.#stack.length === 0;
  }

  /** This scene comes next, if there is one and it is not nested too deep. */
  enter(script: Script): this {
    const depth = this.#stack.filter(({ turns }) => turns.length === 0).length;
    if (depth < SCENE_DEPTH && findScript(script, this.#draft.content))
      this.#stack.push(firstCursorOf(script));
    return this;
  }

  /** Plays this scene from its start. The log shows it even if it does nothing. */
  start(script: Script): undefined {
    this.#stack = [firstCursorOf(script)];
    return this.open().play();
  }

  /** The current step is done. The steps of this branch, or answer, come before the one after it. */
  finishStep(branch?: string | number): this {
    const cursor = this.#stack.pop();
    if (cursor === undefined) return this;
    const { step, turns } = cursor;
    this.#stack.push({ ...cursor, step: step + 1 });
    if (branch !== undefined) this.#stack.push({ ...cursor, turns: [...turns, { step, branch }], step: 0 });
    return this;
  }

  /** The current step could not be done, so only its branch `failed` is left to play. */
  failStep(): this {
    this.finishStep("failed");
    // The scenes around it stay, at their ends, so that it is known who speaks.
    const { length } = this.#stack;
    this.#stack = this.#stack.map((cursor, at) =>
      at === length - 1 ? cursor : { ...cursor, step: ABANDONED },
    );
    return this;
  }

  stop(): this {
    this.#stack = [];
    return this;
  }

  /** The log shows a scene only once it does something, unless it is opened before. */
  open(): this {
    const [first] = this.#stack;
    if (first && this.#draft.campaign.scene === null)
      this.#draft.emit({ type: "SceneStarted", data: { kind: first.kind, id: first.id } });
    return this;
  }

  play(): undefined {
    while (!this.#isWaiting && !this.isEmpty && this.#steps < SCENE_STEPS) {
      const { step } = this;
      if (step) this.#playStep(step);
      else this.#leaveList();
    }
    if (this.#isWaiting) return;
    const { campaign, content } = this.#draft;
    this.#close();
    // A victory that was earned in a scene waits for its end.
    const isOwed =
      !campaign.isWon && campaign.party.length > 0 && campaign.beaten.includes(finalOf(content) ?? "");
    if (isOwed && campaign.scene && campaign.scene.kind !== "victory") claimVictory(this.#draft);
  }

  #playStep(step: Step): void {
    const { campaign, content } = this.#draft;
    const [deed] = deedsOf(step);
    const applies = holds(step.if, campaign, content);
    // One speech is told at a time, so that a game that is left between two resumes between them.
    if (applies && this.#hasSpoken && (deed === "say" || deed === "tell")) {
      this.#await("reading");
      return;
    }
    this.#steps++;
    if (!applies) this.finishStep("else");
    else if (deed === undefined) this.finishStep("then");
    else this.open().#do(deed, step);
  }

  #do(deed: Deed, step: Step): unknown {
    const draft = this.#draft;
    const { campaign, content } = draft;
    switch (deed) {
      case "ask":
        if (answersTo(step, campaign, content).length === 0) return this.#say(step, step.ask).finishStep();
        return this.#say(step, step.ask, true).#await("answer");
      case "say":
      case "tell":
        return this.#say(step, step[deed]).finishStep();
      case "take":
      case "trade":
      case "teach":
        return this.#exchange(step);
      case "shop":
        return this.#await("shopping");
      case "battle":
        return this.#battle(step);
      case "go":
        arrive(draft, entry(content.places, step.go ?? ""));
        return this.finishStep().enter({ kind: "arrival", id: step.go ?? "" });
      case "play":
        return this.finishStep().enter({ kind: "scene", id: step.play ?? "" });
      case "stop":
        return step.stop ? this.stop() : this.finishStep();
      case "end":
        if (!campaign.isWon) draft.emit({ type: "GameWon", data: { ending: step.end } });
        return this.stop();
      default:
        change(draft, deed, step);
        return this.finishStep();
    }
  }

  #say({ by, tell }: Step, text = "", asks = false): this {
    const { campaign, content } = this.#draft;
    if (this.#isSkipping && !asks) return this;
    const speaker = tell === undefined ? speakerOf(by, this.#stack, content) : null;
    this.#draft.emit({ type: "Said", data: { speaker, text: toldTo(campaign, text), asks } });
    this.#hasSpoken = true;
    return this;
  }

  #exchange(step: Step): unknown {
    const draft = this.#draft;
    const lack = lackFor(step, draft.campaign, draft.content);
    if (lack && step.failed === undefined) draft.emit({ type: "Lacked", data: lack });
    if (lack) return this.failStep();
    if (needsPick(step)) return this.#await("creature");
    pay(draft, step.take ?? {});
    return this.finishStep();
  }

  /** The step stays where it is until the battle is over. */
  #battle({ battle = {} }: Step): unknown {
    const { trainer, species } = battle;
    const { length } = this.#stack;
    if (trainer !== undefined)
      return this.enter({ kind: "challenge", id: trainer }).#stack.length > length || this.#fight(trainer);
    if (species === undefined) return this.finishStep();
    this.#await("battle");
    return meetWild(this.#draft, buildOf(this.#draft, { ...battle, species }));
  }

  #fight(trainer: string): void {
    if (this.isEmpty) this.#close();
    else this.#await("battle");
    this.#isWaiting = true;
    challenge(this.#draft, entry(this.#draft.content.trainers, trainer));
  }

  /** Two kinds of scene lead up to something, which happens if they are played to their end. */
  #leaveList(): void {
    const cursor = this.#stack.pop();
    if (cursor === undefined || cursor.turns.length > 0 || cursor.step === ABANDONED) return;
    if (cursor.kind === "challenge") this.#fight(cursor.id);
    if (cursor.kind === "victory" && !this.#draft.campaign.isWon)
      this.#draft.emit({ type: "GameWon", data: {} });
  }

  #await(awaits: Awaited): void {
    this.#draft.emit({ type: "ScenePaused", data: { stack: [...this.#stack], steps: this.#steps, awaits } });
    this.#isWaiting = true;
  }

  #close(): void {
    if (this.#draft.campaign.scene) this.#draft.emit({ type: "SceneEnded", data: {} });
  }
}

export function claimVictory(draft: Draft): undefined {
  if (findScript(VICTORY, draft.content)) return new ScenePlayer(draft).start(VICTORY);
  return draft.emit({ type: "GameWon", data: {} });
}

/** Past the end of any list. */
export const ABANDONED: number = SCENE_STEPS + 1;

function firstCursorOf({ kind, id }: Script): Cursor {
  return { kind, id, turns: [], step: 0 };
}

/** The deeds that need nothing of the player, and leave the scene to go straight on. */
function change(draft: Draft, deed: Deed, { chapter, set, clear, add, give: gift, heal }: Step): void {
  if (deed === "chapter" && chapter) draft.emit({ type: "ChapterStarted", data: { name: chapter } });
  if (deed === "set" && set) setFlag(draft, set.name, set.to ?? 1);
  if (deed === "clear" && clear) setFlag(draft, clear, 0);
  if (deed === "add" && add) setFlag(draft, add.name, flagIn(draft.campaign, add.name) + (add.by ?? 1));
  if (deed === "give" && gift) give(draft, gift);
  if (deed === "heal" && heal) draft.emit({ type: "PartyHealed", data: {} });
}
