import { dice } from "../../english/dice.ts";
import { flag, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { IS, THEIR, THEY as THEY_WORDS } from "../../english/words.ts";
import { SELF } from "../syntax/build.ts";
import type { Amount, Effect } from "../syntax/effects.ts";
import type { Party } from "../syntax/expressions.ts";
import { isSame } from "../syntax/union.ts";
import { resource } from "../terms.ts";
import { sumOf, type Amounts } from "./amounts.ts";
import type { Expressions } from "./expressions.ts";
import { fund, holding, theBank } from "./names.ts";
import { GAINS, ITS_OWNER, type Wording } from "./wording.ts";

const LOSES = `loses?|forfeits?|(must|has to|have to) (lose|forfeit)|${IS} (fined|charged|docked|taxed|penalised|penalized|assessed)`;
const PAYS = "pays?|(must|has to|have to) (pay|give)|gives?|donates?";
const A_PRIZE = "[a (bonus|reward|salary|wage|stipend|prize) of]";
const A_PENALTY = "[a (fine|penalty|fee|tax) of]";
const EQUALLY = "[out] [equally|evenly] (among|between|amongst)";

export function ofHoldings(
  words: Expressions,
  { amounts, pot }: Amounts,
): Record<"gain" | "lose" | "pay" | "divide", Wording> {
  // What a thing "pays its owner" it yields, and does not take from holdings of its own.
  const party = oneOf<Party>(
    words.some.where((who) => !isSame(who, ITS_OWNER)),
    fund,
  ).shared();
  const parties = listOf(party, and).shared();
  const each = (kind: "gain" | "lose", whom: readonly Party[], all: readonly Amount[]): Effect[] =>
    whom.flatMap((who) => all.map((amount) => ({ kind, who, amount })));
  const paying = (who: Party, all: readonly Amount[], to: Party): Effect[] =>
    all.map((amount) => ({ kind: "pay", who, amount, to }));
  const rolling = (kind: "gain" | "lose", verb: string, link: string, verbs: string): Parser<Effect[]> =>
    oneOf(
      phrase`rolls? ${dice} and ${verb} the (total|result|roll|sum|number) [of (${THEIR}|the) roll|(${THEY_WORDS}) rolls?|rolled] ${link} (${THEIR}) ${holding}`,
      phrase`rolls? ${dice} and (${verbs}) that many ${resource}`,
    ).map(([rolled, name]) =>
      each(kind, [SELF], [sumOf({ resource: name, value: { kind: "dice", dice: rolled } })]),
    );
  // In "takes half of their hats from Bo" there is no telling whose hats are meant.
  const plainAmounts = amounts.where((all) =>
    all.every(
      (one) => one.kind === "sum" && !one.per && ["number", "dice", "pronoun"].includes(one.value.kind),
    ),
  );
  const fundPot = pot.where(({ owner }) => owner.kind === "fund");
  return {
    gain: {
      predicates: [
        phrase`(${GAINS}) ${A_PRIZE} ${amounts} ${optional(around("from", theBank))}`.map(([all]) =>
          each("gain", [SELF], all),
        ),
        rolling("gain", "adds?", "to", GAINS),
      ],
      clauses: [
        phrase`${amounts} ${IS} (given|awarded|paid|granted|added) to ${party}`.map(([all, who]) =>
          each("gain", [who], all),
        ),
      ],
      imperatives: [
        phrase`(give|award|grant|pay) ${parties} ${amounts}`.map(([whom, all]) => each("gain", whom, all)),
        phrase`(give|award|grant|pay|add) ${amounts} to ${parties}`.map(([all, whom]) =>
          each("gain", whom, all),
        ),
        phrase`put ${amounts} (in|into) ${fund}`.map(([all, where]) => each("gain", [where], all)),
      ],
    },
    lose: {
      predicates: [
        around(`(${LOSES}) ${A_PENALTY}`, amounts).map((all) => each("lose", [SELF], all)),
        phrase`(pays?|(must|has to|have to) pay) ${flag(phrase`a (fine|penalty|tax) of`)} [a fee of] ${amounts} ${optional(around("to", theBank))}`.map(
          ([isPenalty, all]) =>
            all.map((amount): Effect => ({
              kind: "lose",
              who: SELF,
              amount,
              ...(!isPenalty && { isPrice: true }),
            })),
        ),
        rolling("lose", "subtracts?", "from", LOSES),
      ],
      clauses: [
        phrase`${amounts} ${IS} (taken|deducted) from ${party}`.map(([all, who]) => each("lose", [who], all)),
      ],
      imperatives: [
        phrase`(take|deduct|remove|subtract) ${amounts} [away] from ${parties}`.map(([all, whom]) =>
          each("lose", whom, all),
        ),
        phrase`(fine|charge|dock) ${parties} ${amounts}`.map(([whom, all]) => each("lose", whom, all)),
      ],
    },
    pay: {
      predicates: [
        phrase`(${PAYS}|loses?) ${A_PENALTY} ${amounts} to ${party}`.map(([all, to]) =>
          paying(SELF, all, to),
        ),
        phrase`(${PAYS}|puts?) ${A_PENALTY} ${amounts} (in|into) ${fund}`.map(([all, to]) =>
          paying(SELF, all, to),
        ),
        phrase`(${PAYS}) ${party} ${amounts}`.map(([to, all]) => paying(SELF, all, to)),
        phrase`(takes?|steals?|${GAINS}) ${plainAmounts} from ${party}`.map(([all, from]) =>
          paying(from, all, SELF),
        ),
        oneOf(around("takes?|steals?", pot), around(GAINS, fundPot)).map(({ owner, amount }) =>
          paying(owner, [amount], SELF),
        ),
      ],
      clauses: [
        phrase`${pot} (${IS} (given|paid|moved)|goes|go) (to|into) ${party}`.map(([{ owner, amount }, to]) =>
          paying(owner, [amount], to),
        ),
        phrase`${plainAmounts} (${IS} (paid|moved)|goes|go|moves?) from ${party} to ${party}`.map(
          ([all, from, to]) => paying(from, all, to),
        ),
      ],
    },
    divide: {
      predicates: [
        phrase`(shares?|divides?|splits?) ${amounts} ${EQUALLY} ${words.some}`.map(([all, among]) =>
          all.map((amount) => ({ kind: "divide", who: SELF, amount, among })),
        ),
      ],
      clauses: [
        phrase`${pot} ${IS} (shared|divided|split|distributed) ${EQUALLY} ${words.some}`.map(
          ([{ owner, amount }, among]) => [{ kind: "divide", who: owner, amount, among }],
        ),
      ],
    },
  };
}
