/** Cached JSON with a checksum. A cache changes nothing but speed, so a bad one reads as none. */
import { hashText, isObject, type JsonObject } from "@turnlog/core";
import { type EventStore, StoreError } from "@turnlog/store";

const CHECKSUM_LENGTH = 64;

export async function readSealed(store: EventStore, key: string): Promise<JsonObject | undefined> {
  const sealed = (await store.readCache(key).catch(ignoreStoreError)) ?? "";
  const text = sealed.slice(CHECKSUM_LENGTH);
  if (sealed.slice(0, CHECKSUM_LENGTH) !== hashText(text)) return undefined;
  const value: unknown = JSON.parse(text);
  return isObject(value) ? value : undefined;
}

export async function writeSealed(store: EventStore, key: string, value: object): Promise<void> {
  const text = JSON.stringify(value);
  await store.writeCache(key, hashText(text) + text).catch(ignoreStoreError);
}

function ignoreStoreError(error: unknown): undefined {
  if (error instanceof StoreError) return undefined;
  throw error;
}
