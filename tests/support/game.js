// A game played through the real pipeline, from MIME to SQLite and back to letters, on a clock that tests move.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { charterFor } from "../../src/config/charter.ts";
import { loadConfig } from "../../src/config/load.ts";
import { Desk } from "../../src/desk/desk.ts";
import { Intake } from "../../src/keeper/intake/intake.ts";
import { Keeper, REPLAYED } from "../../src/keeper/keeper.ts";
import { mechanicsOf, registryOf } from "../../src/engine/mechanic.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { IN_MEMORY, Store } from "../../src/store/store.ts";
import { upgrade } from "../../src/store/upgrading.ts";
import { playersJson, proposalsJson, statusJson } from "../../src/reports/views/status.ts";
import { mime } from "./mime.js";

export { mime };

export const BOT = "bot@example.org";
export const LIST = "game@lists.example.org";
/** A Tuesday. */
export const FOUNDING = Date.parse("2026-01-06T09:00:00Z");
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const silentLog = pino({ level: "silent" });

/** One thread reads the drafts of all tests, with time enough for the slowest machine. */
export const desk = new Desk({ milliseconds: MINUTE });

const SEATS = { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: ["Head of Building Permits"] };

export const addressOf = (name) => `${name.toLowerCase()}@example.org`;
export const unwrapped = (text) => text.replace(/\s+/g, " ").trim();

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "nomicbot-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Writes a config in a scratch folder and returns its path. `players` is a list of names, or of positions by name.
 * `rules` is the text of a ruleset to use in place of a shipped one, and `addresses` are by name. Other keys go into the config as they are. From is believed, unless `trust` is given.
 */
export function writeGameConfig({ rules, ruleset = "nog", players, addresses = {}, ...keys } = {}) {
  const folder = scratchFolder();
  if (rules !== undefined) writeFileSync(join(folder, "rules.txt"), rules);
  const given = players ?? (ruleset === "nog" && rules === undefined ? SEATS : Object.keys(SEATS));
  const seats = Array.isArray(given) ? given.map((name) => [name, []]) : Object.entries(given);
  const config = {
    ruleset: rules === undefined ? ruleset : "rules.txt",
    starts: new Date(FOUNDING).toISOString(),
    address: BOT,
    list: LIST,
    trust: { strict: false },
    players: seats.map(([name, positions]) => ({
      name,
      email: addresses[name] ?? addressOf(name),
      positions,
    })),
    ...keys,
  };
  writeFileSync(join(folder, "nomicbot.yaml"), stringify(config));
  return join(folder, "nomicbot.yaml");
}

class TestGame {
  now = FOUNDING;
  /** Every letter so far: { to, kind, messageId, subject, text, html, thread, replyTo }, with `text` on one line. */
  letters = [];
  #mails = 0;
  #proposals = 0;

  constructor(keeper) {
    this.keeper = keeper;
    this.intake = new Intake(keeper, silentLog, desk);
  }

  found(charter) {
    this.keeper.found(this.now, charter);
    this.#collect();
    return this;
  }

  /** All that it knows which is not in the database. */
  get progress() {
    return { now: this.now, letters: [...this.letters], mails: this.#mails, proposals: this.#proposals };
  }

  resume({ now, letters, mails, proposals }) {
    [this.now, this.letters, this.#mails, this.#proposals] = [now, [...letters], mails, proposals];
    return this;
  }

  #collect() {
    const { outbox } = this.keeper.store;
    const fresh = outbox.due(0, -1).map(({ id, kind, messageId, recipients, content }) => {
      outbox.markSent(id);
      return {
        ...content,
        kind,
        messageId,
        to: recipients,
        text: unwrapped(content.text ?? ""),
        plain: content.text,
      };
    });
    this.letters.push(...fresh);
    return fresh;
  }

  /** Delivers raw mail a minute after the last thing that happened. */
  async deliver(raw) {
    this.now += MINUTE;
    const id = this.keeper.store.inbox.add({ raw, receivedAt: this.now });
    await this.intake.playPending();
    const { outcome, reason, messageId } = this.keeper.store.inbox.get(id);
    const letters = this.#collect();
    const answer = letters.find(({ isAnswer }) => isAnswer);
    const announcements = letters.filter(({ kind }) => kind === "announcement");
    const heard = announcements.map(({ text }) => text).join(" ");
    return { id, outcome, reason, messageId, letters, answer, receipt: answer?.text, announcements, heard };
  }

  /** Mails the list. `fields` are nodemailer's. */
  async mail(name, subject, text, fields = {}) {
    const from = { name, address: addressOf(name) };
    const messageId = `<mail-${++this.#mails}@example.org>`;
    const to = this.keeper.config.site.list ?? BOT;
    return {
      subject,
      ...(await this.deliver(
        await mime({ from, to, subject, text, messageId, date: new Date(this.now), ...fields }),
      )),
    };
  }

  /** Replies to a letter, or to what `mail` returned. */
  reply(name, { subject, messageId }, text, fields = {}) {
    return this.mail(name, `Re: ${subject}`, text, {
      inReplyTo: messageId,
      references: messageId,
      ...fields,
    });
  }

  /** Mails the list outside any thread. */
  say(name, text) {
    return this.mail(name, "A move", text);
  }

  /** Mails the bot alone. */
  whisper(name, text, subject = "A move") {
    return this.mail(name, subject, text, { to: BOT });
  }

  propose(name, text, title = `Change ${++this.#proposals}`) {
    return this.mail(name, `Proposal: ${title}`, text);
  }

  /** Proposes, and starts the vote if it does not start by itself. Returns the proposal's mail. */
  async putToVote(name, text, title) {
    const proposal = await this.propose(name, text, title);
    const started =
      this.proposal().status === "tabled" ? await this.reply(name, proposal, "I start the vote.") : proposal;
    if (started.outcome !== "played") throw new Error(`The vote did not start: ${started.reason}`);
    return proposal;
  }

  /** Casts votes, given by name, in a mail's thread. Returns the last. */
  async vote(thread, votes) {
    let last;
    for (const [name, vote] of Object.entries(votes)) last = await this.reply(name, thread, vote);
    return last;
  }

  /** Has a proposal made and accepted, by the player on turn or else the first. Returns the deciding vote. */
  async adopt(text, proponent = this.status().turn ?? this.players()[0].name) {
    const proposal = await this.putToVote(proponent, text);
    let last;
    for (const { name } of this.players()) {
      if (this.proposal().status === "voting") last = await this.reply(name, proposal, "FOR");
    }
    if (this.proposal().status !== "accepted") throw new Error(`It was not accepted: ${last?.heard}`);
    return last;
  }

  /** Lets time pass, and returns the letters that went out meanwhile. */
  wait(milliseconds) {
    this.keeper.advanceTo((this.now += milliseconds));
    return this.#collect();
  }

  status() {
    return statusJson(this.keeper.game);
  }

  players() {
    return playersJson(this.keeper.game);
  }

  player(name) {
    return this.players().find((player) => player.name === name);
  }

  holdings(name) {
    return this.player(name).holdings;
  }

  rule(number) {
    return this.status().rules.find((rule) => rule.number === number);
  }

  /** The latest proposal, or the one with this name. */
  proposal(name) {
    return proposalsJson(this.keeper.game).findLast(
      (proposal) => name === undefined || proposal.name === name,
    );
  }

  /** The letters to one player. */
  inbox(name) {
    return this.letters.filter(({ to }) => to.includes(addressOf(name)));
  }

  /** The latest letter whose subject matches. */
  letter(pattern) {
    return this.letters.findLast(({ subject }) => pattern.test(subject));
  }

  events() {
    return [...this.keeper.store.events.after(0)];
  }
}

const MOST_REMEMBERED = 24;

/** Gives what `make` last gave for the same key, if that was lately. */
function remembering() {
  const known = new Map();
  return (key, make) => {
    const name = JSON.stringify(key, (_, value) => (value === undefined ? "(unset)" : value));
    const value = known.get(name) ?? make();
    known.delete(name);
    known.set(name, value);
    if (known.size > MOST_REMEMBERED) known.delete(known.keys().next().value);
    return value;
  };
}

const [charters, foundings] = [remembering(), remembering()];
/** The connection of each game that can be saved. */
const connections = new WeakMap();

function found(config, store, { seed = "test", log, rules = config.ruleset }) {
  const charter = charters([rules, config.players, new Date().toDateString()], () => charterFor(config));
  return new TestGame(new Keeper(config, store, REPLAYED, seed, log)).found(charter);
}

function emptyDatabase() {
  const sqlite = new Database(IN_MEMORY);
  upgrade(sqlite, registry, MIGRATIONS);
  const bytes = sqlite.serialize();
  sqlite.close();
  return bytes;
}

const EMPTY_DATABASE = emptyDatabase();

function storeFrom(bytes) {
  const sqlite = new Database(bytes);
  sqlite.pragma("temp_store = MEMORY");
  const store = new Store(sqlite, registry);
  connections.set(store, sqlite);
  onTestFinished(() => store.close());
  return store;
}

function positionOf({ store, game }) {
  return {
    state: game.state,
    seq: connections.get(store).prepare("select max(seq) from events").pluck().get(),
  };
}

/** A state never changes, so copies share it, and with it the law and the grammars that were worked out from it. */
function keeperAt(position, config, store, time) {
  store.events.lastSnapshot = () => position;
  const keeper = new Keeper(config, store, time);
  delete store.events.lastSnapshot;
  return keeper;
}

function save({ keeper, progress }) {
  const bytes = connections.get(keeper.store).serialize();
  return { config: keeper.config, progress, bytes, position: positionOf(keeper) };
}

function copyOf({ config, progress, bytes, position }) {
  return new TestGame(keeperAt(position, structuredClone(config), storeFrom(bytes), REPLAYED)).resume(
    progress,
  );
}

/** Adds the config's `drafter` key to a game. Its port differs each time, so a game founded with it would share nothing. */
export function withDrafter(game, drafter, time = REPLAYED) {
  const config = { ...game.keeper.config, drafter: loadConfig(writeGameConfig({ drafter })).drafter };
  const keeper = keeperAt(positionOf(game.keeper), config, game.keeper.store, time);
  return new TestGame(keeper).resume(game.progress);
}

const isCopiable = ({ onDisk, mechanics, log }) => !(onDisk || mechanics || log);

/**
 * A game that has just been founded. Takes what `writeGameConfig` takes, the dice's `seed`, a `log` and more `mechanics`.
 * With `onDisk`, it uses the config's database; without, the config's folder may be gone.
 */
export function newGame(given = {}) {
  const { seed, onDisk, mechanics, log, ...options } = given;
  const newConfig = () => loadConfig(writeGameConfig(options));
  if (isCopiable(given))
    return copyOf(foundings(given, () => save(found(newConfig(), storeFrom(EMPTY_DATABASE), given))));
  const config = newConfig();
  const store = Store.openToWrite(
    onDisk ? config.database : IN_MEMORY,
    mechanics ? registryOf([...mechanicsOf(registry), ...mechanics]) : registry,
  );
  onTestFinished(() => store.close());
  return found(config, store, { seed, log, rules: options.rules });
}

/**
 * For tests that begin alike. `setUp` plays the beginning, and returns its `game` with any plain data.
 * The result does the same, but plays only once for the same arguments, and gives each caller a copy.
 */
export function playedOnce(setUp) {
  const played = remembering();
  return async (...args) => {
    if (!args.every((options) => isCopiable(options ?? {}))) return setUp(...args);
    const { saved, data } = await played(args, async () => {
      const { game, ...rest } = await setUp(...args);
      return { saved: save(game), data: rest };
    });
    return { ...structuredClone(data), game: copyOf(saved) };
  };
}

/** The same, for a `setUp` that returns the game alone. */
export function savedGame(setUp) {
  const play = playedOnce(async (...args) => ({ game: await setUp(...args) }));
  return async (...args) => (await play(...args)).game;
}
