import { expect, onTestFinished, test } from "vitest";
import { editBetween } from "../draft/text-edit.ts";
import type { Folder, Journal, Unsaved } from "./folder.ts";
import { memoryFolder } from "./memory-folder.ts";
import { Sync } from "./sync.ts";

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const newFolder = (): Folder =>
  memoryFolder(
    new Map([
      ["pack.yaml", bytesOf("a: 1\nb: 1\n")],
      ["cat.png", bytesOf("cat")],
    ]),
  );

async function open(folder: Folder, journal?: Journal): Promise<Sync> {
  const sync = await Sync.open(folder, journal);
  onTestFinished(() => sync.close());
  return sync;
}

function retype({ draft }: Sync, from: string, to: string): void {
  const text = draft.text("pack.yaml") ?? "";
  draft.apply([{ kind: "edit", path: "pack.yaml", edits: [editBetween(text, text.replace(from, to))] }]);
}

async function filesIn(folder: Folder): Promise<Record<string, string>> {
  const files = [...(await folder.read(new Map()))];
  return Object.fromEntries(files.map(([path, file]) => [path, new TextDecoder().decode(file?.bytes)]));
}

function newJournal(): Journal & { readonly records: Map<string, Unsaved> } {
  const records = new Map<string, Unsaved>();
  return {
    records,
    keep: async (edits) => edits.forEach((edit) => void records.set(edit.path, edit)),
    forget: async (path) => void records.delete(path),
    recover: (take) => take([...records.values()]),
  };
}

/** Its writes fail while `line.isDown`. With `line.isDeaf` they are made, and only the answer is lost. */
function across(line: { isDown?: boolean; isDeaf?: boolean }, folder: Folder): Folder {
  return {
    ...folder,
    watch: () => () => undefined,
    async write(...asked) {
      const outcome = line.isDown ? undefined : await folder.write(...asked);
      if (outcome === undefined || line.isDeaf) throw new Error("No answer.");
      return outcome;
    },
  };
}

test("two tabs that edit one file at once both end with both edits", async () => {
  const folder = newFolder();
  const tabs = [await open(folder), await open(folder)] as const;
  retype(tabs[0], "a: 1", "a: 2");
  retype(tabs[1], "b: 1", "b: 3");
  for (const _ of tabs) await Promise.all(tabs.map((tab) => tab.settle()));
  expect((await filesIn(folder))["pack.yaml"]).toBe("a: 2\nb: 3\n");
  expect(tabs.map(({ draft, isSaved }) => [draft.text("pack.yaml"), isSaved])).toEqual(
    Array(2).fill(["a: 2\nb: 3\n", true]),
  );
});

test("an edit outweighs a removal, and of two new pictures both are kept", async () => {
  const folder = newFolder();
  const [first, second] = [await open(folder), await open(across({}, folder))];
  first.draft.apply([
    { kind: "remove", path: "pack.yaml" },
    { kind: "put", path: "cat.png", content: bytesOf("tabby") },
  ]);
  await first.settle();
  retype(second, "a: 1", "a: 2");
  second.draft.apply([{ kind: "put", path: "cat.png", content: bytesOf("ginger") }]);
  await second.settle();
  expect(await filesIn(folder)).toEqual({
    "pack.yaml": "a: 2\nb: 1\n",
    "cat.png": "ginger",
    "cat-2.png": "tabby",
  });
});

test("a write whose answer was lost does not clash with what is typed next", async () => {
  const [folder, line] = [newFolder(), { isDeaf: true }];
  const sync = await open(across(line, folder));
  retype(sync, "a: 1", "a: 12");
  await sync.settle();
  expect(sync).toMatchObject({ failure: expect.any(Error), isSaved: false, isAtRisk: true });
  retype(sync, "a: 12", "a: 123");
  await sync.settle();
  line.isDeaf = false;
  await sync.settle();
  expect([(await filesIn(folder))["pack.yaml"], sync.failure]).toEqual(["a: 123\nb: 1\n", undefined]);
});

test("what a closed page could not write is merged by the next with what has changed since", async () => {
  const [folder, journal] = [newFolder(), newJournal()];
  const closed = await open(across({ isDown: true }, folder), journal);
  retype(closed, "a: 1", "a: 2");
  await closed.close();
  expect(closed.isAtRisk).toBe(false);
  const other = await open(folder);
  retype(other, "b: 1", "b: 3");
  await other.close();

  await (await open(folder, journal)).settle();
  expect([(await filesIn(folder))["pack.yaml"], journal.records.size]).toEqual(["a: 2\nb: 3\n", 0]);
});

test("a file that cannot be written keeps no other from being saved, and no renamed file is removed", async () => {
  const folder = newFolder();
  const sync = await open({
    ...folder,
    write: (path, ...rest) =>
      path === "dog.png" ? Promise.reject(new Error("No.")) : folder.write(path, ...rest),
  });
  sync.draft.apply([
    { kind: "remove", path: "cat.png" },
    { kind: "put", path: "dog.png", content: bytesOf("cat") },
  ]);
  retype(sync, "a: 1", "a: 2");
  await sync.settle();
  expect(await filesIn(folder)).toEqual({ "pack.yaml": "a: 2\nb: 1\n", "cat.png": "cat" });
  expect(sync.failure).toEqual(new Error("No."));
});
