import { User } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { closedPort } from "../../../packages/store/test/proxy.ts";
import { ESDB, POSTGRES } from "../../../packages/store/test/stores.ts";
import { SAVE_ID_HEADER } from "../../web/src/wire/protocol.ts";

/** Two machines that share nothing but a server. */
async function twoMachines(kind) {
  const address = await kind.create();
  const machines = [new User(), new User()];
  for (const { env } of machines) env.TURNLOG_STORE = address;
  return machines;
}

async function outputOf(user, args, input) {
  const { status, stdout, stderr } = await user.run(args, input);
  expect(status, `${args}: ${stderr}`).toBe(0);
  return stdout;
}

for (const kind of [POSTGRES, ESDB]) {
  describe.skipIf(kind.missing)(`two machines on ${kind.name}`, () => {
    test("share their saves, replays, duels and ladder", async () => {
      const [here, there] = await twoMachines(kind);
      await outputOf(here, "play --save ash --seed 1 --auto 60");
      const log = await outputOf(there, "replay export ash");
      await outputOf(here, "replay import - --save twin", log);
      await outputOf(there, "replay fork twin --at 40 --save gary --seed 2");
      await outputOf(here, "duel ash gary --auto --save final");
      await outputOf(there, "saves remove twin");
      const [verdict, saves, ladder] = await Promise.all(
        ["replay verify final", "saves --json", "ladder"].map((args) => outputOf(there, args)),
      );
      expect(verdict).toMatch(/^Verified/);
      expect(
        JSON.parse(saves)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(["ash", "final", "gary"]);
      expect(ladder).toContain("gary");
    });

    test("can watch on one what is played on the other", async () => {
      const [here, there] = await twoMachines(kind);
      await outputOf(here, "play --save ash --seed 1", "Ash\nCharmander\n\n");
      const web = there.start("web --no-open --port 0");
      const [origin] = await web.sees(/http:\/\/[\w.]+:\d+/);
      const log = await fetch(`${origin}/api/log?kind=save&name=ash`);
      const { events } = JSON.parse((await log.text()).split("\n")[0]);
      const live = await fetch(`${origin}/api/live?save=${log.headers.get(SAVE_ID_HEADER)}&from=${events}`);

      await outputOf(here, "play --save ash", "train\n");
      let received = "";
      for await (const text of live.body.pipeThrough(new TextDecoderStream())) {
        received += text;
        if (/event: (appended|failure)\n.*\n\n/.test(received)) break;
      }
      expect(received).toContain(`"revision":${events},`);
      web.child.kill("SIGINT");
      expect(await web.finished).toMatchObject({ status: 0, stderr: "" });
    });
  });
}

test("a server's client is loaded only for that kind of server", async () => {
  const user = new User({
    "spy.cjs": 'process.on("exit", () => console.log(Object.keys(require.cache).join()));',
  });
  user.env.NODE_OPTIONS = "--require ./spy.cjs";
  const clientsFor = async (store) =>
    (await user.run(`saves --store ${store}`)).stdout.match(/(postgres|esdb)\.cjs/g);
  const host = `ash@127.0.0.1:${await closedPort()}`;
  expect(await Promise.all(["store.db", `postgres://${host}`, `esdb://${host}`].map(clientsFor))).toEqual([
    null,
    ["postgres.cjs"],
    ["esdb.cjs"],
  ]);
});

test("a password that tls=false leaves unused is a warning, beside the usual output", async () => {
  const address = (await ESDB.create()).replace("//", "//admin:hunter2@");
  const { status, stdout, stderr } = await new User().run(`saves --json --store ${address}`);
  expect([status, JSON.parse(stdout)]).toEqual([0, []]);
  expect(stderr).toMatch(/^The store esdb:\/\/admin@\S+ has tls=false, so its password will not be used/);
});
