/** A server's address is taken apart here, and not by a driver, whose complaints would quote the password. */
import { readFileSync } from "node:fs";
import { unescape as percentDecoded } from "node:querystring";
import { messageOf } from "@turnlog/core";
import { StoreError } from "../../port/errors.ts";

interface Host {
  /** An IPv6 address keeps its brackets. */
  readonly name: string;
  readonly port: number | undefined;
}

export interface Address {
  /** In lower case. */
  readonly scheme: string;
  readonly user: string;
  readonly password: string;
  readonly hosts: readonly Host[];
  /** Empty, or from its first slash on. */
  readonly path: string;
  /** Without any password. */
  readonly options: URLSearchParams;
  /** As it was typed, less the password. */
  readonly location: string;
}

const SHAPE =
  /^([a-z][a-z\d+.-]*):\/\/(?:([^/?#:]*)(?::([^/?#]*))?@)?([^/?#@]*)(\/[^?#@]*)?(?:\?([^#@]*))?$/i;
const HOST = /^(\[[\da-f:.]+\]|[^:[\]\s]*)(?::(\d{1,5}))?$/i;
const SECRET_OPTION = /pass|pwd|secret|token/i;
const HIGHEST_PORT = 65_535;

export function parseAddress(text: string): Address {
  const parts = SHAPE.exec(text);
  if (!parts) throw badAddress("it is not of the form KIND://USER:PASSWORD@HOST:PORT");
  const [, scheme = "", user = "", password = "", hosts = "", path = "", query = ""] = parts;
  const pairs = query.split("&").filter((pair) => pair !== "");
  if (pairs.some((pair) => !pair.includes("="))) throw badAddress("an option has no value");
  const shown = pairs
    .filter((pair) => !SECRET_OPTION.test(percentDecoded(pair.replace(/=.*/s, ""))))
    .join("&");
  return {
    scheme: scheme.toLowerCase(),
    user: percentDecoded(user),
    password: new URLSearchParams(query).get("password") ?? percentDecoded(password),
    hosts: hosts.split(",").map(parseHost),
    path,
    options: new URLSearchParams(shown),
    location: `${scheme}://${user && `${user}@`}${hosts}${path}${shown && `?${shown}`}`,
  };
}

/** It never quotes the address: in one that cannot be read, any part may be the password. */
export function badAddress(problem: string): StoreError {
  return new StoreError(`The store's address cannot be used: ${problem}.`, {
    nextStep:
      "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE or esdb://USER:PASSWORD@HOST:PORT. " +
      "Inside a password or an option, write / as %2F, ? as %3F, # as %23, @ as %40 and & as %26.",
  });
}

/** The contents of a file that an option names, such as a certificate. */
export function readOptionFile(option: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw badAddress(`its ${option} cannot be read (${messageOf(error)})`);
  }
}

/** For a message that repeats what the user typed, which may be an address in the wrong place. */
export function hidePasswords(message: string): string {
  return message
    .replace(/(['"][^\s'"]*:\/\/[^\s:/]*:)[^'"\n]*@/g, "$1***@")
    .replace(/(:\/\/[^\s:/]*:)(?!PASSWORD@)\S*@/g, "$1***@")
    .replace(/(password=).*?(?=&|'?$)/gim, "$1***");
}

function parseHost(text: string): Host {
  const [, name, port] = HOST.exec(text) ?? [];
  if (name === undefined || Number(port) === 0 || Number(port) > HIGHEST_PORT) {
    throw badAddress(`its host is not a name with a port from 1 to ${HIGHEST_PORT}`);
  }
  return { name, port: port === undefined ? undefined : Number(port) };
}
