import { expect, test } from "vitest";
import { meaningsOf } from "./vocabulary.js";

const PAY = "Each player gains 1 Nog every day.";
const isPayRead = (text) => meaningsOf(text).some((meaning) => meaning?.includes("gains 1 Nog"));

test.each([
  `${PAY}\n\nThis does not apply to the Banker.`,
  `${PAY} However, the Banker gains 2 Nogs every day.`,
  `${PAY} The Banker gets a hat instead.`,
  `${PAY} The Banker does not.`,
  `${PAY} The Banker gains nothing.`,
  `${PAY} But only in March.`,
  `${PAY} Actually, make that 2.`,
  `${PAY} They must have voted that week to qualify.`,
  `${PAY} Payments stop after four weeks.`,
  `${PAY} Ten is the most anyone can have.`,
  `Gaining is forbidden on Sundays.\n\n${PAY}`,
  `${PAY} Only the deserving receive Nogs.`,
  `${PAY} New players get half.`,
  `${PAY} Nogs cannot be earned in winter.`,
  `${PAY} Nogs are only for the deserving.`,
  `${PAY} This happens only once.`,
  `${PAY} Each player gains 1 point every day. This does not apply to the Banker.`,
  `The bot does not enforce this rule. ${PAY}`,
  `${PAY}\n\nBe kind.\n\nThe bot does not enforce this rule.`,
  `${PAY} This rule takes effect some Monday soon.`,
  `Here is an example of a bad rule:\n\n${PAY}`,
  `The following applies only in leap years. ${PAY}`,
  `During a festival:\n- ${PAY}`,
  `Nobody may propose "Be kind. ${PAY} Be brief." as a rule.`,
])("a neighbour keeps it prose: %j", (text) => {
  expect(isPayRead(text)).toBe(false);
});

test.each([
  `Everyone deserves a wage. ${PAY}`,
  `${PAY} Spend it wisely.`,
  `${PAY} No doubt Bo will hate it.`,
  `${PAY} A player may not swear.`,
  `${PAY} Nogs may not be eaten.`,
  `${PAY} Players who hoard Nogs look silly.`,
  `${PAY} Nogs are the only true joy.`,
  `${PAY} Nobody may get angry.`,
  `Boasting about Nogs is forbidden.\n\n${PAY}`,
  `${PAY} This rule repeals itself after 7 days.`,
  `Be kind. However, be brief.\n\n${PAY}`,
  `- ${PAY}\n- Be kind.`,
])("a harmless neighbour leaves it read: %j", (text) => {
  expect(isPayRead(text)).toBe(true);
});

test.each([
  ["This does not apply to the Banker.", "each player except the Banker gains"],
  ["Except on Sundays.", "unless it is Sunday"],
  ["Inactive players are exempt.", "each active player gains"],
  ["A player may hold at most 5 Nogs.", "may not hold more than 5 Nogs"],
])("an exception that can be read is applied: %j", (exception, meaning) => {
  expect(meaningsOf(`${PAY} ${exception}`).join(" ")).toContain(meaning);
});

test("a restriction on an invented move keeps the move prose", () => {
  const rule = "A player may wave once a day. Waving is only allowed in fine weather.";
  expect(meaningsOf(rule).filter(Boolean)).toEqual([]);
});

test("a description of a new thing leaves its definition read", () => {
  expect(meaningsOf("There is a currency called the Florin. It is made of gold.")[0]).toContain("Florins");
});

test.each(["gold", "cookies", "the Florin"])("a currency may be called %s", (name) => {
  expect(meaningsOf(`There is a currency called ${name}.`)[0]).toMatch(
    /^Players can hold (gold|cookies|Florins),/,
  );
});
