import type { JSX } from "preact";
import { Pending } from "../ui/notice.tsx";
import { Shell } from "../ui/shell.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

/** The builder is fetched when it is first used, so that a game starts sooner. */
export function TeamRoute({ pack }: { readonly pack: string }): JSX.Element {
  const code = useLoaded(() => import("./team-page.tsx"), []);
  return (
    <Shell title="Build a team" live={{}}>
      {code.value ? <code.value.TeamPage key={pack} pack={pack} /> : <Pending of={code} />}
    </Shell>
  );
}
