import { describe, expect, test } from "vitest";
import { DAY, newGame, playedOnce } from "../support/game.js";

const RULES = `1. Any player may make a proposal. A proposal goes straight to the vote. Voting lasts 3 days.
2. A proposal passes if a majority of the players vote for it. A proponent may withdraw their proposal.`;

const gameVotingOn = playedOnce(async (...names) => {
  const game = newGame({ rules: RULES });
  const threads = [];
  for (const name of names) threads.push((await game.propose("Ada", "Be kind.", name)).announcements[0]);
  return { game, threads };
});

async function replyWith(text) {
  const { game, threads } = await gameVotingOn("Hats");
  const { outcome, answer } = await game.reply("Bo", threads[0], text);
  return { outcome, vote: game.proposal().votes.Bo, isTold: answer !== undefined };
}

describe("in a ballot's thread", () => {
  test.each([
    "FOR",
    "for",
    "For!",
    "*FOR*",
    "aye",
    "Yes",
    "yes.",
    "I vote for.",
    "I hereby vote FOR",
    "I vote for Hats.",
    "i vote for #1",
    "I vote yes",
    "Hats: FOR",
    "hats - aye",
    "I vote in favour.",
    "I vote for this proposal.",
    "My vote: FOR",
    "FOR Hats",
    "FOR :)",
    "I vote\nfor\nHats.",
    "Hi all,\nFOR\nBo",
    "Great idea\nFOR",
    "FOR, because hats are fun",
    "I like it a lot. FOR.",
    "Yes\n\nThanks,\nBo",
    "OK, I vote for it.",
    "FOR. If it passes, we will all look splendid.",
    "I like hats, so I vote for.",
    "No, really, it is good.\n\nFOR",
    "FOR\nBecause hats are fun",
    "Yes please!",
    "obviously I vote for my own",
    "Change my vote to for",
    "oops I meant aye",
    "Scratch that, FOR",
    "Yes, sounds good to me.",
    "FOR. Sorry, I meant to vote earlier.",
    "FOR! Wait till you see my next one.",
    "FOR. Cy will be against.",
    "Yes from me!",
    "I vote for it too.",
    "ok fine, I vote for it",
    "FOR\n\nNot really sure why Cy hates it so much.",
    "FOR. Never mind what Cy says, it's a good rule.",
    "FOR. Let's keep it simple.",
    "FOR. That should be enough.",
  ])("%j is a vote for", async (text) => {
    expect(await replyWith(text)).toEqual({ outcome: "played", vote: "for", isTold: true });
  });

  test.each([
    "AGAINST",
    "AGAINST. Too costly.",
    "Against - too costly",
    "nay",
    "No",
    "I vote against Hats.",
    "I vote no.",
    "Hats: no",
    "For what it's worth, I like hats.\n\nAGAINST",
    "I change my vote to against.",
    "I vote against because it costs too much.",
    "Sorry for the delay, I vote against.",
    "AGAINST. No way.",
    "No from me.",
    "That's a no from me",
    "I have to vote against.",
    "I vote against please",
    "I vote against this time.",
    "I vote against Hats, I'm afraid.",
    "Change my vote to against please.",
    "Put me down as against.",
    "AGAINST. Yes. I know.",
    "AGAINST. This is not what I signed up for.",
  ])("%j is a vote against", async (text) => {
    expect(await replyWith(text)).toEqual({ outcome: "played", vote: "against", isTold: true });
  });

  test.each(["ABSTAIN", "present", "I abstain.", "I abstain on Hats.", "I vote present"])(
    "%j is an abstention",
    async (text) => {
      expect(await replyWith(text)).toEqual({ outcome: "played", vote: "abstain", isTold: true });
    },
  );

  test.each([
    "FOR if Cy agrees",
    "I vote for, unless it rains.",
    "FOR. Unless Cy objects.",
    "FOR\nif Cy agrees",
    "If Cy agrees, I vote for.",
    "FOR\n\nAGAINST",
    "I vote for. I vote against.",
    "FOR. Just kidding.",
    "AGIANST",
    "FRO",
    "abstian",
    "I vote for Hatz.",
    "No. I meant the other rule.",
    "+1",
    "FOR or AGAINST",
    "Hatz: FOR",
    "Here is what Cy sent me:\n\nFOR",
    "same as Cy",
    "Sounds good to me",
    "ok yes",
    "ok yes then",
    "ok yes please",
    "Actually no, though.",
    "I retract my vote",
    "No, sounds good to me.",
    "FOR. Oops, I mean AGAINST.",
    "FOR. Wait, no.",
    "FOR. Nah.",
    "FOR. Hmm, I'm out.",
    "FOR. Actually I've changed my mind.",
    "FOR. On reflection I'll sit this one out.",
    "FOR. Sorry, not FOR but AGAINST.",
    "FOR. i mean the opposite, so against it is",
    "FOR. OOPS that should say against",
    "AGAINST. Sorry, that should be for.",
    "I vote for. Er, against.",
    "AGAINST. Oh fine, for.",
    "AGAINST. Hmm, you have convinced me. Yes.",
    "FOR. Change that to a no.",
    "FOR. Edit: against",
    "FOR. I retract my vote.",
    "FOR\n\nI withdraw my vote.",
    "I vote for.\n\nActually, I withdraw my vote.",
    "FOR\n\nP.S. Just read Cy's mail. Change my vote to against please.",
    "FOR\n\nChange my vote to against old chap",
    "FOR\n\nSorry, that was meant for Payday, not this one.",
    "FOR\n\nOn reflection I'd rather not vote yet.",
    "I'm going to vote against this one.",
    "Gonna have to vote against this one I'm afraid",
    "FOR. Let me think. Don't count that yet.",
    "FOR. That is, provided you fix the typo.",
    "FOR\n\nBo\n\nP.S. On reflection I'm against.",
    "FOR\n\nEdit: sorry, wrong thread, ignore that.",
    "On Tue, 6 Jan 2026 at 09:00, Ada <ada@example.org> wrote:\n\nFOR",
    "No, I hate it.",
    "Hmm. I think no, sorry",
    "No, I meant the other rule.",
    "Against all odds, I agree.",
    "I give up.",
    "Cy",
  ])("%j is not counted, and its author is told", async (text) => {
    expect(await replyWith(text)).toEqual({ outcome: "unclear", vote: undefined, isTold: true });
  });

  test.each([
    "For what it's worth, I like hats.",
    "Should I vote for?",
    "I voted for the last one.",
    "I do not vote for hats.",
    "Hats are one of those things in life that I have never really had much time\nfor.",
    "What is it for?",
    'Cy said "I vote for."',
    "For example, a beret.",
    "> FOR\n\nReally?",
    "Yes, but what about scarves?",
    "I would vote for it if it were shorter.",
    "Fine for this time.",
    "FOR WHAT IT'S WORTH I like it",
    "Cy voted against and so do I.",
    "I am not\nFOR this at all, you know, not one bit.",
    "Oh go on then, yes. Sorry Ada!",
    "Cy, yes",
    "No, Cy",
  ])("%j is only talk", async (text) => {
    expect(await replyWith(text)).toEqual({ outcome: "ignored", vote: undefined, isTold: false });
  });
});

test.each(["Yes, sounds good to me.", "FOR. Oops, I mean AGAINST."])("%j gets one answer", async (text) => {
  const { game, threads } = await gameVotingOn("Hats");
  expect((await game.reply("Bo", threads[0], text)).receipt.match(/counted/g)).toHaveLength(1);
});

describe("a vote's target", () => {
  const votesOf = (game) => game.status().proposals.map(({ votes }) => votes.Bo);

  test.each([
    "Hats: FOR\nTall Cats: AGAINST",
    "hats: for\ntallcats: against",
    "I vote for Hats and against Tall Cats.",
    "I vote for #1. I vote against #2.",
    "I vote for #1. Hmm, the next is harder. I vote against #2.",
    "I vote for Hats. I change my vote to against Tall Cats.",
    "- FOR Hats\n- AGAINST Tall Cats",
    "1. Hats: yes\n2. Tall Cats: no",
  ])("is what it names, several to a mail: %j", async (text) => {
    const { game, threads } = await gameVotingOn("Hats", "Tall Cats");
    await game.reply("Bo", threads[1], text);
    expect(votesOf(game)).toEqual(["for", "against"]);
  });

  test.each([
    ["No", "I vote for No.", "for"],
    ["No", "No: FOR", "for"],
    ["Again", "I vote for Again.", "for"],
    ["For", "For: AGAINST", "against"],
    ["Mr. Hat!", "I vote against Mr. Hat!", "against"],
    ["Why not?", "Why not?: FOR", "for"],
    ["Hats and Cats", "I vote for Hats and Cats.", "for"],
    ["Tax if rich", "I vote against tax if rich.", "against"],
  ])("may be called %j", async (name, text, vote) => {
    const { game } = await gameVotingOn("Other", name);
    await game.say("Bo", text);
    expect(votesOf(game)).toEqual([undefined, vote]);
  });

  test("is found by the subject where a client drops the headers", async () => {
    const { game } = await gameVotingOn("Hats", "Cats");
    await game.mail("Bo", "AW: [game] Vote on #2: Cats", "AGAINST");
    await game.mail("Bo", "Re: Proposal: Hats", "FOR");
    expect(votesOf(game)).toEqual(["for", "against"]);
  });

  test("outside any thread is the only open ballot, where a bare yes is talk", async () => {
    const { game } = await gameVotingOn("Hats");
    expect((await game.say("Bo", "Yes")).outcome).toBe("ignored");
    expect((await game.say("Bo", "I vote for.")).outcome).toBe("played");
    await game.propose("Ada", "Be brief.", "Cats");
    expect((await game.say("Bo", "I vote against.")).outcome).toBe("unclear");
    expect(votesOf(game)).toEqual(["for", undefined]);
  });

  test("is never the current ballot for a late reply to an old one, even of the same name", async () => {
    const { game, threads } = await gameVotingOn("Hats");
    const digest = game.wait(DAY).find(({ kind }) => kind === "digest");
    await game.say("Ada", "I withdraw Hats.");
    await game.propose("Ada", "Be brief.", "Hats");
    expect((await game.reply("Bo", threads[0], "FOR")).receipt).toContain("Proposal #1 (Hats) closed on");
    expect((await game.reply("Bo", threads[0], "I vote for Hats.")).outcome).toBe("refused");
    expect((await game.mail("Bo", "Re: Proposal: Hats", "FOR")).outcome).toBe("unclear");
    expect((await game.reply("Bo", digest, "FOR")).outcome).toBe("unclear");
    expect(votesOf(game)).toEqual([undefined, undefined]);
  });
});

test("one sentence may start the vote and cast one", async () => {
  const game = newGame();
  await game.reply(
    "Ada",
    await game.propose("Ada", "Be kind."),
    "I hereby remove my proposal from the table and start the\nvoting process, and I vote FOR.",
  );
  expect(game.proposal()).toMatchObject({ status: "voting", votes: { Ada: "for" } });
});

test("a reply or a forward never proposes", async () => {
  const game = newGame();
  await game.mail("Ada", "Re: Proposal: Hats", "Be kind.");
  await game.mail("Ada", "Fwd: Proposal: Hats", "Be kind.");
  expect(game.status().proposals).toEqual([]);
});

test("a mail past the limit of moves is refused whole, by name", async () => {
  const game = newGame({ limits: { movesPerMail: 2 } });
  const mail = await game.say("Ada", "I roll 1d6. I roll 1d6. I roll 1d6.");
  expect(mail).toMatchObject({ outcome: "refused", announcements: [] });
  expect(mail.receipt).toContain("at most 2 moves");
});

test.each([
  ["Cy.", "Cy"],
  ["Cy gets my vote", "Cy"],
  ["I vote Cy.", "Cy"],
  ["I vote for myself", "Bo"],
])("in an election's thread, %j is a vote for %s", async (text, candidate) => {
  const game = newGame({ players: { Ada: ["Record Keeper", "Head of Building Permits"], Bo: [], Cy: [] } });
  for (const name of ["Bo", "Cy"]) await game.say(name, "I run for Banker.");
  const [election] = (await game.say("Ada", "I do not run for Banker.")).announcements;
  expect((await game.reply("Bo", election, "That is a tough choice.\n\nBo")).outcome).toBe("ignored");
  expect((await game.reply("Bo", election, text)).receipt).toContain(
    `Your vote for ${candidate} in the election`,
  );
});

test.each([
  ["Propsal: Hats", "Be kind."],
  ["My turn", "I propose that everyone be kind."],
  ["Re: Proposal: Hats", "Repeal rule 7."],
])("a proposal under the subject %j is offered as one, with no other errand", async (subject, text) => {
  const { receipt } = await newGame().mail("Ada", subject, text);
  expect(receipt).toContain('Did you mean to send it as "Proposal: ');
  expect(receipt).not.toContain("new mail");
});

test("a player who writes to the bot alone always hears back", async () => {
  expect((await newGame().whisper("Ada", "how do I vote")).receipt).toContain("To vote");
});
