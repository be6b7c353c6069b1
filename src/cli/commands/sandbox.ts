import { once } from "node:events";
import type { GameName } from "../../sandbox/cast.ts";
import { startSandbox } from "../../sandbox/start.ts";
import { drafterNotice, invitation, PREFACE, transcriber } from "../../sandbox/transcript.ts";
import { drafterFrom, type DrafterFlags } from "../drafter-flags.ts";
import { createLog } from "../log.ts";
import { print } from "../output.ts";
import { untilTerminated } from "../signals.ts";

export async function sandbox({ game, ...flags }: { game: GameName } & DrafterFlags): Promise<void> {
  const drafter = drafterFrom(flags);
  const terminated = once(untilTerminated(), "abort");
  const transcribe = transcriber();
  print(PREFACE);
  const running = await startSandbox({
    game,
    drafter,
    log: createLog("warn"),
    now: Date.now,
    onMail: (mail) => print(transcribe(mail)),
  });
  print(invitation(running.url, running.sandbox.smtpPort, running.sandbox.sample.people));
  if (drafter) print(drafterNotice(drafter.url));
  await terminated;
  await running.close();
}
