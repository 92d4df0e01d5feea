/** What every field of a form is given. */
import { type ContentSchema, capitalised, isObject, type Path } from "@turnlog/core";
import type { DexEntry } from "@turnlog/web/browser";
import type { ComponentType } from "preact";
import type { Sheet } from "./sheet.ts";

export interface Form {
  readonly sheet: Sheet;
  readonly page?: DexEntry | undefined;
  /** The entries of the same table, from which added things take their first values. */
  readonly peers: readonly unknown[];
  /** Draws any field, for those that hold others. */
  readonly Field: ComponentType<FieldProps>;
  readonly Control: ComponentType<ControlProps>;
}

export interface FieldProps {
  readonly form: Form;
  readonly path: Path;
  /** Inside a list there is no room for help, and a key that is not needed can be taken away. */
  readonly isCompact?: boolean;
  /** It cannot be taken away. */
  readonly isFixed?: boolean;
  /** Whatever holds it has said what it is, so only screen readers get its label. */
  readonly isBare?: boolean;
  readonly onRemove?: (() => void) | undefined;
}

export interface ControlProps {
  readonly form: Form;
  readonly path: Path;
  readonly schema: ContentSchema;
  readonly value: unknown;
  readonly label: string;
  /** For a `label` element to name. Its help has the same id with `-help`. */
  readonly id?: string | undefined;
}

const CAPITALS = /\b(hp|pp|iv|ev)(?=s?\b)/g;

/** `base_stats` is shown as Base stats. */
export function labelOf(key: string | number | undefined): string {
  return capitalised(
    String(key)
      .replace(/[_-]/g, " ")
      .replace(CAPITALS, (word) => word.toUpperCase()),
  );
}

export function itemsIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function rowsOf(value: unknown): [string, unknown][] {
  return Object.entries(isObject(value) ? value : {}).filter(([, each]) => each !== null);
}
