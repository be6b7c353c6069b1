// The games that make-release-fixture.js plays. Each uses as many kinds of event as it can, and ends with a
// vote on "Encore" that a later release must be able to finish. record-continuations.js also plays a `sequel`.

const say = (from, text, more = {}) => ({ from, subject: "A move", text, ...more });
const whisper = (from, text) => say(from, text, { isPrivate: true });
const reply = (from, name, text) => ({ from, subject: `Re: Proposal: ${name}`, text });
const propose = (from, name, text) => ({ from, subject: `Proposal: ${name}`, text });
const votes = (name, byPlayer) => Object.entries(byPlayer).map(([from, vote]) => reply(from, name, vote));
const newRule = (text) => `Create a new rule with the following text:\n${text}`;
const wait = (hours) => ({ hours });

const putToVote = (from, name, text) => [propose(from, name, text), reply(from, name, "I start the vote.")];
const everyoneSays = (text) => ["Ada", "Bo", "Cy", "Di"].map((from) => say(from, text));
const UNANIMOUS = { Ada: "FOR", Bo: "FOR", Cy: "FOR", Di: "FOR" };

const nog = {
  seats: { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: ["Head of Building Permits"], Di: [] },
  story: [
    propose("Ada", "Payday", newRule("Each player gains 10 Nogs every day.")),
    {
      from: "Ada",
      subject: "Amended Proposal: Payday",
      text: newRule("Each player gains 20 Nogs every day."),
    },
    reply("Ada", "Payday", "I start the vote."),
    ...votes("Payday", UNANIMOUS),
    ...putToVote(
      "Bo",
      "Manners",
      `${newRule("A player may salute another player once a day.")}\n\nRepeal rule 7.`,
    ),
    ...votes("Manners", { ...UNANIMOUS, Di: "I endorse Ada." }),
    ...putToVote("Cy", "Haste", 'Amend rule 53 by replacing "48 hours" with "1 hour".'),
    ...votes("Haste", { Ada: "AGAINST", Bo: "AGAINST", Cy: "FOR", Di: "ABSTAIN" }),
    propose("Di", "Doubts", newRule("Hats are welcome.")),
    say("Di", "I withdraw Doubts."),
    wait(24),
    say("Ada", "I buy 1 shield point."),
    say("Bo", "I convert 1 Nog to Noggins."),
    say("Bo", "I adjust Di by 3 Nogs: rule 6 says so."),
    say("Cy", "I salute Bo."),
    say("Cy", "I move to (1, 0, 0)."),
    say("Di", "I roll 2d6."),
    say("Di", "I ask for a judgement: Is a hat a shield?"),
    say("Ada", "I judge: It is not."),
    say("Ada", "I accuse Di of violating rule 40."),
    ...["Ada", "Bo", "Cy"].map((from) => say(from, "I vote for #5.")),
    say("Cy", "I resign as Head of Building Permits."),
    say("Cy", "I do not run for Head of Building Permits."),
    say("Di", "I run for Head of Building Permits."),
    wait(49),
    say("Ada", "I move to appoint Cy as Banker."),
    ...["Ada", "Cy"].map((from) => say(from, "I vote for #6.")),
    ...["Bo", "Di"].map((from) => say(from, "I vote against #6.")),
    whisper("Cy", "I throw rock."),
    whisper("Bo", "I throw paper."),
    say("Eve", "I ask to join as Eve."),
    ...everyoneSays("I vote for admitting Eve."),
    wait(24),
    say("Eve", "I am inactive."),
    ...putToVote("Ada", "Encore", newRule("Encores are welcome.")),
    ...votes("Encore", { Bo: "FOR" }),
    say("Cy", "I vote against Encore.", { outcome: "held" }),
    propose("Di", "Later", newRule("Coats are welcome.")),
  ],
  interventions: [
    ["addresses", "Ada", "ada@example.org", "ada@work.example"],
    ["rule", "12", "Rules made on holiday get written down on our return."],
    ["order", "Give Eve 5 Nogs."],
  ],
};

const classic = {
  seats: { Ada: [], Bo: [], Cy: [], Di: [] },
  story: [
    propose("Di", "Gifts", newRule("A player may give points to another player.")),
    ...votes("Gifts", { Ada: "FOR", Bo: "FOR" }),
    propose("Ada", "Thrift", 'Amend rule 7 by replacing "2d6" with "1d6".'),
    ...votes("Thrift", { Bo: "AGAINST", Cy: "AGAINST" }),
    say("Di", "I give Ada 1 point."),
    say("Ada", "I record title for Bo: Duke of Hats"),
    say("Bo", "I pass."),
    wait(49),
    propose("Di", "Fashion", newRule("Hats are welcome. This rule repeals itself after 2 days.")),
    ...votes("Fashion", { Ada: "FOR", Bo: "FOR" }),
    wait(49),
    propose("Bo", "Encore", newRule("Encores are welcome.")),
    ...votes("Encore", { Cy: "FOR" }),
  ],
  interventions: [["seat", "Eve", "eve@example.org"], ["inactive", "Eve"], ["suspend"]],
};

const suber = {
  seats: { Ada: [], Bo: [], Cy: [], Di: [] },
  story: [
    ...putToVote("Ada", "Loosen", "Transmute rule 105."),
    ...votes("Loosen", UNANIMOUS),
    ...putToVote("Bo", "Thrift", 'Amend rule 208 by replacing "200" with "300".'),
    ...votes("Thrift", { ...UNANIMOUS, Di: "AGAINST" }),
    say("Di", "I roll 2d6."),
    wait(24),
    ...putToVote("Cy", "Encore", newRule("Encores are welcome.")),
    ...votes("Encore", { Bo: "FOR" }),
  ],
  interventions: [["addresses", "Ada", "ada@example.org", "ada@work.example"]],
};

/** The rule language: things, places, secrets and deals, with a wait, a loan, a bet and an auction still running. */
const isles = {
  seats: { Ada: ["Captain"], Bo: [], Cy: [], Di: [] },
  rules: [
    "Any player may make a proposal. A proposal passes if it has more votes for than against. Voting lasts 2 days. Voting on a proposal ends early only when everyone has voted.",
    "There are currencies called shells, hats, seals and relics. Every player starts with 40 shells. There is a position called the Captain. The Captain may veto a proposal once a week.",
    "Each player has 1 vote on a proposal, plus 1 for each seal they hold.",
    "A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 2. A player may build a ship for 10 shells. Every day, each player gains shells equal to the total Hull of their ships.",
    "A player may ram a ship that they do not own. Whenever a player rams a ship, its Hull goes down by 1. Whenever a ship's Hull reaches 0, it is destroyed.",
    "There are places called the Quay, the Dunes and the Reef. Every player starts at the Quay. The Quay is next to the Dunes. The Dunes are next to the Reef. A player may travel to a neighbouring place once a day. Every day, each player at the Reef gains 1 seal.",
    "There are teams called Port and Starboard. A player may join a team. Whenever a proposal passes, each player on its proponent's team gains 1 hat.",
    "A player can be Cursed. Cursed players may not make proposals. Whenever a Cursed player would gain shells, they gain half as many instead. A player may hex another player. Whenever a player hexes another player, the target becomes Cursed for 2 days.",
    "Each player has a Side, which is one of Loyal or Traitor. A player's Side is secret. A player may choose their Side.",
    "A card is a kind of thing. Cards are secret. Each card has a Power, which is a number. A player may forge a card. Whenever a player forges a card, its Power becomes 1d6.",
    "Every Wednesday, 1 relic is auctioned for shells, by sealed bids, for 2 days.",
    "Players may make deals. Players may make loans. Players may make bets.",
    "The game has a Tide, which is a number. Every day, the Tide goes up by 1d4. A player may nap. Whenever a player naps, after 2 days, they gain shells equal to the Tide.",
    "At the end of each day, the first player to nap today gains 1 hat.",
  ],
  story: [
    say("Bo", "I build a ship named Wren. I join Port. I travel to the Dunes."),
    say("Cy", "I build a ship named Finch. I join Port. I ram Wren."),
    whisper("Di", "I change my Side to Traitor."),
    whisper("Di", "I forge a card named Ember."),
    propose(
      "Bo",
      "Tolls",
      newRule("Whenever a player arrives at the Reef, they pay 2 shells to the Captain."),
    ),
    ...votes("Tolls", UNANIMOUS),
    propose("Di", "Doubts", newRule("Hats are welcome.")),
    say("Ada", "I veto Doubts."),
    wait(24),
    say("Bo", "I travel to the Reef. I offer to lend Cy 10 shells for 12 shells in 2 days."),
    say("Cy", "I accept Bo's offer. I nap."),
    say("Ada", "I hex Cy."),
    whisper("Di", "I bid 9 shells."),
    propose("Ada", "Encore", newRule("Encores are welcome.")),
    say("Ada", "I bet Di 5 shells that Encore passes."),
    say("Di", "I accept offer 2. I offer anyone 3 shells for 1 hat."),
    ...votes("Encore", { Bo: "FOR" }),
  ],
  interventions: [["order", "Give Di a ship."]],
  sequel: [
    say("Ada", "I ram Wren."),
    say("Di", "I nap. I forge a card."),
    say("Bo", "I accept offer 3."),
    whisper("Cy", "I bid 11 shells."),
    { ...propose("Cy", "Mercy", newRule("Be kind.")), outcome: "refused" },
    wait(24),
    ...votes("Encore", { Ada: "FOR", Cy: "AGAINST", Di: "ABSTAIN" }),
    say("Cy", "I travel to the Dunes."),
    wait(49),
    say("Cy", "I travel to the Reef."),
    propose("Cy", "Calm", "Repeal rule 4."),
    ...votes("Calm", { Ada: "AGAINST", Bo: "FOR", Cy: "AGAINST", Di: "ABSTAIN" }),
    wait(7 * 24),
  ],
};

export const GAMES = { nog, classic, suber, isles };
