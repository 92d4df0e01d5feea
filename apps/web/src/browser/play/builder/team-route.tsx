import { useLoaded } from "@turnlog/stage";
import type { JSX } from "preact";
import { Pending } from "../../shell/notice.tsx";
import { Shell } from "../../shell/shell.tsx";

/** The builder is fetched when it is first used, so that a game starts sooner. */
export function TeamRoute({ pack }: { readonly pack: string }): JSX.Element {
  const code = useLoaded(() => import("./team-page.tsx"), []);
  return (
    <Shell title="Build a team" live={{}}>
      {code.value ? <code.value.TeamPage key={pack} pack={pack} /> : <Pending of={code} />}
    </Shell>
  );
}
