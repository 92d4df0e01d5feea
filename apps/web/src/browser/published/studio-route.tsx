import { TurnlogError } from "@turnlog/core";
import { useLoaded } from "@turnlog/stage";
import type { ComponentType, JSX } from "preact";
import type { Published } from "../../wire/backend.ts";
import type { EditionStudio } from "../../wire/edition.ts";
import type { StudioRoute } from "../../wire/route.ts";
import type { Address } from "../shell/address.ts";
import { Pending } from "../shell/notice.tsx";
import { Shell } from "../shell/shell.tsx";

export interface StudioProps {
  readonly route: StudioRoute;
  readonly address: Address;
  readonly published: Published;
  readonly setup: EditionStudio;
}

export type LoadStudio = () => Promise<ComponentType<StudioProps>>;

/** Fetches the studio's code and its styles, and then shows it. */
export function LazyStudio({ load, ...props }: StudioProps & { readonly load: LoadStudio }): JSX.Element {
  const loaded = useLoaded(async () => {
    const [page] = await Promise.all([load(), addStyles(props.setup.files.style)]).catch((cause: unknown) => {
      const nextStep = "Go online, and reload this page. Your packs stay as they are.";
      throw new TurnlogError("The studio could not be loaded.", { nextStep, cause });
    });
    return page;
  }, []);
  const Page = loaded.value;
  if (Page) return <Page {...props} />;
  return (
    <Shell title="Studio" live={{}}>
      <Pending of={loaded} />
    </Shell>
  );
}

function addStyles(href: string): Promise<unknown> {
  const id = "studio-styles";
  if (document.getElementById(id)) return Promise.resolve();
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { id, rel: "stylesheet", href, onload, onerror }),
    ),
  );
}
