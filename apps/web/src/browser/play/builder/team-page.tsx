import type { BuiltTeam } from "@turnlog/core";
import { storage } from "@turnlog/stage";
import type { JSX } from "preact";
import { useBackend } from "../../shell/backend/backend.tsx";
import { StartButton } from "../saves/start-button.tsx";
import type { BuilderSource } from "./builder-source.ts";
import { TeamBuilder } from "./team-builder.tsx";

/** The builder before a battle against the bot. The browser remembers one team for each pack. */
export function TeamPage({ pack }: { readonly pack: string }): JSX.Element {
  const backend = useBackend();
  const source: BuilderSource = {
    buildTeam: (request) => backend.buildTeam({ ...request, pack }),
    teamOptions: (request) => backend.teamOptions({ ...request, pack }),
  };
  const keyOf = (part: string): string =>
    `turnlog-built-${part} ${backend.published?.edition.id ?? ""} ${pack}`;
  const kept = (part: string): string => storage()?.getItem(keyOf(part)) ?? "";
  const start = ({ team, format, members }: BuiltTeam): JSX.Element | false =>
    members.length > 0 && (
      <StartButton primary create={() => backend.startBattle({ pack, team, format })}>
        Battle the bot
      </StartButton>
    );
  return (
    <TeamBuilder
      source={source}
      first={{ team: kept("team"), format: kept("format") }}
      onChange={(text) => {
        for (const [part, value] of Object.entries(text)) storage()?.setItem(keyOf(part), value);
      }}
    >
      {start}
    </TeamBuilder>
  );
}
