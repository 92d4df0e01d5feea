import { TurnlogError } from "@turnlog/core";
import type { JSX } from "preact";
import { useStudio } from "../context/studio.ts";
import { Control, Field } from "./field.tsx";
import { Unreadable, useSheet } from "./use-sheet.tsx";

/** Of what says what a pack is, the game and what it builds on are changed only in the text, since all else hangs on them. */
const ABOUT = ["name", "version", "description"];

/** All that is in no table. */
export function SettingsForm(): JSX.Element {
  const properties = Object.entries(useStudio().game?.schemas.content.properties ?? {});
  const settings = properties.filter(([, schema]) => !("x-table" in schema));
  const keys = [false, true].flatMap((isGroup) =>
    settings.filter(([, schema]) => "properties" in schema === isGroup).map(([key]) => key),
  );
  return (
    <div class="entry-form">
      <div class="fields">
        {[...ABOUT, ...keys].map((key) => (
          <Setting key={key} name={key} />
        ))}
      </div>
    </div>
  );
}

function Setting({ name }: { readonly name: string }): JSX.Element | null {
  const sheet = useSheet([name], !ABOUT.includes(name));
  if (sheet instanceof TurnlogError) return <Unreadable error={sheet} />;
  return sheet ? <Field form={{ sheet, peers: [], Field, Control }} path={[name]} /> : null;
}
