import { parse } from "node:path";
import type { FoundingPlayer } from "../../config/schema.ts";
import { DEFAULT_CONFIG } from "../define.ts";
import type { Answers, Server } from "./answers.ts";
import { DRAFTER_NOTE, DRAFTER_VARIABLE } from "./drafter.ts";

export const PASSWORD_VARIABLE = "MAIL_PASSWORD";
export const SECRECY_NOTE =
  "These rules are secret from non-players, and the bot counts the list as players only.";
export const SECRECY_ADVICE = "Keep the list's membership closed and its archive private.";

/** JSON's strings are also YAML's. */
function scalar(text: string): string {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}@./_+ -]*$/u.test(text) && !/^null$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}

function playerLine({ name, emails, positions }: FoundingPlayer): string {
  const listed = (items: string[]): string => `[${items.map(scalar).join(", ")}]`;
  const email = emails.length > 1 ? listed(emails) : emails.map(scalar).join("");
  return `  - { name: ${scalar(name)}, email: ${email}${positions.length > 0 ? `, positions: ${listed(positions)}` : ""} }`;
}

function loginLine({ login }: Answers): string {
  if ("clientId" in login)
    return `oauth2: { provider: ${login.provider}, clientId: ${scalar(login.clientId)}${login.tenant === null ? "" : `, tenant: ${scalar(login.tenant)}`} }`;
  return login.passwordFile === null
    ? `password: "\${${PASSWORD_VARIABLE}}"`
    : `passwordFile: ${scalar(login.passwordFile)}`;
}

function serverLines({ host, port, tls }: Server, answers: Answers): string {
  return [
    `host: ${scalar(host)}`,
    ...(port === undefined ? [] : [`port: ${port}`]),
    tls === undefined
      ? "# tls: starttls  # implicit or starttls, if the port does not show which"
      : `tls: ${tls}`,
    `# user: login-name  # if it is not the bot's address`,
    loginLine(answers),
  ]
    .map((line) => `  ${line}`)
    .join("\n");
}

function listLines({ list }: Answers, isSecret: boolean): string {
  const secrecy = isSecret ? [`# ${SECRECY_NOTE}`, `# ${SECRECY_ADVICE}`] : [];
  const lines =
    list === null
      ? [
          "# With no list, players write to the bot, which passes their mail on to the others.",
          "# list: game@lists.example.org",
        ]
      : ["# The bot must be subscribed, and able to post without moderation.", `list: ${scalar(list)}`];
  return [...secrecy, ...lines].join("\n");
}

function trustLines({ believesFrom }: Answers): string {
  return believesFrom
    ? "# The bot believes From, so anyone could move in a player's name. To ask for proof, remove this.\ntrust: { strict: false }"
    : "# The bot asks a player to confirm a move that nothing proves is theirs. Friends may prefer to believe From:\n# trust: { strict: false }";
}

function keyEntry(file: string | null): string {
  return file === null ? `apiKey: "\${${DRAFTER_VARIABLE}}"` : `apiKeyFile: ${scalar(file)}`;
}

function drafterLine({ drafter }: Answers): string {
  if (drafter === null)
    return `# drafter: { url: "http://127.0.0.1:11434/v1", model: NAME, ${keyEntry(null)} }`;
  const { url, model, key } = drafter;
  return `drafter: { url: ${scalar(url)}, model: ${scalar(model)}${key ? `, ${keyEntry(key.file)}` : ""} }`;
}

/** A setting, or else an example of it as a comment. */
function optionalLine(key: string, value: string | null, example: string): string {
  return value === null ? `# ${key}: ${example}` : `${key}: ${scalar(value)}`;
}

/** The text of a config. Paths in the answers must already start from its folder. */
export function configText(path: string, answers: Answers, isSecret: boolean): string {
  const { base, name } = parse(path);
  return `# One game of Nomic. Every key is described in nomicbot's docs/configuration.md.
# Paths start from this file's folder. After a change, try "nomicbot check" and restart the bot.

# These three found the game. Once it has begun, use "nomicbot admin" instead.
ruleset: ${scalar(answers.ruleset)}
# starts: 2030-01-06 09:00  # otherwise, at the first run
players: # in seating order
${answers.players.map(playerLine).join("\n")}

# Days, Mondays and the daily digest follow this zone.
timezone: ${scalar(answers.timezone)}
digest: { at: "08:00" }

# The whole game is in this file. The bot copies it daily into backups/, beside it.
database: ${scalar(`${base === DEFAULT_CONFIG ? "game" : name}.sqlite`)}

# The bot's own mailbox. Use it for nothing else.
address: ${scalar(answers.address)}

${listLines(answers, isSecret)}

# ${answers.provider?.loginHint ?? "A server with a private certificate also needs caFile."}
imap:
${serverLines(answers.imap, answers)}
smtp:
${serverLines(answers.smtp, answers)}

${trustLines(answers)}

# Your own address, to be told when the bot is in trouble.
${optionalLine("alerts", answers.alerts, "you@example.org")}
# A monitor's URL, fetched while the bot is healthy, so that you hear even when mail is down. Keep it secret.
${optionalLine("heartbeat", answers.heartbeat, "https://hc-ping.com/your-check")}

# A language model that suggests wordings that the bot would enforce (docs/drafter.md).
# ${DRAFTER_NOTE}
${drafterLine(answers)}

# The game's website, served by the bot.
# web: { port: 8080, url: "https://nomic.example.org" }
`;
}
