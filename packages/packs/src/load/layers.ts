/** Which game a set of packs is for, and the order in which they and what they extend apply. */

import { findGame, type Plugin, toGameId } from "@turnlog/core";
import { isAbsolute, resolve } from "#path";
import type { Layer } from "../merge/borrowing.ts";
import type { Pack } from "../pack/pack.ts";
import type { ReadPacks } from "../pack/read-packs.ts";
import { NESTING } from "../problems/limits.ts";
import type { Problems } from "../problems/problems.ts";
import { didYouMean, listing } from "../problems/suggest.ts";
import { quoted } from "../problems/wording.ts";
import { locateBundled, locatePack, noSuchPack } from "../workspace/locate.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Scalar } from "../yaml/tree.ts";
import { PackReader } from "./reader.ts";
import { unstatedGameOf } from "./unstated-game.ts";

export class Layers {
  readonly reader: PackReader;
  /** Each game once: a pack is always for the newest rules. */
  readonly #games: readonly Plugin[];
  readonly #workspace: Workspace;
  readonly #problems: Problems;
  readonly #gameIds = new Map<Pack, string | undefined>();

  constructor(workspace: Workspace, games: readonly Plugin[], problems: Problems, known?: ReadPacks) {
    this.#games = [...new Set(games.map(({ id }) => findGame(games, id)))];
    this.#workspace = workspace;
    this.#problems = problems;
    this.reader = new PackReader(workspace, problems, known);
  }

  /** The game of a pack that names none. */
  get usualGame(): Plugin {
    return findGame(this.#games, this.#games[0]?.id ?? "");
  }

  classicOf({ classicPack }: Plugin): Pack {
    return this.#ownPack(classicPack);
  }

  /** Nothing when that cannot be told, in which case the reason has been reported. */
  gameOf(pack: Pack): Plugin | undefined {
    if (!this.#gameIds.has(pack)) this.#gameIds.set(pack, this.#findGameId(pack));
    const id = this.#gameIds.get(pack);
    return id === undefined ? undefined : findGame(this.#games, id);
  }

  /** Each pack once, after what it extends. */
  inOrder(asked: readonly Pack[], host: Plugin): Layer[] {
    const ordered: Layer[] = [];
    const visited = new Set<Pack>();
    const apply = (pack: Pack, user: Plugin, above: readonly Pack[]): void => {
      if (visited.has(pack)) return;
      visited.add(pack);
      const game = this.#gameIfUsable(pack, user);
      if (game === undefined) return;
      const trail = [...above, pack];
      const base = game.id !== user.id && user.borrows ? this.#ownPack(user.borrows.base) : undefined;
      if (base) apply(base, user, []);
      const parents: Pack[] = [];
      const extend = (parent: Pack): void => {
        parents.push(parent);
        apply(parent, game, trail);
      };
      const inBundle = this.reader.parentsOf(pack);
      if (inBundle) {
        for (const parent of inBundle) extend(parent);
      } else if (pack.manifest.extends === undefined) {
        const classic = this.classicOf(game);
        const isLate = !visited.has(classic) && ordered.some((layer) => layer.pack !== base);
        if (isLate) this.#warnOfLateClassic(pack, classic);
        extend(classic);
      } else {
        for (const reference of pack.manifest.extends) {
          const parent = this.#parent(reference, pack, trail);
          if (parent && !this.#lacksGameOf(parent, pack, reference)) extend(parent);
        }
      }
      const borrowers = this.#games.filter(({ borrows }) => !pack.manifest.game && borrows?.game === game.id);
      ordered.push({ pack, game, parents, borrowers });
    };
    for (const pack of asked) apply(pack, host, []);
    return ordered;
  }

  /** A pack that extends one for another game has most likely forgotten to name that game. */
  #lacksGameOf(parent: Pack, child: Pack, { spot }: Scalar): boolean {
    const own = this.gameOf(child);
    const meant = parent.manifest.game && this.gameOf(parent);
    if (child.manifest.game || own !== this.usualGame || meant === undefined || meant === own) return false;
    const conflict = `This pack names no game, so it is for "${own.id}", but it extends a pack for "${meant.id}".`;
    this.#problems.fatal(spot, `${conflict} Add "game: ${meant.id}".`);
    return true;
  }

  /** A game names its packs by id, or by their whole path if it is not bundled. No folder can stand in for an id. */
  #ownPack(reference: string): Pack {
    const workspace = this.#workspace;
    const location = isAbsolute(reference)
      ? locatePack(workspace, reference)
      : locateBundled(workspace, reference);
    if (location === undefined) throw noSuchPack(workspace, reference);
    return this.reader.open(location);
  }

  #parent({ text, spot }: Scalar, child: Pack, trail: readonly Pack[]): Pack | undefined {
    const { folder, zip } = child.location;
    const reference = text.replaceAll("\\", "/");
    const location = locatePack(this.#workspace, reference, child.location);
    if (location === undefined && zip) {
      const advice = "Its author can share it with all that it extends, by `turnlog pack bundle`.";
      this.#problems.fatal(
        spot,
        `The pack ${quoted(text)} is not in this zip, and is not bundled. ${advice}`,
      );
      return undefined;
    }
    if (location === undefined) {
      const { message, nextStep } = noSuchPack(this.#workspace, reference, folder);
      this.reader.miss(resolve(folder, reference));
      this.#problems.fatal(spot, message.endsWith("?") ? message : `${message} ${nextStep}`);
      return undefined;
    }
    if (trail.length > NESTING) {
      this.#problems.fatal(spot, `Packs can extend one another at most ${NESTING} deep.`);
      return undefined;
    }
    const parent = this.reader.open(location);
    if (!trail.includes(parent)) return parent;
    const circle = [...trail.slice(trail.indexOf(parent)), parent].map(({ id }) => id).join(" -> ");
    this.#problems.fatal(spot, `These packs extend each other in a circle: ${circle}. Remove one "extends".`);
    return undefined;
  }

  /** The game that a pack is for, if that is `game` or one that it borrows from. */
  #gameIfUsable(pack: Pack, game: Plugin): Plugin | undefined {
    const own = this.gameOf(pack);
    if (own?.id === game.id) return game;
    if (own && own.id === game.borrows?.game) return own;
    this.#problems.gaps.addAnything();
    const stated = pack.manifest.game;
    // A pack whose game is unknown, or was guessed from its keys, has had its error.
    if (own === undefined || (stated === undefined && own.id !== this.usualGame.id)) return undefined;
    const message = stated
      ? `This pack is for the game "${own.id}", so it cannot be used with "${game.id}".`
      : `This pack names no game, so it is for "${own.id}". To use it with "${game.id}", add "game: ${game.id}".`;
    this.#problems.error(stated?.spot ?? pack.spot, message);
    return undefined;
  }

  #findGameId(pack: Pack): string | undefined {
    const stated = pack.manifest.game;
    if (stated === undefined) return unstatedGameOf(pack, this.usualGame, this.#games, this.#problems)?.id;
    const ids = new Set(this.#games.map(({ id }) => id));
    const id = toGameId(stated.text);
    if (ids.has(id)) return id;
    const advice = didYouMean(id, ids) || listing("games", ids);
    this.#problems.fatal(stated.spot, `There is no game called ${quoted(stated.text)}.${advice}`);
    return undefined;
  }

  #warnOfLateClassic(pack: Pack, classic: Pack): void {
    const effect = `This pack has no "extends", so ${classic.id} is applied over the packs before it.`;
    this.#problems.warning(pack.spot, `${effect} If that is not meant, add "extends: []".`);
  }
}
