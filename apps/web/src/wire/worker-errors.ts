import { isObject, TurnlogError } from "@turnlog/core";
import { StoreError } from "@turnlog/store";
import { transferHandlers } from "comlink";
import type { Failure } from "./protocol.ts";
import { failureOf } from "./rejection.ts";

/** Call it on both sides. Of an error that crosses from a worker, Comlink would keep only the message. */
export function keepErrorsWhole(): void {
  const usual = transferHandlers.get("throw");
  transferHandlers.set("throw", {
    canHandle: (thrown): thrown is unknown => usual?.canHandle(thrown) ?? false,
    serialize(thrown) {
      const error = isObject(thrown) ? thrown.value : thrown;
      return [{ ...failureOf(error), isOfStore: error instanceof StoreError }, []];
    },
    deserialize({ error, nextStep, isOfStore }: Failure & { readonly isOfStore: boolean }) {
      throw new (isOfStore ? StoreError : TurnlogError)(error, { nextStep });
    },
  });
}
