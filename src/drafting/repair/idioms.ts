/**
 * What players say, and what they most likely mean by it. Unlike everyday wording, these are guesses, so they
 * are only ever offered. None leaves out an amount, a name or a condition. "§" is the name of a currency, and "@" of a player.
 */

import { inPlainWords, rankingsBy, reworded, type Rewording } from "../../english/everyday.ts";
import { plural } from "../../english/inflection.ts";
import type { Bench } from "./bench.ts";

type Idiom = readonly [from: string, to: string];

export const NUMBER = String.raw`(?:\d+(?:d\d+)?|an?|one|two|three|four|five|six|seven|eight|nine|ten|twenty)`;
export const SUM = `${NUMBER} §`;
const PERIOD = String.raw`(?:(?:an?|per|each|every) (?:day|week|month|hour|morning|\w+day)|daily|weekly)`;
const r = String.raw;

const WISHES: readonly Idiom[] = [
  [r`^(?:and|but|also|then|plus),? `, ""],
  [
    r`^(?:i (?:think|say|reckon|feel like|suggest)(?: that)?|how about(?: if)?|what if|what about|maybe|why do not we|wouldn't it be \w+ if|(?:(?:can|could|should) we|let'?s|we should) make it so(?: that)?|make it so(?: that)?) `,
    "",
  ],
  [r`^(?:i(?: would|'d) like|i want) to be able to |^let (?:me|us|people|players) `, "you can "],
  [r`^(?:i(?: would|'d) like|i want) (.+?) to (?=stay|last|cost|get|be|need|pay|earn)`, "$1 "],
  [r`^(?:can|could|shall) we `, "let's "],
  [r`\b(?:has|have|must|should|needs?) (?:to )?be unanimous`, "has to be unanimous"],
  [r`,? (?:say|like|maybe) (?=\d)`, " "],
  [r`^we (?:should|will) (?:all |each )?(?=get|gain|lose|pay|earn|receive)`, "you "],
  [r`\b(time|when|whenever|if) we (?=vote|propose|buy|make|give)`, "$1 you "],
  [r` (?:in one go|at the same time|at once)(?= you\b)|\b(?<=for a) whole\b| lottery(?= tickets?)`, ""],
  [r`\bshould be able to\b|\bshould be allowed to\b|\bgets? to\b(?= [a-z]{3})`, "can"],
  [r`\bshould(?: not|n't) be able to\b`, "cannot"],
  [r`\b(?:should|will|shall) be\b`, "is"],
  [
    r`\b(?:should|will|shall|has to|have to|must) (?=(?:all |each )?(?:get|gain|earn|lose|pay|cost|need|last|run|stay|give|receive|start|rotate|win|have|go|lay|be(?! unanimous))\b)`,
    "",
  ],
  [
    r`\b(?:just|simply|automatically|ever|actually|anyway|obviously|instantly|immediately) (?=\w)| (?:anyway|obviously|automatically)$`,
    "",
  ],
  [
    r`(?<=\b(?:get|gain|earn|you|receive)s? )(${NUMBER}) (?:extra|free|bonus|more|additional|pity) (§)`,
    "$1 $2",
  ],
  [
    r`\ba (?:one[- ]off )?(?:bonus|reward|fine|salary|wage|prize) of (${SUM})|\ba (${SUM}) (?:bonus|reward|fine|salary|wage|prize)`,
    "$1$2",
  ],
];

const FILLERS: readonly Idiom[] = [
  [r` (?:whenever|any ?time) (?:you|they) (?:like|want|wish)\b| if (?:you|they) (?:like|want)(?: to)?\b`, ""],
  [r` as an? (?:\w+ )?(?:prize|bonus|reward|gift|thank you|fine|penalty|salary|wage)$`, ""],
  [r`\ban? (?:\w+ )?(?:gift|bonus|allowance|income|stipend|fee|tax|penalty) of (?=\d)`, ""],
  [r`\bgo (fish|hunt)ing\b`, "$1"],
];

const PEOPLE: readonly Idiom[] = [
  [r`\b(?:some|any)(?:one|body) new\b|\ba new (?:player|person)\b`, "a newcomer"],
  [r`\bwhen(?:ever)? a newcomer joins,? they\b`, "whenever a newcomer joins, the newcomer"],
  [r`\b(?:anyone|anybody|whoever|whomever) (?:you|they) (?:like|want|choose)\b`, "another player"],
  [r`\b(?:someone|somebody|anyone|anybody) else\b`, "another player"],
  [r`\b(?:everyone|everybody) else\b`, "each other player"],
  [r`\b(?:all of us|all \w+ of us)\b`, "all players"],
  [r`\bpeople\b`, "players"],
  [r`\bperson\b`, "player"],
  [
    r`\b(?:the leader|whoever(?:'s| is) (?:in the lead|winning|first|ahead))\b`,
    "the player with the most points",
  ],
  [r`\bwhoever(?:'s| is) (?:last|losing|in last place)(?: on points)?`, "the player with the fewest points"],
  [
    r`^(?:the )?first (?:player |one |person )?to (?:get to |get |hit |reach |collect )?(?=\d)`,
    "the first player to reach ",
  ],
  [r`^first player\b`, "the first player"],
  [r`^whoever (?:has|owns|holds) (an? §)`, "each player who has $1"],
];

const PROPOSALS: readonly Idiom[] = [
  [r`\b(votes?|voted|voting) (?:yes|yea|aye) (?:on|to|for)\b`, "$1 for"],
  [r`\b(votes?|voted|voting) (?:no|nay) (?:on|to)\b`, "$1 against"],
  [r`\b(votes?|voting) (?:yes|yea|aye)\b`, "$1 for a proposal"],
  [r`\b(votes?|voting) (?:no|nay)\b`, "$1 against a proposal"],
  [r`\b(votes? (?:on|for|against)|proposes?) (?:something|anything|stuff)\b`, "$1 a proposal"],
  [r`\b(proposes?) a proposal`, "makes a proposal"],
  [r`\bone of your proposals\b`, "your proposal"],
  [r`\bproposal (?:flops|gets voted down|does not pass)`, "proposal fails"],
  [r`\b(?:gets|goes) through\b`, "passes"],
  [r`\b(?:its|the) author\b`, "the proponent"],
  [r`\bfor (?:each|every) proposal (?:you|they) (make|vote on)\b`, "whenever you $1 a proposal"],
  [r`\bfor (?:each|every) (?:vote(?: (?:you|they) cast)?|time you vote)$|\bfor voting$`, "whenever you vote"],
  [r`\bfor (?:proposing|making a proposal)$`, "whenever you make a proposal"],
  [
    r`^(?:the )?votes? (?:stays? open|runs?|lasts?|are open|is open)(?: for)? |^voting (?:runs?|stays? open|is open)(?: for)? |^let'?s (?:shorten|extend|cut|change|set) (?:the )?voting(?: time| period)? to `,
    "voting lasts ",
  ],
  [
    r`^(?:we|you|proposals|a proposal|it) (?:needs?|takes?) (.+?)(?: yes(?: votes)?| of the votes?| in favou?r)? to pass(?: (?:stuff|things|anything|a proposal))?$`,
    "proposals need $1 of the votes to pass",
  ],
  [
    r`^(?:everything|every proposal|all proposals|proposals|votes) (?:has|have|needs?) to be unanimous$`,
    "proposals require unanimous consent",
  ],
  [
    r`^(?:max(?:imum)?(?: of)?|no more than|only|at most|limit(?: of)?) (${NUMBER}) proposals? (?:(?:per|a|each) player |each )?(${PERIOD})(?: each| per player)?$`,
    "each player may make at most $1 proposals $2",
  ],
  [r`^(?:let'?s give|give) (the \w+) (${NUMBER}) votes`, "$1 has $2 votes"],
  [
    r`^a proposal does not count unless at least (${NUMBER}) players voted? on it$`,
    "the quorum is $1 players",
  ],
  [
    r`^if you have not (voted|made a proposal|proposed) (?:for|in) (?:a week|(?:7|seven) days),? you (.+)$`,
    "every week, each player who has not $1 in the last 7 days $2",
  ],
  [r`(?<=cannot )propose\b`, "make a proposal"],
  [
    r`^(?:no more than|at most|max(?:imum)?) (${NUMBER}) open proposals (?:per player|each)(?: at a time)?$`,
    "each player may have at most $1 proposals on the table at a time",
  ],
  [
    r`\b(can|may) (?:pay|spend) (${SUM}) (?:to (?:get|buy|have)|for) an? (?:extra|second) vote(?: on a proposal)?$|\b(can|may) buy an extra vote(?: on a proposal)? for (${SUM})$`,
    "$1$3 buy extra votes for $2$4 each",
  ],
  [r`^rejected proposals (?:earn|get|give) you`, "if your proposal fails you get"],
];

const TRANSFERS: readonly Idiom[] = [
  [r`\b(?:gets?|is|are) (?:fined|docked|taxed|charged)\b`, "loses"],
  [
    r`\b(?:gets?|is|are) (?:paid|given|awarded)\b|\b(?:scores?|collects?|finds?|wins?|earns?|makes?)(?= (?:${SUM}|that many))`,
    "gains",
  ],
  [r`\b(gains?|gets?) (.*) back$`, "$1 $2"],
  [r`\b(${SUM}) (${PERIOD}) (?:in|as|of) (?:\w+ ){0,2}(?:tax|rent|interest|upkeep)\b`, "$1 $2"],
  [r`\b(${SUM}) (?:(?:in|as|of) )?(?:tax|rent|interest|upkeep|pocket money)\b`, "$1"],
  [r` from the bank\b| to the bank\b| (?:in|at|from|to) the shop\b`, ""],
  [r`\b(${SUM}) apiece\b`, "$1 each"],
  [
    r`^(?:let'?s )?(?:give|pay|hand) (.+?) (${SUM}.*\b(?:${PERIOD}|when|whenever|if|time)\b.*)$`,
    "$1 gains $2",
  ],
  [r`^(?:let'?s )?take (.+?) from (.+?) and (?:give|hand) (?:it|them) to (.+)$`, "$2 pays $1 to $3"],
  [r`\btake (\d+%) of (.+?)'s (§) and (?:give|hand) (?:it|them) to\b`, "$2 pays $1 of their $3 to"],
  [r`^(.*)\b(?:gets?|gains?) (${SUM}) to (?:begin|start)(?: with| off)?$`, "$1starts with $2"],
  [r`\b(?:gets?|is|are) topped up to (${SUM})`, "has their § set to $1"],
  [r`\b(?:gains?|gets?|earns?) (\d+%) interest(?: on (?:your|their) §)?`, "gains $1 of their ¤"],
  [
    r`^(?:interest is|(?:savings|§) (?:earn|gain)s?(?: interest,?| interest of)?) (\d+%)(?: interest)? (${PERIOD})(?: on .*?)?(,? rounded \w+)?$`,
    "$2, each player gains $1 of their ¤$3",
  ],
  [r`\bbetween 1 and (\d+) (§)|\ba random amount from 1 to (\d+)`, "1d$1$3 $2"],
  [r`\bboth of (?:them|you)\b|\b(?:they|you) both\b`, "you both"],
  [
    r`^(?:new players|newcomers) (?:gets?|gains?|receives?) (${SUM})(?: when they join)?$`,
    "whenever a player joins the game, they gain $1",
  ],
  [r`^(?:there(?:'s| is) )?a shop (?:that sells|selling|with) (?=§)`, "sell "],
  [
    r`^(?:your|nobody's) (§) (?:cannot|can) go (?:below|fewer than) (?:zero|0)$`,
    "a player's $1 cannot go below zero",
  ],
  [r`\bhalf (your|their)\b`, "half of $1"],
  [r`\b(?:under|less than|below) (?=\d)`, "fewer than "],
  [r`\b(?:over|above) (?=\d)`, "more than "],
  [r`\b(you|they) are (fewer|more) than\b`, "$1 have $2 than"],
  [r`\b(you|they) (?:hit|get to|get up to) (?=\d)`, "$1 reach "],
  [
    r`^(?:each|every) (§) (?:you own |you have )?(?:lays|gives(?: you)?|pays(?: you)?|earns(?: you)?|makes|produces|gains) (${SUM}) (${PERIOD})$`,
    "each player gains $2 for each $1 they have, $3",
  ],
  [
    r`^(§) (?:lays?|gives?(?: you)?|pays?(?: you)?|earns?(?: you)?|makes?|produces?|gains) (${SUM}) (${PERIOD})(?: each)?$`,
    "each player gains $2 for each $1 they have, $3",
  ],
  [
    r`^(.+ ${SUM}) (${PERIOD}) (for (?:each|every) .+?) (?:we|you|they) (?:have|own|hold)$`,
    "$1 $3 they have, $2",
  ],
  [r`^(every \w+day) is payday,? (${SUM}) each$`, "$1, each player gains $2"],
  [r`^let'?s pay (the \w+) (${SUM}) each (${PERIOD})`, "each player pays $1 $2 $3"],
  [r`^(?:you )?cannot (\w+) without (an? §)$`, "a player may $1 only if they have $2"],
  [r`^(\w+ing) is limited to (.+)$`, "$1 $2"],
];

const TRADE: readonly Idiom[] = [
  [
    r`^(?:an? )?(§),? (?:are|is|go for|sells? for)? ?(\d+ §)(?: each)?$|^(?:let'?s |(?:i want )?a shop that |the shop )?sells? (§) for (\d+ §)(?: each)?$`,
    "a player may buy a $1$3 for $2$4",
  ],
  [r`^(§) for (\d+ §)(?: each)?$`, "a player may buy a $1 for $2"],
  [r`^(§) can be (?:sold(?: back)?) for (${SUM})(?: each)?$`, "a player may sell a $1 for $2"],
  [r`^(§) can be bought for (${SUM})(?: each)?$`, "a player may buy a $1 for $2"],
  [
    r`\b(can|may) (?:swap|trade(?: in)?|exchange|turn(?: in)?|convert|cash in) (${SUM}) (?:for|into|to get) (${SUM})`,
    "$1 sell $2 for $3",
  ],
  [
    r`^(${SUM}) can be (?:turned in|swapped|traded(?: in)?|exchanged|cashed in) for (${SUM})`,
    "a player may sell $1 for $2",
  ],
  [
    r`\b(can|may) (?:pay|spend|burn|use) (${SUM}) (?:to (?:get|gain|buy)|for|on) (${SUM})$`,
    "$1 buy $3 for $2",
  ],
  [r`\bgive (?:your|their) (§)`, "give $1"],
  [
    r`^(§) cannot be (?:traded|given(?: away| to other players)?)(?: or (?:traded|given(?: away)?))?$`,
    "no player may give $1",
  ],
  [r`^no going (?:below|under|fewer than) (?:zero|0) (§)$`, "a player's $1 cannot go below zero"],
  [
    r`^(?:you )?can (?:only )?(?:have|hold|own) (?:up to|at most) (${SUM})$|^(?:you )?can (?:hold|have|own) (${SUM}) at most$|^(?:you )?can only (?:have|hold|own) (${SUM})$|^max(?:imum)? (${SUM})(?: each| per player)?$`,
    "no player may hold more than $1$2$3$4",
  ],
];

const TITLES: readonly Idiom[] = [
  [
    r`^(?:collect|get(?: to)?|reach) (${SUM}) (?:and you|to) win(?: the game)?$|^(${SUM}) wins(?: the game)?$`,
    "the first player to reach $1$2 wins",
  ],
  [
    r`^(?:the )?game ends (?:after |in )?(${NUMBER} (?:days|weeks))(?: from now)?,? and (.+ wins)$`,
    "every $1, $2",
  ],
  [r`^you need (.+) to win$`, "a player who has $1 wins"],
  [
    r`\b(?:gets? called|is called|gets? the title(?: of)?|becomes) (?:the )?(?=[A-Z])(?<=with the (?:most|fewest) .*|has the (?:most|fewest) .*)`,
    "is the ",
  ],
  [
    r`^if you (?:own|have|hold) (.+?),? you (?:get the title(?: of)?|are an?|are) (?=\w+$)(\w+)`,
    "a player is $2 while they have $1",
  ],
  [
    r` until (?:some(?:one|body)|another player) (?:else )?(?:is (?:poor|rich)er|overtakes them)$| until they are not$`,
    "",
  ],
  [
    r`^(?:anyone|anybody|any player|players|everyone) (?:with|who has|who have) (.+?) (?:gets? the title(?: of)?|is an?|are(?: called)?|is(?: called)?) (?:an? )?(\w+?)s?$`,
    "a player is $2 while they have $1",
  ],
  [r`^(?:pick|choose) a (?:new )?(\w+) at random (.+)$`, "$2, a random player becomes the $1"],
  [r`^the (\w+) (?:job |role |position )?rotates? (${PERIOD})$`, "the $1 rotates among the players $2"],
  [r`^the (\w+) (?:job|role|position)\b`, "the $1"],
];

/** What is to happen once, on adoption. */
const ORDERS: readonly Idiom[] = [
  [
    r`^(?:let'?s )?(?:give )?(.+?) (?:(?:gets?|gains?) )?(${SUM}),? (?:right now|now|right away|today|once|as a one[- ]off)(?:,? (?:one time only|just once|once))?$`,
    "give $1 $2",
  ],
  [r`^(?:let'?s )?take (${SUM}) from (\w+) and give (?:it|them) to (\w+)$`, "$2 pays $1 to $3"],
  [r`^(?:an?|per) (?=(?:day|week|month), )`, "every "],
  [
    r`^(@) (?:gets|gains|receives) (${SUM})(?:,? (?:right )?now)?(?: for (?!each|every|\d)\w+ing\b.*)?$`,
    "give $1 $2",
  ],
  [r`^(@) loses (${SUM})(?:,? (?:right )?now)?$`, "take $2 from $1"],
  [r`^(give @ ${SUM}) for being \D+$`, "$1"],
  [r`^let'?s (?=give|reset|set|take|appoint|make)`, ""],
];

const IDIOMS = [...WISHES, ...FILLERS, ...PEOPLE, ...PROPOSALS, ...TITLES, ...TRANSFERS, ...TRADE, ...ORDERS];

/** "5 a day", where the currency has been named already. */
const BARE_NUMBER = String.raw`(?<=\b(?:gets?|gains?|loses?|pays?|costs?|for|with|than|you|them|on|hold|to|are|takes?) )(?<!\b(?:roll is|d\d+,? on) )(\d+|one|two|three|five)(?=$| (?:${PERIOD}|each|and|or (?!\d|more|higher|less)|to|back|at most|whenever|when|if|every)\b)`;

function idiomsAt(bench: Bench): Rewording[] {
  const money = plural(bench.money);
  return [
    ...rankingsBy(bench.money),
    ...IDIOMS.map(([from, to]): Rewording => [bench.pattern(from, "gi"), to.replace(/[¤§]/g, () => money)]),
  ];
}

/** The likeliest plain wording. `topic` is the currency that was last spoken of. */
export function inRuleWords(text: string, topic: string, bench: Bench): string {
  const money = plural(bench.money);
  const idioms = bench.registry.recall(idiomsAt, bench);
  const counted = text.replace(new RegExp(BARE_NUMBER, "gi"), (number: string, _, at: number) => {
    const named = text.slice(0, at).match(bench.pattern("\\b§", "gi"))?.at(-1) ?? topic;
    const isPrice = /\b(for|costs?|are) $/i.test(text.slice(0, at));
    return `${number} ${isPrice ? money : plural(named)}`;
  });
  const plain = (words: string): string => inPlainWords(words, bench.vocabulary);
  return plain(reworded(plain(counted), idioms))
    .replace(/ {2,}/g, " ")
    .trim();
}
