import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upon } from "../../engine/play.ts";
import { playerJoined } from "../../engine/roster.ts";
import { followTheLaw, openAccount } from "./accounts.ts";
import { cap, group } from "./caps.ts";
import { automaticConversion, breaking, convertibility, exchangeRate } from "../state/exchange.ts";
import { fundChanged, fundDefinition } from "../state/funds.ts";
import { holdingChanged, resourceIntroduced } from "../state/ledger.ts";
import { resourceDefinition, startingAmount, wholeNumbers } from "../state/resources.ts";
import { revenueTaken } from "./revenue.ts";
import { start } from "./starts.ts";
import { paymentIntercepted } from "./payments.ts";

export const holdingsMechanic: Mechanic = {
  name: "Currencies and holdings",
  clauses: [
    resourceDefinition,
    startingAmount,
    exchangeRate,
    convertibility,
    automaticConversion,
    breaking,
    wholeNumbers,
    cap,
    group,
    start,
    fundDefinition,
  ],
  events: [holdingChanged, resourceIntroduced, revenueTaken, fundChanged, paymentIntercepted],
  reactions: [
    upon(ruleChanged, followTheLaw),
    on(dateReached, followTheLaw),
    on(playerJoined, (play, { player }) => openAccount(play, player)),
  ],
};
