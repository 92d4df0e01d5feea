/** What can be added to a set of keys or a list, and the value that it starts with. */
import type { ContentSchema, Path } from "@turnlog/core";
import { Icon } from "@turnlog/stage";
import type { JSX } from "preact";
import type { Studio } from "../context/studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { type Form, labelOf } from "./form.ts";
import type { Option } from "./picker.tsx";
import { samplesAt, starterOf } from "./starters.ts";

export function AddButton({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <button type="button" class="add" aria-label={label} onClick={onClick}>
      <Icon name="plus" />
      Add
    </button>
  );
}

export function starterAt({ checked }: Studio, form: Form, path: Path): unknown {
  return starterOf(form.sheet.schemaAt(path), samplesIn(form, path), checked?.tables ?? []);
}

function samplesIn({ sheet, peers }: Form, path: Path): unknown[] {
  return samplesAt(peers, path.slice(sheet.base.length));
}

/** Those that the game uses most come first. */
export function keyOptions(form: Form, path: Path, schema: ContentSchema, keys: readonly string[]): Option[] {
  const holders = samplesIn(form, path);
  return keys
    .map((key) => ({
      value: key,
      label: labelOf(key),
      note: schemaUnder(schema, key).description,
      uses: samplesAt(holders, [key]).length,
    }))
    .sort((a, b) => b.uses - a.uses);
}
