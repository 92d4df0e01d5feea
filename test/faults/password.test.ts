import { describe, expect, test } from "vitest";
import { closedPort } from "../../packages/store/test/proxy.ts";
import { ESDB, POSTGRES, SQLITE } from "../../packages/store/test/stores.ts";
import { userOf } from "./evidence.ts";

async function debugged(args, env = {}) {
  const user = userOf(await SQLITE.create());
  Object.assign(user.env, { TURNLOG_DEBUG: "1" }, env);
  const { status, stdout, stderr } = await user.run(args);
  return { status, output: stdout + stderr };
}

async function expectHidden(args, message, env) {
  const { status, output } = await debugged(args, env);
  expect(status).toBeGreaterThan(0);
  expect(output).toMatch(message);
  expect(output).not.toMatch(/hunt|er2/);
}

test("the password of a server that cannot be reached never shows", async () => {
  const host = `127.0.0.1:${await closedPort()}`;
  await expectHidden(`saves --store postgres://ash:hunter2@${host}/saves`, /cannot be reached/);
  await expectHidden(`saves copy --to kurrentdb://ash:hunter2@${host}?tls=false`, /cannot be reached/);
  await expectHidden("saves", /cannot be used/, { TURNLOG_STORE: `esdb://ash:hunt/er2@${host}` });
});

test("a hint repeats an EventStoreDB address without its password", async () => {
  const address = await ESDB.create();
  const { output } = await debugged(
    `play --save a --auto 1 --store ${address.replace("//", "//ash:hunter2@")}`,
  );
  expect(output).toContain(`--store '${address.replace("//", "//ash@")}'`);
  expect(output).not.toContain("hunter2");
});

describe.skipIf(POSTGRES.missing)(POSTGRES.name, () => {
  test("a wrong password is named as the cause and never shows, wherever it was given", async () => {
    const bare = Object.assign(new URL(await POSTGRES.create()), { password: "" });
    const wrong = Object.assign(new URL(bare), { password: "hunter2" });
    const refusal = /did not accept the user name and password/;
    await expectHidden(`play --store ${wrong}`, refusal);
    await expectHidden(`saves --store ${bare}?password=hunter2`, refusal);
    await expectHidden(`ladder --store ${bare}`, refusal, { PGPASSWORD: "hunter2" });
    await expectHidden(`saves --store ${bare}`, /PGPASSWORD/);
  });

  test("a hint leaves the right password out, and works with PGPASSWORD", async () => {
    const address = new URL(await POSTGRES.create());
    const { output } = await debugged(`play --save a --auto 1 --store ${address}`);
    expect(output).not.toContain(`:${address.password}@`);
    const hinted = /Resume with: turnlog (.*)/.exec(output)[1];
    const resumed = await debugged(hinted, { PGPASSWORD: decodeURIComponent(address.password) });
    expect(resumed).toEqual({ status: 0, output: expect.stringContaining('Resuming "a"') });
  });
});
