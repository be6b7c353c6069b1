import { existsSync } from "node:fs";
import { chmod, cp, mkdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";

export const PASSWORD = "stack-password";
export const LISTS = { mlmmj: "game@mlmmj.test", mailman: "game@mailman.test", sympa: "game@sympa.test" };
export const USERS = ["bot", "ada", "bo", "cy", "di"];
export const addressOf = (user) => `${user}@game.test`;

const POSTFIX_MASTER = "/usr/lib/postfix/sbin/master";

/** Each Debian package, and a file by which to know that it is installed. */
const PACKAGES = {
  "dovecot-imapd": "/usr/lib/dovecot/imap",
  "dovecot-lmtpd": "/usr/lib/dovecot/lmtp",
  postfix: POSTFIX_MASTER,
  mlmmj: "/usr/bin/mlmmj-receive",
  openssl: "/usr/bin/openssl",
};

export function requireServers({ mailman, sympa }) {
  const needed = {
    ...PACKAGES,
    ...(mailman && { mailman3: "/usr/lib/mailman3/bin/runner" }),
    ...(sympa && { sympa: "/usr/bin/sympa" }),
  };
  const missing = Object.keys(needed).filter((name) => !existsSync(needed[name]));
  if (missing.length > 0) throw new Error(`The system tests need: apt-get install ${missing.join(" ")}`);
  if (process.getuid() !== 0) throw new Error("The system tests need root, as Postfix does.");
}

export async function makeCertificate(site) {
  const request = "req -x509 -days 2 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem";
  const names = "-subj /CN=mx.game.test -addext subjectAltName=IP:127.0.0.1";
  await site.run("openssl", ...`${request} ${names}`.split(" "));
}

export async function startDovecot(site) {
  await site.render("dovecot.conf", "dovecot");
  await site.write(
    "dovecot/passwd",
    USERS.map((user) => `${addressOf(user)}:{PLAIN}${PASSWORD}::::::\n`).join(""),
  );
  await site.giveTo("nobody", "dovecot/mail");
  await site.serve(site.ports.imap, "/usr/sbin/dovecot", "-F", "-c", site.path("dovecot/dovecot.conf"));
}

export async function startPostfix(site) {
  await site.render("main.cf", "postfix", {
    mailboxes: USERS.map((user) => `${addressOf(user)}=ok`).join(", "),
  });
  await site.render("master.cf", "postfix");
  await mkdir(site.path("postfix/queue"));
  await site.giveTo("postfix", "postfix/data");
  // This also lays out the queue.
  await site.run("/usr/sbin/postfix", "-c", site.path("postfix"), "check");
  await site.serve(site.ports.smtp, POSTFIX_MASTER, "-c", site.path("postfix"));
}

/** mlmmj is no daemon: Postfix runs it for each post. It adds no List-* header, and no footer unless given one. */
export async function createMlmmjList(site, members) {
  const controls = {
    listaddress: LISTS.mlmmj,
    owner: "owner@game.test",
    relayhost: "127.0.0.1",
    smtpport: site.ports.smtp,
    subonlypost: "",
    prefix: "[Game]",
    footer: "-- \nThe game's list. To leave it, write to game+unsubscribe@mlmmj.test",
  };
  for (const [name, value] of Object.entries(controls))
    await site.write(`mlmmj/control/${name}`, `${value}\n`);
  await site.write("mlmmj/subscribers.d/all", members.map((user) => `${addressOf(user)}\n`).join(""));
  await site.write("mlmmj/index", "");
  const folders =
    "archive bounce digesters.d incoming moderation nomailsubs.d queue/discarded requeue subconf unsubconf";
  for (const folder of folders.split(" ")) await mkdir(site.path("mlmmj", folder), { recursive: true });
  await cp("/usr/share/mlmmj/text.skel/en", site.path("mlmmj/text"), { recursive: true });
  await site.giveTo("list", "mlmmj");
}

/** With Mailman's own subject prefix, footer, moderation and 40 KB limit. */
export async function startMailman(site, members, { rewritesFrom }) {
  await site.render("mailman.cfg", "mailman");
  const script = fileURLToPath(new URL("run-mailman.py", import.meta.url));
  const dmarcAction = rewritesFrom ? "munge_from" : "no_mitigation";
  const args = [site.path("mailman/mailman.cfg"), LISTS.mailman, dmarcAction, ...members.map(addressOf)];
  await site.serve(site.ports.mailman, "/usr/bin/python3", script, ...args);
}

/** With Sympa's defaults of refusing strangers and automatic mail, and a subject tag, a footer and VERP on every post. */
export async function startSympa(site, members, { rewritesFrom }) {
  const spools = [
    "auth",
    "automatic",
    "bounce",
    "bulk",
    "digest",
    "mod",
    "outgoing",
    "subscribe",
    "task",
    "topic",
  ];
  await site.render("sympa.conf", "sympa", {
    spools: spools.map((name) => `queue${name} ${site.path("sympa/spool", name)}`).join("\n"),
  });
  for (const script of ["send.py", "receive.sh"]) await site.render(script, "sympa");
  await chmod(site.path("sympa/send.py"), 0o755);
  const list = [
    "subject The game",
    "status open",
    "custom_subject Game",
    "verp_rate 100%",
    ...(rewritesFrom ? ["dmarc_protection\nmode all"] : []),
    "owner\nemail di@game.test",
  ];
  await site.write("sympa/lists/game/config", `${list.join("\n\n")}\n`);
  await site.write(
    "sympa/lists/game/message_footer",
    "To unsubscribe, write to game-unsubscribe@sympa.test\n",
  );
  await site.write("sympa/sympa.sqlite", "");
  await site.write("sympa/members", members.map((user) => `${addressOf(user)}\n`).join(""));
  for (const folder of ["etc", "tmp", "spool/msg"])
    await mkdir(site.path("sympa", folder), { recursive: true });
  await site.giveTo("sympa", "sympa");
  const config = site.path("sympa/sympa.conf");
  // This lays out the database, and ignores --config.
  await site.run("env", `SYMPA_CONFIG=${config}`, "/usr/bin/sympa", "check");
  await site.run("sh", "-c", `/usr/bin/sympa add --config ${config} --quiet ${LISTS.sympa} <sympa/members`);
  for (const daemon of ["sympa_msg.pl", "bulk.pl"])
    site.start(`/usr/lib/sympa/bin/${daemon}`, "--foreground", "--config", config);
}
