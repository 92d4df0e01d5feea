import { FIRST_FORMAT, type KeptTeam } from "@turnlog/online/protocol";
import { type Loaded, storage, useLoaded } from "@turnlog/stage";
import { client } from "../shell/site.ts";

let saving: Promise<unknown> = Promise.resolve();

export function useTeams(account: string): Loaded<readonly KeptTeam[]> {
  return useLoaded(async () => {
    await saving;
    await adoptPaste(account);
    return client.teams();
  }, [account]);
}

/** Changes reach the site in the order in which they were made, and before any list is asked for. */
export function inTurn(change: () => Promise<void>): Promise<void> {
  const changing = saving.then(change);
  saving = changing.catch(() => undefined);
  return changing;
}

export function newTeamId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Version 0.2.0 kept one paste for each account in the browser. */
async function adoptPaste(account: string): Promise<void> {
  const key = `turnlog-team ${account}`;
  const team = storage()?.getItem(key);
  if (!team) return;
  await client.saveTeam({ id: newTeamId(), name: "My team", format: FIRST_FORMAT.id, team }).then(
    () => storage()?.removeItem(key),
    () => undefined,
  );
}
