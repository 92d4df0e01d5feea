/** The page of a hosted site. Its server sends everything ready to draw, so this script holds no game. */
import { type JSX, render } from "preact";
import { CALLS_ID } from "../wire/protocol.ts";
import { Calls } from "./site/shell/calls.tsx";
import { useMe } from "./site/shell/use-me.ts";
import { SiteApp } from "./site/site-app.tsx";
import { startPage } from "./start-page.ts";

const [root, beside] = ["app", CALLS_ID].map((id) => document.getElementById(id));
if (!root) throw new Error("This page is not the site's.");
if (beside) {
  render(<CallsAlone />, beside);
} else {
  startPage();
  render(<SiteApp />, root);
}

/** On a replay, where the rest of the page is the viewer's. */
function CallsAlone(): JSX.Element | undefined {
  const { value: me } = useMe();
  return me && <Calls me={me} />;
}
