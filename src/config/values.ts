/** Readers of single values as people write them. Each gives undefined for what it cannot read. */

import { BlockList, isIP } from "node:net";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { DateTime, IANAZone } from "luxon";

const ADDRESS = /^[^\s@<>(),;:"[\]\\]+@[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*$/u;

export function readAddress(text: string): string | undefined {
  const bare = /^[^<>]*<([^<>]*)>$/.exec(text.trim())?.[1] ?? text;
  const address = bare
    .trim()
    .toLowerCase()
    .replace(/^mailto:/, "");
  return ADDRESS.test(address) ? address : undefined;
}

export function readHost(text: string): string | undefined {
  const host = text
    .trim()
    .toLowerCase()
    .replace(/^\[(.*)\]$/, "$1");
  return isIP(host) !== 0 || /^[\p{L}\p{N}_.-]+$/u.test(host) ? host : undefined;
}

export function readBoolean(text: string): boolean | undefined {
  if (/^(?:true|yes|on)$/i.test(text.trim())) return true;
  return /^(?:false|no|off)$/i.test(text.trim()) ? false : undefined;
}

export function readInteger(text: string, least: number, most: number): number | undefined {
  if (!/^(?:\d+|\d{1,3}(?:[,_ ]\d{3})+)$/.test(text.trim())) return undefined;
  const value = Number(text.replace(/\D/g, ""));
  return value >= least && value <= most ? value : undefined;
}

export function readPort(text: string): number | undefined {
  return readInteger(text, 1, 65_535);
}

export function readTimeOfDay(text: string): string | undefined {
  const compact = text.replace(/\s/g, "");
  // Luxon would read 13pm, and 0am.
  if (/^(?:0+|1[3-9]|2\d)(?:\D.*)?[ap]m$/i.test(compact)) return undefined;
  return ["H:mm", "H.mm", "H:mm:'00'", "h:mma", "ha"]
    .map((format) => DateTime.fromFormat(compact, format, { zone: "utc", locale: "en-US" }))
    .find((time) => time.isValid)
    ?.toFormat("HH:mm");
}

export function readTimezone(text: string): string | undefined {
  const name = text.trim();
  if (/^(?:utc|gmt)$/i.test(name)) return "UTC";
  // Abbreviations mislead: to the system, BST is Bangladesh and EST never has a summer.
  if (!name.includes("/") || !IANAZone.isValidZone(name)) return undefined;
  const canonical = new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  return canonical.toLowerCase() === name.toLowerCase() ? canonical : name;
}

/** Year first only, since 01/02/2026 is two different days. A time with no offset is in the given zone. */
export function readMoment(text: string, zone: string): number | undefined {
  const iso = text
    .trim()
    .toUpperCase()
    .replace(/^(\d{4})\/(\d\d)\//, "$1-$2-")
    .replace(/^(\S+) +(?=\d)/, "$1T")
    .replace(/ *UTC$/, "Z")
    .replaceAll(" ", "");
  const moment = DateTime.fromISO(iso, { zone });
  return /^\d{4}-\d\d-\d\d/.test(iso) && moment.isValid ? moment.toMillis() : undefined;
}

export function readWebUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : undefined;
}

/** `fetch` refuses a URL that has a login in it. */
export function readHeartbeat(text: string): string | undefined {
  const url = readWebUrl(text);
  return url?.username === "" && url.password === "" ? url.href : undefined;
}

export function besideConfig(configPath: string, path: string): string {
  return resolve(dirname(configPath), path.replace(/^~(?=\/)/, homedir));
}

export function isLoopback(host: string): boolean {
  if (isIP(host) === 0) return host === "localhost";
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return loopback.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}
