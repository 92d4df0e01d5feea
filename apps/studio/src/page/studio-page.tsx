import { useLoaded } from "@turnlog/stage";
import { Pending, Shell, type StudioProps, useGames } from "@turnlog/web/browser";
import type { JSX } from "preact";
import { openDesk } from "./desk.ts";
import { PackPage } from "./pack-page.tsx";
import { StartScreen } from "./start-screen.tsx";

export function StudioPage({ route, address, published, setup }: StudioProps): JSX.Element {
  const games = useGames();
  const pack = setup.isOnDisk ? "" : route.pack;
  const opened = useLoaded(async () => {
    const desk = await openDesk(published, setup, games);
    return { desk, session: pack === undefined ? undefined : await desk.open(pack) };
  }, [pack]);
  const { desk, session } = opened.value ?? {};
  if (desk && session)
    return <PackPage key={pack} desk={desk} session={session} route={route} address={address} />;
  if (desk) return <StartScreen desk={desk} />;
  return (
    <Shell title="Studio" live={{}}>
      <Pending of={opened}>
        {setup.isOnDisk ? (
          <button type="button" class="button" onClick={opened.retry}>
            Try again
          </button>
        ) : (
          <a class="button" href="#/studio">
            Your packs
          </a>
        )}
      </Pending>
    </Shell>
  );
}
