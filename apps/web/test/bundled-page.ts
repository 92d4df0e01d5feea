/** Runs a module of the repository in a real browser, bundled as a published game is. */
import { once } from "node:events";
import { createServer } from "node:http";
import { REPOSITORY } from "@turnlog/testing";
import { build } from "esbuild";

/** Fails if anything that the module imports needs Node. Its exports become the global `bundled`. */
export async function bundleForBrowser(path) {
  const { outputFiles } = await build({
    absWorkingDir: REPOSITORY,
    entryPoints: [path],
    bundle: true,
    platform: "browser",
    globalName: "bundled",
    write: false,
    logLevel: "silent",
  });
  return outputFiles[0].text;
}

const PAGES = {
  "/": '<!doctype html><script src="/bundle.js"></script>',
  "/sandboxed": '<!doctype html><iframe sandbox="allow-scripts" src="/"></iframe>',
};

/** Serves a page that has loaded the script. */
export async function serveScript(script) {
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", `text/${url in PAGES ? "html" : "javascript"}; charset=utf-8`);
    response.end(PAGES[url] ?? script);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
