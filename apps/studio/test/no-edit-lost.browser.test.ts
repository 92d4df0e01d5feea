import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "@turnlog/testing";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { describeInChromium, eventually } from "../../web/test/site.ts";
import {
  button,
  downloaded,
  fileOf,
  problems,
  publishedTurnlog,
  shows,
  startFrom,
  startStudio,
  type,
} from "./author.ts";

const PACK = "name: Marsh\nmoves:\n  tackle:\n    power: 41";

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => undefined);
  await page.waitForEvent("crash");
}

async function inNewTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

async function packDownloadedFrom(page) {
  const zip = await downloaded(button(page, "Download the pack"), "marsh-pack.zip");
  return strFromU8(unzipSync(zip)["marsh/pack.yaml"]);
}

describeInChromium("no edit is lost", (visit) => {
  test("in a browser: to a reload, a second tab, full storage or a crash", async () => {
    const { address } = await publishedTurnlog();
    const page = await visit(`${address}#/studio`);
    await startFrom(page, "Swingy", "Marsh");
    await type(page, "# before the reload\n");
    await page.reload();
    await shows(page, "# before the reload");

    const tab = await inNewTab(page, page.url());
    await problems(tab).waitFor();
    await Promise.all([type(page, "# first tab\n"), type(tab, "# second tab\n")]);
    await shows(page, "# second tab");
    await shows(tab, "# first tab");
    await tab.close();

    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await type(page, "# with no room\n");
    await page.getByText("storage is full").waitFor();
    await page.getByText("Your newest edits are only in this page.").waitFor();
    expect(await packDownloadedFrom(page)).toContain("# with no room");
    await page.evaluate(() => void window.makeRoom());
    await page.getByText("Saved in this browser").waitFor();
    await type(page, "# before the crash\n");
    // The journal's write is stored within moments, well before the pack's own.
    await page.waitForTimeout(100);
    const place = page.url();
    await crash(page);
    await shows(await inNewTab(page, place), "# with no room# before the crash");
  });

  test("where storage is blocked the author is told, works on, is asked before leaving, and can download", async () => {
    const { address } = await publishedTurnlog();
    const page = await visit("about:blank");
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    });
    await page.goto(`${address}#/studio`);
    await startFrom(page, "Swingy", "Marsh");
    await page.getByText("Your work lasts only until you close this page.").waitFor();
    await type(page, "# only here\n");
    expect(await packDownloadedFrom(page)).toContain("# only here");
    const [question] = await Promise.all([
      page.waitForEvent("dialog"),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });

  test("on a disk: to a stopped server and then a crash, while another editor changes the file", async () => {
    const user = new User({ "marsh/pack.yaml": PACK });
    const first = await startStudio(user, "marsh");
    const page = await visit(first.address);
    await type(page, "\n    accuracy: 90\n");
    await eventually(() => fileOf(user, "marsh/pack.yaml")).toContain("accuracy: 90");
    await first.stop();
    await type(page, "# with no server\n");
    await page.getByText("The studio's server has stopped.").waitFor();
    await page.getByText("Not saved").waitFor();
    await crash(page);
    writeFileSync(
      join(user.folder, "marsh/pack.yaml"),
      fileOf(user, "marsh/pack.yaml").replace("Marsh", "Bog"),
    );

    await inNewTab(page, (await startStudio(user, "marsh", first.port)).address);
    await eventually(() => fileOf(user, "marsh/pack.yaml")).toBe(
      "name: Bog\nmoves:\n  tackle:\n    power: 41\n    accuracy: 90\n# with no server\n",
    );
  });

  test("on a disk: another editor's changes appear, and where both change one line the author chooses", async () => {
    const user = new User({
      "marsh/pack.yaml": PACK.replace("\n", "\nextends: [../base]\n"),
      "base/pack.yaml": "name: Base\n",
    });
    const rewrite = (path, from, to) =>
      writeFileSync(join(user.folder, path), fileOf(user, path).replace(from, to));
    const { address, running } = await startStudio(user, "marsh");
    const page = await visit(address);
    await problems(page).getByText("No problems").waitFor();
    rewrite("base/pack.yaml", "name:", "nmae:");
    await problems(page).getByText(`${user.folder}/base/pack.yaml, line 1`).waitFor();
    rewrite("base/pack.yaml", "nmae:", "name:");
    rewrite("marsh/pack.yaml", "../base", "..");
    await problems(page).getByText("is already defined").first().waitFor();
    rewrite("marsh/pack.yaml", "..", "../base");
    rewrite("marsh/pack.yaml", "Marsh", "Bog");
    await page.getByRole("heading", { name: "Bog" }).waitFor();
    await problems(page).getByText("No problems").waitFor();

    // While the server stands still, neither side hears of the other.
    running.child.kill("SIGSTOP");
    await type(page, " # mine");
    rewrite("marsh/pack.yaml", "41", "99");
    running.child.kill("SIGCONT");
    await eventually(() => fileOf(user, "marsh/pack.yaml")).toMatch(/power: 41 # mine\n[\s\S]*power: 99/);
    expect((await user.run("pack check marsh")).status).toBe(0);
    await page.getByRole("button", { name: "Keep the other version" }).click();
    await eventually(() => fileOf(user, "marsh/pack.yaml")).toMatch(/tackle:\n {4}power: 99\n$/);
  });
});
