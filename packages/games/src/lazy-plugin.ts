import { type Plugin, TurnlogError } from "@turnlog/core";

/** What is known of a game without running its code: enough to list it and to find it. */
export interface PluginStub {
  readonly facts: Partial<Plugin>;
  /** Its other members. A capability that it lacks is not among them, so asking for that loads nothing. */
  readonly members: readonly string[];
}

export function stubOf(plugin: Plugin): PluginStub {
  const { id, title, pitch, rules, earliestRules, stateVersion, trialFlags } = plugin;
  const { classicPack, libraryPacks, largePacks, borrows } = plugin;
  const packs = { classicPack, libraryPacks, largePacks, borrows };
  const facts = { id, title, pitch, rules, earliestRules, stateVersion, trialFlags, ...packs };
  return { facts, members: Object.keys(plugin).filter((key) => !Object.hasOwn(facts, key)) };
}

/** An object that becomes the plugin when any member but its facts is first read. */
export function lazyPlugin({ facts, members }: PluginStub, load: () => Plugin): object {
  const plugin = { ...facts };
  const loaded = (): object => Object.defineProperties(plugin, Object.getOwnPropertyDescriptors(load()));
  for (const key of members) {
    const get = (): unknown => Reflect.get(loaded(), key);
    Object.defineProperty(plugin, key, { get, enumerable: true, configurable: true });
  }
  return plugin;
}

/** The same for a game whose code is in a file of its own, which `fetchCode` must have fetched first. */
export function fetchedPlugin(stub: PluginStub, fetchPlugin: () => Promise<Plugin>): object {
  const { title } = stub.facts;
  let fetched: Plugin | undefined;
  const plugin = lazyPlugin(stub, () => {
    if (fetched === undefined) throw new Error(`${title} was used before its code was fetched.`);
    return fetched;
  });
  const fetchCode = async (): Promise<void> => {
    fetched ??= await fetchPlugin().catch((cause: unknown) => {
      throw new TurnlogError(`${title} could not be loaded.`, { nextStep: "Reload this page.", cause });
    });
  };
  return Object.assign(plugin, { fetchCode });
}
