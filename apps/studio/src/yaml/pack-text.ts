import { type ContentSchema, isObject, type Path, TurnlogError, toId } from "@turnlog/core";
import type { PackProblem } from "@turnlog/packs";
import type { Change } from "../draft/draft.ts";
import type { TextEdit } from "../draft/text-edit.ts";
import { columnOf, endOfDeeperLines, offsetOf } from "./lines.ts";
import { spelledAsList, spelledInFull } from "./long-forms.ts";
import { addItem, addMember, addPair, addSection, mergesAway } from "./members.ts";
import { type Files, type Found, PackFiles } from "./pack-files.ts";
import { mentioning, type ParsedFile, parseFile } from "./parsed-file.ts";
import { mentionsOf, respell } from "./references.ts";
import { replace } from "./replace.ts";
import { unshare } from "./sharing.ts";
import { isEmptiedTable, isPairs, type Site } from "./site.ts";
import { moveUp, remove } from "./splice.ts";
import { pathsByOffset } from "./spots.ts";
import { pairToWrite, toWrite } from "./to-write.ts";
import {
  fileSchema,
  isOutline,
  isSame,
  keyUnder,
  membersOf,
  passesList,
  schemaAt,
  valueIn,
} from "./values.ts";

/**
 * Reads and edits what a pack's own files write, by paths such as `["species", "onix", "learnset", "9", 0]`. Ids may be
 * spelt in any way, and a number is a position in a list. Nothing is changed until `changes` is applied to the draft.
 */
export class PackText {
  readonly #root: ContentSchema;
  readonly #files: PackFiles;

  constructor(files: Files, content: ContentSchema) {
    this.#root = fileSchema(content);
    this.#files = new PackFiles(files, this.#root);
  }

  get changes(): readonly Change[] {
    return this.#files.changes;
  }

  /** With short forms spelt out. It is `null` for a removal, and undefined where the pack is silent. */
  get(path: Path): unknown {
    const { site } = this.#files.find(path);
    return site?.depth === path.length ? valueIn(site.tree, site.schema, site.key) : undefined;
  }

  /** Those of the problems that lie in what is written at `path`, each with the path of what it is about. */
  problemsIn(path: Path, problems: readonly PackProblem[]): { problem: PackProblem; path: Path }[] {
    const { path: name, file, site } = this.#files.find(path);
    const own = problems.filter((problem) => problem.file === name);
    if (site?.depth !== path.length || own.length === 0) return [];
    const paths = pathsByOffset(site.tree, site.schema, path).set(site.keyOffset, path);
    return own.flatMap((problem) => {
      const found = paths.get(offsetOf(file.text, problem.line, problem.column));
      return found ? { problem, path: found } : [];
    });
  }

  /** Only what differs is written. An inherited list is replaced whole, so set all of it and not one item. */
  set(path: Path, value: unknown): void {
    const old = this.get(path);
    if (old !== undefined && isSame(this.#root, path, old, value)) return;
    if (Array.isArray(old) && Array.isArray(value)) this.#setItems(path, old, value);
    else if (isObject(old) && isObject(value)) this.#setMembers(path, old, value);
    else this.#write(path, value);
  }

  /** The pack falls silent there, so that what it inherits applies. To remove that too, set `null`. */
  remove(path: Path): void {
    if (this.get(path) === undefined) return;
    if (this.#files.find(path).site?.inPair === "key") this.#edit(path.slice(0, -2), false, spelledAsList);
    const { path: name, file, site } = this.#own(path, true);
    const { parent, slot } = site ?? {};
    if (site === undefined || parent === undefined || slot === undefined) return;
    const outer = path.slice(0, -1);
    if (parent.inPair === "item") this.#files.edit(name, replace(file, slot, null));
    else if (
      !site.isShort &&
      (slot.collection.items.length > 1 || (parent.depth <= 1 && typeof site.key === "string"))
    ) {
      this.#files.edit(name, remove(file, slot));
      if (parent.depth === 1) this.#dropIfBlank(outer);
    } else if (typeof site.key === "string" && mergesAway(parent)) this.remove(outer);
    else if (parent.slot)
      this.#files.edit(name, replace(file, parent.slot, typeof site.key === "number" ? [] : new Map()));
    // A merge key supplies it too.
    if (typeof site.key === "string" && this.get(path) !== undefined) this.#write(path, null);
  }

  /** Into the list at `path`, so that the value is then at `index`. */
  insert(path: Path, index: number, value: unknown): void {
    const [old, schema] = [this.get(path), schemaAt(this.#root, path)];
    const { site } = this.#files.find(path);
    const pair = pairToWrite(value, schema);
    if (!Array.isArray(old) || (old.length === 0 && isOutline(schema))) this.#write(path, [value]);
    else if (pair && site && isPairs(site) && hasRoomFor(site, pair.key))
      this.#edit(path, false, (file, site) => addPair(file, site, index, pair.key, pair.held));
    else {
      // In `if: a`, brackets around the flag would make a list of tests.
      if (site?.isShort && typeof site.parent?.key === "number" && site.tree.kind !== "list")
        this.#edit(path.slice(0, -1), false, spelledInFull);
      this.#edit(path, false, spelledAsList);
      this.#edit(path, false, (file, site) =>
        addItem(file, site, index, toWrite(value, site.schema.items ?? {}, true)),
      );
    }
  }

  /** An item changes places with the one before it. */
  moveUp(list: Path, index: number): void {
    // An alias must not come to stand before its anchor.
    this.#own([...list, index - 1], true);
    this.#edit([...list, index], true, (file, { slot }) => (slot ? moveUp(file, slot) : []));
  }

  /** Gives an entry another key. Each reference follows, and one that was written as an id stays one. */
  rename(table: string, id: string, name: string): void {
    const { path: home, site } = this.#files.find([table, id]);
    for (const path of this.#files.paths()) {
      const file = parseFile(this.#files.text(path), this.#root, mentioning(id));
      const isKey = (offset: number): boolean => path === home && offset === site?.keyOffset;
      const spell = (old: string, offset: number): string =>
        old === toId(old) && !isKey(offset) ? toId(name) : name;
      this.#files.edit(path, respell(file, mentionsOf(file, this.#root, table, id), spell));
    }
  }

  #setItems(path: Path, old: readonly unknown[], items: readonly unknown[]): void {
    const same = (a: unknown, b: unknown): boolean => isSame(this.#root, [...path, 0], a, b);
    const most = Math.min(old.length, items.length);
    let kept = 0;
    while (kept < most && same(old.at(-1 - kept), items.at(-1 - kept))) kept++;
    for (const [index, item] of items.slice(0, items.length - kept).entries()) {
      if (index < old.length - kept) this.set([...path, index], item);
      else this.insert(path, index, item);
    }
    for (let index = old.length - kept; index > items.length - kept; index--)
      this.remove([...path, index - 1]);
  }

  #setMembers(path: Path, old: object, value: object): void {
    const schema = schemaAt(this.#root, path);
    const isInList = passesList(path);
    const wanted = new Set(
      Object.entries(value).flatMap(([key, member]) =>
        member === undefined ? [] : keyUnder(this.#root, schema, key),
      ),
    );
    const worthWriting = new Set(membersOf(value, schema, isInList).map(([key]) => key));
    for (const [key, member] of Object.entries(value))
      if (worthWriting.has(key) || (member !== undefined && Object.hasOwn(old, key)))
        this.set([...path, key], member);
    for (const key of Object.keys(old))
      if (!wanted.has(keyUnder(this.#root, schema, key))) this.remove([...path, key]);
  }

  #write(path: Path, value: unknown): void {
    this.#makeRoomInPair(path, value);
    const { site: first } = this.#files.find(path);
    // In `Bow: Hello`, braces around the step would hold the keys of the scene.
    if (first?.isShort && first.depth < path.length && first.parent?.isShort && first.key === 0)
      this.#edit(path.slice(0, first.depth - 1), false, spelledAsList);
    this.#edit(path, true, (file, site) => (site.depth < path.length ? spelledInFull(file, site) : []));
    const { path: name, file, site: found } = this.#own(path, true);
    const site = found && !isEmptiedTable(found) ? found : undefined;
    const depth = site?.depth ?? 0;
    const whole = path
      .slice(depth + 1)
      .reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
    const at = path.slice(0, depth + 1);
    const written = toWrite(whole, schemaAt(this.#root, at), passesList(at));
    const step = path[depth];
    if (site === undefined) this.#files.edit(name, addSection(file, String(step), written));
    else if (site.inPair === "key")
      this.#files.edit(
        name,
        respell(file, new Set([site.keyOffset]), () => String(value)),
      );
    else if (site.inPair && site.slot) this.#files.edit(name, replace(file, site.slot, written));
    else if (typeof step === "number") this.insert(path.slice(0, depth), step, whole);
    else if (step !== undefined) this.#files.edit(name, addMember(file, site, step, written));
    else if (site.slot) this.#files.edit(name, replace(file, site.slot, written));
  }

  /** A pair has room for a key that no other has, and for its value. For anything else, all become items of a list. */
  #makeRoomInPair(path: Path, value: unknown): void {
    const { site } = this.#files.find(path);
    const list = (site?.inPair === "key" ? site.parent : site)?.parent;
    if (!site?.inPair || list === undefined) return;
    const fits =
      site.inPair === "key"
        ? hasRoomFor(list, String(value))
        : path[site.depth] === list.schema["x-pairs"]?.value && site.node !== undefined;
    if (!fits) this.#edit(path.slice(0, list.depth), false, spelledAsList);
  }

  #edit(path: Path, isWhole: boolean, editsOf: (file: ParsedFile, site: Site) => TextEdit[]): void {
    const { path: name, file, site } = this.#own(path, isWhole);
    if (site) this.#files.edit(name, editsOf(file, site));
  }

  /** Finds the path, once no anchor or alias would carry a change there any further. */
  #own(path: Path, isWhole: boolean): Found {
    for (;;) {
      const found = this.#files.find(path);
      const { file, site } = found;
      const edits = site && unshare(file, site, isWhole && site.depth === path.length);
      if (edits === undefined) return found;
      if (edits.length === 0)
        throw new TurnlogError("This cannot be changed here.", { nextStep: `Edit ${found.path} as text.` });
      this.#files.edit(found.path, edits);
    }
  }

  #dropIfBlank(section: Path): void {
    const { path, file, site } = this.#files.find(section);
    if (site?.depth !== 1 || site.tree.kind !== "scalar" || site.tree.text !== "" || !site.slot) return;
    // Comments or a malformed entry may still stand under it.
    const end = endOfDeeperLines(file.text, site.keyOffset, columnOf(file.text, site.keyOffset));
    if (file.text.slice(site.keyOffset, end).trimEnd() === `${site.key}:`)
      this.#files.edit(path, remove(file, site.slot));
  }
}

function hasRoomFor({ tree }: Site, wanted: string): boolean {
  return tree.kind === "mapping" && tree.members.every(({ key }) => key !== wanted) && wanted.trim() !== "";
}
