import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { games } from "@turnlog/games";
import { REPOSITORY } from "@turnlog/testing";
import { describe, expect, test } from "vitest";
import { Cli } from "../src/context/cli.ts";
import { createProgram } from "../src/program.ts";

const pages = ["README.md", ...readdirSync(join(REPOSITORY, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => [path, readFileSync(join(REPOSITORY, path), "utf8")]);
const manual = pages.map(([, text]) => text).join("\n");

const withSubcommands = (command, words) => [
  [words, command],
  ...command.commands.flatMap((each) => withSubcommands(each, `${words} ${each.name()}`)),
];

describe.each(withSubcommands(createProgram(new Cli(process, {}, games)), "turnlog"))("%s", (_, command) => {
  test("its help has an example", () => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(/Examples:\n.*\n {2}turnlog/);
  });

  test("the manual names each of its flags", () => {
    const unnamed = command.options.filter(
      ({ long, short }) => !manual.includes(long) && !manual.includes(` ${short} `),
    );
    expect(unnamed.map(({ flags }) => flags)).toEqual([]);
  });
});

test.each(pages)("the links in %s lead somewhere", (path, text) => {
  const anchorsIn = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = join(REPOSITORY, file === "" ? path : join(dirname(path), file));
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's table lists every page", () => {
  const [[, readme], ...others] = pages;
  expect(others.map(([path]) => path).filter((path) => !readme.includes(`(${path})`))).toEqual([]);
});
