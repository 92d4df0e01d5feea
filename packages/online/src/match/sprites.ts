/** A message gives each sprite as a path on the site, whether content names it or holds it inline. */
import {
  type BattleScene,
  type ChoicePrompt,
  type Figure,
  forEachText,
  hashText,
  isAssetName,
  type Party,
  type PinnedContent,
} from "@turnlog/core";

interface SpriteIndex {
  readonly paths: ReadonlyMap<string, string>;
  /** By the last part of the path. */
  readonly sprites: ReadonlyMap<string, string>;
}

const KEY_LENGTH = 16;
const indexes = new WeakMap<PinnedContent, SpriteIndex>();

function indexOf(pinned: PinnedContent): SpriteIndex {
  const known = indexes.get(pinned);
  if (known) return known;
  const sprites = new Map(
    imagesIn(pinned.content).map((each) => [hashText(each).slice(0, KEY_LENGTH), each]),
  );
  const paths = new Map([...sprites].map(([key, each]) => [each, `/api/sprites/${pinned.hash}/${key}`]));
  indexes.set(pinned, { paths, sprites });
  return { paths, sprites };
}

function imagesIn(content: unknown): string[] {
  const images: string[] = [];
  forEachText(content, (text) => (isAssetName(text) || text.startsWith("data:image/")) && images.push(text));
  return images;
}

/** The name or data URI that a path ends in `key` for. */
export function findSprite(pinned: PinnedContent, key: string): string | undefined {
  return indexOf(pinned).sprites.get(key);
}

function withPath<Drawn extends { readonly sprite?: string }>(drawn: Drawn, pinned: PinnedContent): Drawn {
  return drawn.sprite === undefined ? drawn : { ...drawn, sprite: indexOf(pinned).paths.get(drawn.sprite) };
}

/** A site serves only pictures, so a cry is left out. */
function figureWithPaths({ backSprite, cry, ...figure }: Figure, pinned: PinnedContent): Figure {
  return {
    ...withPath(figure, pinned),
    ...(backSprite && { backSprite: indexOf(pinned).paths.get(backSprite) }),
  };
}

export function sceneWithPaths(scene: BattleScene, pinned: PinnedContent): BattleScene {
  const figure = (each: Figure): Figure => figureWithPaths(each, pinned);
  const party = (each: Party): Party => ({ ...each, members: each.members.map(figure) });
  const { player, opponent, parties } = scene;
  return {
    ...scene,
    player: figure(player),
    opponent: figure(opponent),
    ...(parties && { parties: { player: party(parties.player), opponent: party(parties.opponent) } }),
  };
}

/** For what is not sent often. */
export function withSpritePaths<Value>(value: Value, pinned: PinnedContent): Value {
  const { paths } = indexOf(pinned);
  return JSON.parse(JSON.stringify(value, (key, each) => (key === "sprite" ? paths.get(each) : each)));
}

export function promptWithPaths(prompt: ChoicePrompt<string>, pinned: PinnedContent): ChoicePrompt<string> {
  const choices = prompt.choices.map((choice) => {
    const { action, card } = choice;
    const inner = action.kind === "submenu" && {
      action: { ...action, prompt: promptWithPaths(action.prompt, pinned) },
    };
    const pictured = card?.figure && { card: { ...card, figure: figureWithPaths(card.figure, pinned) } };
    return withPath({ ...choice, ...inner, ...pictured }, pinned);
  });
  return { ...prompt, choices };
}
