import { Argument, type Command, InvalidArgumentError } from "commander";
import { readAddress, readInteger } from "../../config/values.ts";
import type { Request } from "../../keeper/requests.ts";
import type { Intervention } from "../../procedure/organiser/interventions.ts";
import { command, configOption } from "../define.ts";

function toNumber(text: string): number {
  const number = readInteger(text, 0, Number.MAX_SAFE_INTEGER);
  if (number === undefined) throw new InvalidArgumentError("It must be a whole number.");
  return number;
}

function toAddresses(text: string, earlier: string[] = []): string[] {
  const address = readAddress(text);
  if (address === undefined)
    throw new InvalidArgumentError("It must be a mail address, such as ada@example.org.");
  return [...new Set([...earlier, address])];
}

function toWords(text: string): string {
  const words = text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
  if (words === "") throw new InvalidArgumentError("It must not be empty.");
  return words;
}

function configOf(self: Command): string {
  return self.optsWithGlobals<{ config: string }>().config;
}

async function request(self: Command, wanted: Request): Promise<void> {
  await (await import("./request.ts")).request(configOf(self), wanted);
}

function intervene(self: Command, intervention: Intervention): Promise<void> {
  return request(self, { kind: "intervene", intervention, reason: self.opts<{ reason: string }>().reason });
}

function definePost(admin: Command): void {
  const aboutOne = (name: string, description: string): Command =>
    command(admin, name, description, `admin ${name} mail 12`, `admin ${name} letter 40`)
      .addArgument(new Argument("<kind>", "mail comes in, and letters go out").choices(["mail", "letter"]))
      .argument("<number>", 'as "admin list" gives it', toNumber);
  admin.commandsGroup("Mail that needs a look:");

  command(
    admin,
    "list",
    "list held, failed and bounced mail, unsent letters and failed deadlines",
    "admin list",
  ).action(async () => (await import("./trouble.ts")).listTrouble(configOf(admin)));
  aboutOne("show", "show one of them").action(async (kind: "mail" | "letter", id: number) =>
    (await import("./trouble.ts")).showTrouble(configOf(admin), kind, id),
  );
  aboutOne("retry", "play a mail, or send a letter, again").action((kind: "mail" | "letter", id: number) =>
    request(admin, { kind: `retry-${kind}`, id }),
  );
  aboutOne("dismiss", "give up on a mail or a letter").action((kind: "mail" | "letter", id: number) =>
    request(admin, { kind: `dismiss-${kind}`, id }),
  );
}

function defineChanges(admin: Command): void {
  const change = (name: string, description: string, example: string): Command =>
    command(admin, name, description, `admin ${name} ${example}`).requiredOption(
      "--reason <text>",
      "why, in words that the players will read",
      toWords,
    );
  const toPlayer = (name: string, description: string, example: string): Command =>
    change(name, description, example).argument("<player>", "the player's name", toWords);
  admin.commandsGroup("Changes to the game, each announced with its --reason:");

  for (const [kind, description, example] of [
    ["addresses", "replace a player's addresses", 'Ada ada@new.example --reason "She has moved"'],
    ["seat", "add a player without a vote", 'Di di@example.org --reason "Left out by mistake"'],
  ] as const) {
    toPlayer(kind, description, example)
      .argument("<address...>", "all of their addresses; letters go to the first", toAddresses)
      .action((player: string, addresses: string[], _, self: Command) =>
        intervene(self, { kind, player, addresses }),
      );
  }

  for (const state of ["inactive", "active"]) {
    toPlayer(state, `mark a player ${state}`, 'Bo --reason "He asked me to"').action(
      (player: string, _, self: Command) =>
        intervene(self, { kind: "activity", player, isActive: state === "active" }),
    );
  }

  change("rule", "correct a rule's text", '20 "Voting lasts 72 hours." --reason "A slip in copying"')
    .argument("<number>", "the rule's number", toNumber)
    .argument("<text>", "the whole of its new text")
    .action((number: number, text: string, _, self: Command) =>
      intervene(self, { kind: "rule", number, text }),
    );

  change("vote", "correct a vote on an open ballot", '7 Bo against --reason "His mail was lost"')
    .argument("<ballot>", "its number or name")
    .argument("<player>", "the voter's name", toWords)
    .argument("<vote>", "for, against, abstain or a candidate")
    .action((ballot: string, player: string, vote: string, _, self: Command) =>
      intervene(self, { kind: "vote", ballot, player, vote }),
    );

  change(
    "order",
    "give an order, worded as in a proposal",
    '"Give Ada 5 points." --reason "Won at the picnic"',
  )
    .argument("<text>", "one or more sentences")
    .action((text: string, _, self: Command) => intervene(self, { kind: "order", text }));

  change("suspend", "stop the game's clock", '--reason "Summer holidays"').action((_, self: Command) =>
    intervene(self, { kind: "holiday", isHoliday: true }),
  );
  change("resume", "start the game's clock again", '--reason "We are back"').action((_, self: Command) =>
    intervene(self, { kind: "holiday", isHoliday: false }),
  );
}

export function defineAdmin(program: Command): void {
  const admin = command(
    program,
    "admin",
    "look after the mail and correct the game, whether or not the bot is running",
    "admin list",
    'admin inactive Bo --reason "Away until May"',
  )
    .addOption(configOption())
    .helpCommand(false)
    .configureHelp({ showGlobalOptions: true });
  definePost(admin);
  defineChanges(admin);
}
