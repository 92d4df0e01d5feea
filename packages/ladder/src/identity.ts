/**
 * A battle is known by what happened in it: its events, where it ended and with which dice. Those are what
 * `verify` checks, and they survive export, import and fork. Metadata is anybody's to edit, so it has no say.
 */
import { toBase64url } from "@exodus/bytes/base64.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { canonicalJson, type GameEvent, type Head } from "@turnlog/core";

/** 132 bits. A checkpoint holds one id for each battle, and some stores keep only small caches. */
const ID_LENGTH = 22;

/** The record of a battle so far, with one more event. Key order differs between stores and between files. */
export function withEvent(record: string, { type, data }: GameEvent): string {
  return record + type + canonicalJson(data);
}

export function battleIdOf({ game, seed, revision }: Head, record: string): string {
  const where = JSON.stringify([game.id, seed, revision]);
  return toBase64url(sha256(utf8ToBytes(where + record))).slice(0, ID_LENGTH);
}
