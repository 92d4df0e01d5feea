/** The cases of a game's events and commands: each field, and each value that a schema lists. */

/** A place in an event or a command, and each value that its schema lists for it: `buy.kind=potion`. */
function casesIn({ properties = {}, anyOf = [], enum: values = [], type }, place) {
  const listed = { boolean: [true, false], null: [null] }[type] ?? values;
  return [
    place,
    ...listed.map((value) => `${place}=${value}`),
    ...anyOf.flatMap((branch) => casesIn(branch, place)),
    ...Object.entries(properties).flatMap(([key, schema]) => casesIn(schema, `${place}.${key}`)),
  ];
}

function casesOf(value, place) {
  if (typeof value !== "object" || value === null) return [place, `${place}=${value}`];
  return [place, ...Object.entries(value).flatMap(([key, member]) => casesOf(member, `${place}.${key}`))];
}

/** The schemas allow these, but the rules never give them. */
const IMPOSSIBLE = [
  /^ManaRestored.side=opponent$/,
  /^(Ball|Flee)\w+.side=opponent$/,
  /^BattleStarted.(player.wild|opponent.wild=false)/,
  /^DamageDealt.hit.category=status$/,
  // A wild battle is one against one.
  /^(Ball|Flee)\w+.position$/,
  // These are true or left out.
  /\.(canFlee|sitsOut|reviving|partly|asBrought)=false$/,
  /^FormChanged.gimmick=terastallize$/,
];

/** League has these parts in many events. Each of their cases is needed in only one. */
const withoutOwner = (place) => place.replace(/^.*\.(?=(source|health|build)\.)/, "");

/** All that the rules can give. */
export function casesInSchemas({ events, commands }, { earliestRules }) {
  return (
    [...Object.entries(events), ...commands.map((schema) => [schema.properties.type.const, schema])]
      .flatMap(([type, schema]) => casesIn(schema, type))
      .filter((each) => !IMPOSSIBLE.some((pattern) => pattern.test(each)))
      // Only a game that also plays its earlier rules says under which it goes on.
      .filter((each) => earliestRules || each !== "PacksChanged.rules")
      .map(withoutOwner)
  );
}

export function casesOfEvent({ type, data, metadata: { command } }) {
  return [...casesOf(data, type), ...(command ? casesOf(command, command.type) : [])].map(withoutOwner);
}
