import type { JSX } from "preact";
import { fragmentOf } from "../../../wire/route.ts";
import { useBackend } from "../../shell/backend/backend.tsx";
import { StartButton } from "./start-button.tsx";

/** The ways to a battle against the bot: with a random team, or with one's own. */
export function BattleButtons({ pack }: { readonly pack: string }): JSX.Element {
  const backend = useBackend();
  return (
    <>
      <StartButton create={() => backend.startBattle({ pack })}>Battle the bot</StartButton>
      <a class="button" href={fragmentOf({ page: "team", pack })}>
        Build a team
      </a>
    </>
  );
}
