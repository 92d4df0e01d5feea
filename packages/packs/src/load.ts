import {
  danglingReferences,
  type PinnedContent,
  type Plugin,
  pinContent,
  schemaProblems,
} from "@turnlog/core";
import { ContentBuilder, placeOf } from "./content.ts";
import { mergePacks } from "./draft.ts";
import { resolveLayers } from "./layers.ts";
import { fingerprintOf } from "./locate.ts";
import { PackError, Problems, startOf } from "./problems.ts";
import { didYouMean } from "./suggest.ts";

export interface PackRequest {
  /** Paths or bundled ids, in the order in which they apply. With none, the game's classic pack. */
  readonly references: readonly string[];
  /** Every game, the default first. */
  readonly games: readonly Plugin[];
  /** The game that the packs must be for. Left out, the first pack decides. */
  readonly game?: Plugin | undefined;
}

export interface LoadedPacks {
  readonly game: Plugin;
  readonly pinned: PinnedContent;
  /** The packs that were asked for, in a form that finds them again from any folder. */
  readonly references: readonly string[];
  /** Every pack and sprite that was read, for `fingerprintOf`. */
  readonly sources: readonly string[];
  readonly fingerprint: string;
}

/** Reads, merges, checks and hashes packs. Throws a `PackError` that holds every problem. */
export function loadPacks(request: PackRequest): LoadedPacks {
  const problems = new Problems();
  const { game, packs, references } = resolveLayers(
    request.references,
    request.games,
    request.game,
    problems,
  );
  const schema = game.schemas.content;
  const draft = mergePacks(packs, schema, packs.at(-1)?.place ?? startOf(game.classicPack), problems);
  const builder = new ContentBuilder(problems);
  const content = builder.build(draft, schema);

  if (packs.length > 0) {
    for (const { path, message } of schemaProblems(game.validators.content, content)) {
      problems.error(
        placeOf(draft, path),
        `"${path.findLast((step) => typeof step === "string")}" ${message}.`,
      );
    }
  }
  for (const { path, id, noun, known } of danglingReferences(schema, content)) {
    problems.error(placeOf(draft, path), `Unknown ${noun} "${id}".${didYouMean(id, known)}`);
  }
  if (!problems.hasErrors) {
    for (const { severity, path, message } of game.checkContent(content)) {
      problems.add(severity, placeOf(draft, path), message);
    }
  }
  if (problems.hasErrors) throw new PackError(problems.sorted());
  const sources = [...packs.map(({ location }) => location.root), ...builder.images];
  return {
    game,
    pinned: pinContent(game.completeContent?.(content) ?? content),
    references,
    sources,
    fingerprint: fingerprintOf(sources),
  };
}
