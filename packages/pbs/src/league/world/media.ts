/** The pictures and the music of a game's world, from its Graphics and Audio folders. */
import { ASSET_KINDS, type AssetKind, mediaTypeOf, sizeInWords } from "@turnlog/core";
import { stemOf } from "../../pokemon/ids.ts";
import { filesBeside } from "../../read/beside.ts";
import { shownName } from "../../read/lines.ts";
import type { Notes } from "../../read/notes.ts";
import type { Source } from "../../read/source.ts";
import { isStrip } from "../dex/first-frame.ts";
import type { Species } from "../dex/species.ts";
import type { AssetBudget } from "../dex/sprites.ts";
import type { MapMetadata } from "../maps/metadata.ts";
import type { RankedTrainer } from "../trainers/trainers.ts";
import type { World } from "./world.ts";

/** Each gives the path in the pack, if the game has such a file and the pack has room for it. */
export class Media {
  readonly files: Map<string, Uint8Array> = new Map();
  readonly #source: Source;
  readonly #pbsFolder: string;
  readonly #room: AssetBudget;
  readonly #notes: Notes;
  readonly #folders = new Map<string, Map<string, string>>();
  readonly #refused = new Set<string>();

  constructor(source: Source, pbsFolder: string, room: AssetBudget, notes: Notes) {
    this.#source = source;
    this.#pbsFolder = pbsFolder;
    this.#room = room;
    this.#notes = notes;
  }

  trainer({ typeId, typeNumber }: Pick<RankedTrainer, "typeId" | "typeNumber">): string | undefined {
    const old = [typeId, String(typeNumber).padStart(3, "0")].map(
      (name) => `Graphics/Characters/trainer${name}.png`,
    );
    return this.#take("sprite", "trainers", [`Graphics/Trainers/${typeId}.png`, ...old]);
  }

  back({ sourceId, number }: Species): string | undefined {
    const old = [sourceId, number.padStart(3, "0")].map(
      (name) => `Graphics/Battlers/${name.replace(/(_\d+)?$/, "b$1")}.png`,
    );
    return this.#take("sprite", "sprites/back", [`Graphics/Pokemon/Back/${sourceId}.png`, ...old]);
  }

  backdrop(name: string | undefined): string | undefined {
    return (
      name &&
      this.#take("backdrop", "backdrops", [
        `Graphics/Battlebacks/${name}_bg.png`,
        `Graphics/Battlebacks/battlebg${name}.png`,
      ])
    );
  }

  /** A MIDI file is none that a browser plays. */
  music(name: string | undefined): string | undefined {
    const stem = name?.replace(/\.(ogg|mp3|wav|mid)$/i, "");
    return (
      stem &&
      this.#take(
        "tune",
        "music",
        ["ogg", "mp3", "wav"].map((type) => `Audio/BGM/${stem}.${type}`),
      )
    );
  }

  #take(kind: AssetKind, into: string, candidates: readonly string[]): string | undefined {
    const [found] = candidates.flatMap((written) => {
      const [folder, name] = [
        written.slice(0, written.lastIndexOf("/")),
        written.slice(written.lastIndexOf("/") + 1),
      ];
      const files = this.#folders.get(folder) ?? filesBeside(this.#source, this.#pbsFolder, folder);
      this.#folders.set(folder, files);
      const path = files.get(name.toLowerCase());
      return path === undefined
        ? []
        : { written, path, target: `${into}/${stemOf(name.slice(0, -4))}${name.slice(-4)}` };
    });
    if (found === undefined || this.#refused.has(found.path)) return undefined;
    const bytes = this.files.get(found.target) ?? this.#read(found.path, kind);
    // A pack counts a sprite at each use, and anything else once.
    const isCounted = kind === "sprite" || !this.files.has(found.target);
    if (
      typeof bytes !== "string" &&
      (!isCounted || this.#room.takes(bytes.length, !this.files.has(found.target)))
    ) {
      this.files.set(found.target, bytes);
      return found.target;
    }
    this.#refused.add(found.path);
    this.#notes.loss(
      "media",
      { file: shownName(found.written), line: 0 },
      typeof bytes === "string" ? bytes : "The pack has no room for it.",
    );
    return undefined;
  }

  #read(path: string, kind: AssetKind): Uint8Array | string {
    const { limit, medium } = ASSET_KINDS[kind];
    try {
      const file = this.#source.fileAt(path);
      if (file === undefined || file.size > limit) return `It is over ${sizeInWords(limit)}.`;
      const bytes = file.read();
      const type = mediaTypeOf(bytes);
      if (!type?.startsWith(medium)) return "It is not what its name says.";
      return kind === "sprite" && type === "image/png" && isStrip(bytes) ? "It is an animation." : bytes;
    } catch {
      return "It cannot be read.";
    }
  }
}

/** Pictures come first, and then music from the start onwards, for as long as there is room. */
export function withLooks(
  world: World,
  records: readonly RankedTrainer[],
  metadata: MapMetadata,
  media: Media,
): World {
  const trainers = world.trainers.map((trainer) => {
    const record = records.find(({ name, title }) => name === trainer.name && title === trainer.title);
    return { ...trainer, sprite: record && media.trainer(record) };
  });
  const places = world.places.map((place) => {
    return {
      ...place,
      backdrop: media.backdrop(metadata.of(world.maps.get(place.id)?.id ?? -1, "BattleBack")),
    };
  });
  return { ...world, trainers, places };
}

export function withMusic(world: World, media: Media): World {
  return {
    ...world,
    places: world.places.map((place) => ({ ...place, music: media.music(world.maps.get(place.id)?.music) })),
  };
}
