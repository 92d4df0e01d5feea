import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@turnlog/games";
import { loadPacks } from "@turnlog/packs/node";
import { REPOSITORY, User } from "@turnlog/testing";
import { expect, test } from "vitest";

const pageOf = (name) => readFileSync(join(REPOSITORY, "docs", name), "utf8");

/**
 * Does as a page says. A file's block starts with its path in a comment, a diff's block changes lines of a file, and a
 * text block quotes what was last printed. `promptsFor` says how many the bot answers in a command that plays.
 */
async function follow(page, promptsFor) {
  const user = new User();
  let printed = "";
  for (const [, language, text] of page.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    const path = join(user.folder, /^(?:#|<!--) (\S+)/.exec(text)?.[1] ?? "");
    if (language === "text") expect(printed).toContain(text.trimEnd());
    else if (language === "diff") writeFileSync(path, patched(readFileSync(path, "utf8"), text));
    else if (language !== "sh") writeFileSync(path, text);
    else if (text.startsWith("turnlog studio")) await openStudio(user, text.trim().replace(/^turnlog /, ""));
    else {
      const command = text.trim().replace(/^turnlog /, "");
      const { status, stdout, stderr } = await user.run(
        command.startsWith("play") ? `${command} --seed 1 --auto ${promptsFor(command)}` : command,
      );
      printed = stdout + stderr;
      expect(status, printed).toBe(printed.includes("Found 1 error") ? 1 : 0);
    }
  }
  return { user, saves: JSON.parse((await user.run("saves --json")).stdout).map(({ name }) => name) };
}

async function openStudio(user, command) {
  const running = user.start(`${command} --no-open --port 0`);
  await running.sees(/http:\/\//);
  running.child.kill();
  await running.finished;
}

function patched(file, diff) {
  const linesOf = (marks) => [...diff.matchAll(marks)].map(([, line]) => line).join("\n");
  expect(file).toContain(linesOf(/^[ -](.*)/gm));
  return file.replace(linesOf(/^[ -](.*)/gm), linesOf(/^[ +](.*)/gm));
}

test("the tutorial works from start to finish", async () => {
  const { saves } = await follow(pageOf("tutorial.md"), () => 30);
  expect(saves).toContain("journey");
});

test("League's tutorial works from start to finish, and its region can be won", async () => {
  const page = pageOf("tutorial-league.md");
  const { user, saves } = await follow(page, (command) => (command.includes("wading") ? 300 : 3));
  expect(saves).toContain("guest");
  const { game, pinned } = loadPacks({ references: [join(user.folder, "marsh.zip")], games });
  const moves = game.dex.tables(pinned.content).find(({ id }) => id === "moves");
  expect(page).toContain(`> ${moves.detailsOf("bog-grip").sections[0].text}\n`);
});
