// A large law as games grow one: many small subgames, each with its own names, among much prose.
const SYLLABLES = ["ba", "do", "fi", "gu", "ko", "lu", "mo", "ni", "pa", "ru", "ta", "vo", "zu"];
const CUSTOMS = [
  (name) => `Members of the ${name} guild should greet one another warmly, and keep the peace at table.`,
  (name) => `The ${name} guild was founded in a hard winter. Its motto is a matter for its own members.`,
  (name) => `Disputes within the ${name} guild are to be settled by the spirit of its customs.`,
  (name) => `It is bad manners to speak of the ${name} guild's debts before strangers.`,
];

/** A word of its own for each number. */
function stemOf(guild) {
  const digits = [...guild.toString(SYLLABLES.length).padStart(3, "0")];
  return digits.map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)]).join("");
}

const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const verbOf = (guild) => `${stemOf(guild)}nk`;
const coinOf = (guild) => `${stemOf(guild)}lot`;

/** Twenty rules, of which eight are enforced. `payday` says when its schedule falls. */
export function rulesOfGuild(guild, payday) {
  const [name, verb, coin] = [capital(stemOf(guild)), verbOf(guild), coinOf(guild)];
  const status = `${name}ish`;
  const enforced = [
    `There is a currency called the ${coin}.`,
    `A player can be ${status}.`,
    `A player may ${verb}.`,
    `Whenever a player ${verb}s, they gain 2 ${coin}s.`,
    `A player who is ${status} may not ${verb}.`,
    `Whenever a player reaches 1000 ${coin}s, they become ${status}.`,
    `Whenever a proposal is rejected, its proponent loses 1 ${coin}.`,
    `${payday}, the Banker gains 1 ${coin}.`,
  ];
  const prose = [name, `Old ${name}`, `Lesser ${name}`].flatMap((one) => CUSTOMS.map((say) => say(one)));
  return { enforced, prose };
}
