import { PassThrough } from "node:stream";
import { expect, it, onTestFinished } from "vitest";
import { Answers } from "./answers.ts";
import { Terminal } from "./terminal.ts";

function piped(launcher = { program: "turnlog", flags: () => [] }) {
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
  return { terminal: new Terminal(streams, {}, launcher), ...streams };
}

it("keeps warnings apart from results, and makes both safe", () => {
  const { terminal, stdout, stderr } = piped();
  terminal.say("one\ntwo\u0007");
  terminal.warn("careful\u001b");
  expect(String(stdout.read())).toBe("one\ntwo\ufffd\n");
  expect(String(stderr.read())).toBe("careful\ufffd\n");
});

it("spells commands as the user runs them, quoted for a shell", () => {
  const { terminal } = piped({ program: "npm start --", flags: () => ["--store", "my store.db"] });
  expect(terminal.command("play", "--save", "it's")).toBe(
    String.raw`npm start -- play --save 'it'\''s' --store 'my store.db'`,
  );
  expect(terminal.respell("Run `turnlog saves`.")).toBe("Run `npm start -- saves --store 'my store.db'`.");
});

it("hands out piped lines in order, echoes all but a secret one, and ends with the input", async () => {
  const { terminal, stdin, stdout } = piped();
  const answers = new Answers(terminal);
  onTestFinished(() => answers.close());
  stdin.end("one\r\ntwo\nthree");
  const given = [
    await answers.next(),
    await answers.next({ secret: true }),
    await answers.next(),
    await answers.next(),
  ];
  expect(given).toEqual(["one", "two", "three", undefined]);
  expect(String(stdout.read())).toBe("> one\n> \n> three\n> \n");
});
