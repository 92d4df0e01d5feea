import type { Adoption, BuiltTeam, FoundOptions, GameCommand, PinnedContent } from "@turnlog/core";
import type { RatingHistory } from "@turnlog/ladder";
import type { SaveEntry } from "@turnlog/saves";
import type { DexEntry, DexSearch } from "./dex.ts";
import type { Edition } from "./edition.ts";
import type {
  Appended,
  Cursor,
  Failure,
  FoundAsset,
  FoundSaves,
  LiveMessage,
  OfferedPack,
  Source,
  Topic,
} from "./protocol.ts";
import type { Asked } from "./requests.ts";

/** What the user may say about a new save. */
export type Naming = Pick<Asked<"start">, "save" | "seed">;

/** What only a store knows of a log, and only if that is one of its saves. */
export interface Provenance {
  readonly saveId?: string | undefined;
  readonly isFork?: boolean;
}

export interface LogFile extends Provenance {
  readonly text: ReadableStream<Uint8Array>;
}

/** What a page hears of without asking. */
export interface Interest {
  readonly follow?: Asked<"follow"> | undefined;
  readonly topic?: Topic | undefined;
}

/** A save as data. The worker has checked its events and its content's hash, so the page need not do so again. */
export interface WholeSave extends Appended {
  readonly saveId: string;
  readonly isFork: boolean;
  readonly save: string;
  readonly game: string;
  readonly rules: number;
}

export interface DraftStart {
  readonly game: string;
  /** With its assets. */
  readonly pinned: PinnedContent;
  readonly seed?: string | undefined;
  /** Without it, the game starts from its beginning. */
  readonly opening?: GameCommand | undefined;
}

/**
 * All that the page asks of whatever keeps its saves: a server, or a published page's own worker.
 * Each failure is a `TurnlogError`.
 */
export interface Backend {
  packs(): Promise<readonly OfferedPack[]>;
  saves(asked: Required<Asked<"saves">>): Promise<FoundSaves>;
  log(source: Source): Promise<LogFile>;
  ladder(asked: Asked<"ladder">): Promise<RatingHistory>;
  searchDex(asked: Asked<"dex">): Promise<DexSearch>;
  dexEntry(asked: Asked<"dexEntry">): Promise<DexEntry>;
  asset(asked: Asked<"asset">): Promise<FoundAsset>;
  buildTeam(asked: Asked<"team">): Promise<BuiltTeam>;
  teamOptions(asked: Asked<"teamOptions">): Promise<FoundOptions>;

  start(asked: Asked<"start">): Promise<SaveEntry>;
  startBattle(asked: Asked<"battle">): Promise<SaveEntry>;
  startTrial(asked: Asked<"dexTrial">): Promise<SaveEntry>;
  /** Makes the file the source of kind `upload` that has its name. */
  upload(file: File): Promise<void>;
  /** A save goes by its `id`, since its name may have passed to another. */
  fork(asked: Asked<"fork">): Promise<SaveEntry>;
  /** Resolves once the events are durable. */
  play(saveId: string, asked: Asked<"command"> & { readonly command: GameCommand }): Promise<Appended>;

  /** Listens, and again after every failure, each time to what `interest` then gives. Returns the function that ends it. */
  listen(interest: () => Interest, hear: (message: LiveMessage) => void): () => void;

  /** Only where the player has Turnlog at a terminal too. Without it, the page shows no command line. */
  readonly terminal?: TerminalLink;
  /** Only where the saves are kept in this browser. */
  readonly published?: Published;
}

export interface Published {
  readonly edition: Edition;
  /** Why the saves will last only as long as the page, if so. */
  blocked(): Promise<Failure | undefined>;
  /** Told when an answer could not be stored, and so was not played. Returns the function that stops listening. */
  onFailedSave(listener: () => void): () => void;
  /** Runs the page's own script as the worker with this name. */
  startWorker(name: string): Worker;
  /** Quicker than reading its log, whose content would have to be checked and hashed. */
  wholeSave(name: string): Promise<WholeSave>;
  /** Starts a save from content that the edition does not have, such as the studio's draft. */
  startDraft(draft: DraftStart): Promise<SaveEntry>;
  /** Verifies the upload with this name, and makes a save of it. */
  importSave(upload: string): Promise<SaveEntry>;
  /** Whether a save can take this edition's content. Nothing if it has no need to. */
  newContentFor(saveId: string): Promise<Adoption | undefined>;
  adoptNewContent(saveId: string): Promise<Appended>;
}

interface TerminalLink {
  handOver(saveId: string, holder: "console" | "nobody", cursor: Cursor): Promise<void>;
  /** Tells a waiting terminal which question is on show. Reports keep their order, and a lost one loses no turn. */
  reportCursor(saveId: string, cursor: Cursor): void;
}
