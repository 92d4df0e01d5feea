/** The page of a hosted site. Its server sends everything ready to draw, so this script holds no game. */
import { render } from "preact";
import { startPage } from "../start-page.ts";
import { SiteApp } from "./site-app.tsx";

const root = document.getElementById("app");
if (!root) throw new Error("This page is not the site's.");
startPage();
render(<SiteApp />, root);
