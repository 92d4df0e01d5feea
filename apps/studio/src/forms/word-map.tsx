import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { schemaUnder } from "../yaml/values.ts";
import { Word } from "./chips.tsx";
import { type ControlProps, rowsOf } from "./form.ts";
import { Picker } from "./picker.tsx";
import { RemoveButton } from "./remove-button.tsx";
import { starterOf } from "./starters.ts";
import { useWords } from "./words.ts";

/** A map by entry or by word, as a type's chart is. */
export function WordMap({ form, path, schema, value, label }: ControlProps): JSX.Element {
  const { sheet, Control } = form;
  const words = useWords(form, schema.propertyNames ?? {});
  const inner = schemaUnder(schema, "");
  const starter = starterOf(inner, [], useStudio().checked?.tables ?? []);
  const title = `Add to ${label}`;
  return (
    <div class="chips">
      {rowsOf(value).map(([key, each]) => (
        <span key={key} class="chip">
          <Word words={words} word={key} />
          <Control
            form={form}
            path={[...path, key]}
            schema={inner}
            value={each}
            label={`${label}: ${words.find(key).label}`}
          />
          <RemoveButton
            what={`${words.find(key).label} from ${label}`}
            onClick={() => sheet.set([...path, key], undefined)}
          />
        </span>
      ))}
      <Picker
        {...words.choosing(title, (key) => [[...path, key], sheet.valueAt([...path, key]) ?? starter])}
        label={title}
      >
        Add
      </Picker>
    </div>
  );
}
