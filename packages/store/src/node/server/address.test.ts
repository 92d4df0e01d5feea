import fc from "fast-check";
import { expect, test } from "vitest";
import { openStore } from "../open.ts";
import { hidePasswords, parseAddress } from "./address.ts";

test.each([
  ["postgres://ash:hunter2@club.example:5433/saves", "postgres://ash@club.example:5433/saves", "hunter2"],
  ["postgres://ash:a@b:c@[::1]/saves", "postgres://ash@[::1]/saves", "a@b:c"],
  ["postgres://ash:100%@club.example", "postgres://ash@club.example", "100%"],
  ["postgres://h/db?password=hunter2&sslmode=disable", "postgres://h/db?sslmode=disable", "hunter2"],
  ["postgres://h/db?%70assword=hunter2&sslpassword=x", "postgres://h/db", "hunter2"],
  ["esdb://admin:a%2Fb@one:1,two:2?tls=false", "esdb://admin@one:1,two:2?tls=false", "a/b"],
])("%s is shown without its password", (text, location, password) => {
  expect(parseAddress(text)).toMatchObject({ location, password });
});

test("no password shows, whatever punctuation was left unescaped in it", () => {
  const noise = fc.string({ unit: fc.constantFrom(..."/?#@:%&=,[] 1\n"), maxLength: 4 });
  const shownOf = (text) => {
    try {
      return parseAddress(text).location;
    } catch (error) {
      return error.stack + error.nextStep;
    }
  };
  fc.assert(
    fc.property(noise, noise, noise, (before, within, after) => {
      const text = `postgres://ash:${before}hunt${within}er2${after}@club.example/saves`;
      expect(shownOf(text)).not.toMatch(/hunt|er2/);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ["mysql://ash:hunter2@club.example/saves", /no store of the kind "mysql:\/\/"/],
  ["postgres:/ash:hunter2@club.example/saves", /address cannot be used/],
  ["postgres//ash:hunter2@club.example/saves", /address cannot be used/],
  ["jdbc:postgresql://club.example/saves?password=hunter2", /address cannot be used/],
  ["host=club.example password=hunter2", /address cannot be used/],
  ["postgres://ash:hunter2", /port from 1 to 65535/],
  ["postgres://one,two/saves", /has one host/],
  ["esdb://", /names no host/],
  ["esdb://club.example/saves", /has no databases/],
  ["esdb://club.example?tls=no", /neither true nor false/],
  ["esdb://club.example?tsl=false", /an option other than tls,/],
  ["esdb://club.example?tlsCAFile=missing.pem", /tlsCAFile cannot be read/],
])("%s is refused, and not taken for a file", async (text, message) => {
  const error = await openStore(text).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.stack).not.toContain("hunter2");
});

test.each([
  ["option '--stor=esdb://ash:a@b/c@host?password=d'", "option '--stor=esdb://ash:***@host?password=***'"],
  ["value 'postgres://ash:two words@host' is invalid", "value 'postgres://ash:***@host' is invalid"],
  ["cannot read postgres://ash:it's@host.", "cannot read postgres://ash:***@host."],
])("an address in a message loses its password: %s", (message, shown) => {
  expect(hidePasswords(message)).toBe(shown);
});

test.each([
  "postgres://ash@one:5432/a was copied from postgres://ash@two:5432/b.",
  "Write it as postgres://USER:PASSWORD@HOST, and @ as %40.",
])("a message with no password in it stays as it is: %s", (message) => {
  expect(hidePasswords(message)).toBe(message);
});
