import { spawn, spawnSync } from "node:child_process";
import { EXECUTABLE, Running, User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";

const hasScript = String(spawnSync("script", ["--version"]).stdout).includes("util-linux");
const TURNLOG = `"${process.execPath}" "${EXECUTABLE}"`;

/** An interactive shell on a terminal of its own. */
function shellOf({ folder, env }) {
  const args = ["--quiet", "--command", "bash --norc -i", "/dev/null"];
  return new Running(spawn("script", args, { cwd: folder, env: { ...env, TERM: "xterm", NO_COLOR: "1" } }));
}

async function suspendAndResume(shell) {
  shell.child.stdin.write("\x1a");
  await shell.sees(/Stopped/);
  shell.type('fg; echo "status $?"');
}

describe.skipIf(!hasScript)("Ctrl-Z and fg (needs util-linux's script)", () => {
  test.each([
    ["alone", TURNLOG],
    ["under another program, as with npm start", `sh -c '${TURNLOG}; exit $?'`],
  ])("ask the same question again, %s", async (_, command) => {
    const shell = shellOf(new User());
    shell.type(command);
    await shell.sees(/what is your name\?.*> /s);
    shell.child.stdin.write("As");
    await shell.sees(/As/);
    await suspendAndResume(shell);
    await shell.sees(/what is your name\?.*> As/s);
    shell.type("h");
    await shell.sees(/your name is ASH.*> /s);
    shell.type("exit");
    expect((await shell.sees(/status (\d+)/))[1]).toBe("0");
    shell.type("exit");
    await shell.finished;
  });

  test("bring back the screen of `replay show --step`", async () => {
    const user = new User();
    await user.run("--save a --auto 3");
    const shell = shellOf(user);
    shell.type(`${TURNLOG} replay show a --step`);
    await shell.sees(/q quit/);
    await suspendAndResume(shell);
    await shell.sees(/q quit/);
    shell.child.stdin.write("q");
    expect((await shell.sees(/status (\d+)/))[1]).toBe("0");
    shell.type("exit");
    await shell.finished;
  });
});
