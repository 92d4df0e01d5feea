import { messageOf } from "@turnlog/core";
import { Dialog, Icon, IconButton, type KeyHelp, MuteButton, toggleTheme, useKeys } from "@turnlog/stage";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useErrorBoundary, useState } from "preact/hooks";
import { BackendContext } from "./backend/backend.tsx";
import type { Live } from "./backend/use-live.ts";
import { Notice } from "./notice.tsx";
import { WayBackContext } from "./way-back.ts";

interface Props {
  /** What the whole site is called. */
  readonly site?: string | undefined;
  /** The home page has none. */
  readonly title?: string;
  readonly subtitle?: string | undefined;
  /** Goes before the window's title, for somebody who is in another tab. */
  readonly alert?: string | undefined;
  readonly keys?: KeyHelp;
  /** An offline page has no server, and so no other pages. */
  readonly live?: Partial<Pick<Live, "status" | "trouble">>;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What is around every page: the bar, the help, and word of a lost server. */
export function Shell({
  site: named,
  title,
  subtitle,
  alert,
  keys = [],
  live,
  actions,
  children,
}: Props): JSX.Element {
  const edition = useContext(BackendContext)?.published?.edition;
  const site = named ?? edition?.title ?? "Turnlog";
  const wayBack = useContext(WayBackContext);
  const [helping, setHelping] = useState(false);
  const [crash, recover] = useErrorBoundary();
  useKeys({ "?": () => setHelping(true) });
  useEffect(() => {
    document.title = [alert, title, site].filter((part) => part !== undefined).join(" - ");
  }, [alert, title, site]);
  useEffect(() => {
    if (crash) recover();
  }, [title]);
  const brand = (
    <>
      {edition?.cover ? <img src={edition.icon} alt="" /> : <Icon name="logo" />}
      <span>{site}</span>
    </>
  );
  // A terminal that has left its game has closed its server on purpose.
  const trouble = live?.status?.handover?.holder === "nobody" ? undefined : live?.trouble;
  return (
    <>
      <header class={title === undefined ? "bar" : "bar titled"}>
        {live ? (
          <a class="brand" href="#/" aria-label={`${site} home`}>
            {brand}
          </a>
        ) : (
          <span class="brand">{brand}</span>
        )}
        {title !== undefined && (
          <h1>
            <bdi>{title}</bdi> <small>{subtitle}</small>
          </h1>
        )}
        <div class="row">
          {wayBack && (
            <a class="button primary way-back" href={wayBack}>
              <Icon name="left" />
              Back to the studio
            </a>
          )}
          {actions}
          <MuteButton />
          <IconButton icon="theme" label="Light or dark" onClick={toggleTheme} />
          <IconButton icon="help" label="Keys (?)" onClick={() => setHelping(true)} />
        </div>
      </header>
      <main>
        {trouble && <Notice {...trouble} />}
        {crash ? (
          <Notice
            error={`This cannot be drawn: ${messageOf(crash)}`}
            nextStep="If the log was edited, `turnlog replay verify` says where it breaks the rules."
          />
        ) : (
          children
        )}
      </main>
      {helping && <Help keys={[...keys, [["?"], "This help"]]} onClose={() => setHelping(false)} />}
    </>
  );
}

function Help({ keys, onClose }: { readonly keys: KeyHelp; readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="keys">
        {keys.map(([names, meaning]) => (
          <div key={meaning}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
