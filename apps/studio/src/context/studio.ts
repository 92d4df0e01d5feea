import type { Plugin } from "@turnlog/core";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../draft/draft.ts";
import type { Checked, EntryRef, Workshop } from "../workshop/workshop.ts";

export type Selection =
  | { readonly entry: EntryRef }
  | { readonly file: string; readonly line?: number | undefined }
  | { readonly settings: true };

/** An open pack, as every panel sees it. It is a new object after each change, and its draft and workshop stay the same. */
export interface Studio {
  readonly draft: Draft;
  readonly workshop: Workshop;
  /** The file that says what the pack is: `pack.yaml`, or a pack's only file. */
  readonly manifest: string;
  /** The newest check, which may be a key press behind the draft. */
  readonly checked: Checked | undefined;
  /** With its code fetched. */
  readonly game: Plugin | undefined;
  readonly selected: Selection;
  select(selection: Selection): void;
}

export const StudioContext: Context<Studio | undefined> = createContext<Studio | undefined>(undefined);

/** The component is drawn again whenever the draft, the check or the selection changes. */
export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (studio === undefined) throw new Error("No pack is open.");
  return studio;
}
