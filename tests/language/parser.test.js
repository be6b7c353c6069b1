import { expect, test } from "vitest";
import { wholeNumber } from "../../src/english/numbers.ts";
import { later, listOf, oneOf, Sentence } from "../../src/english/parser.ts";
import { phrase } from "../../src/english/phrase.ts";
import { whereItStopped } from "../../src/english/stop.ts";
import { Vocabulary } from "../../src/english/vocabulary.ts";

const sentence = (text) => new Sentence(text, new Vocabulary());
const number = wholeNumber.labelled("a number");

test("every reading is found, and a sentence with two has no one reading", () => {
  const sum = oneOf(
    number,
    phrase`twice ${later(() => sum)}`.map(([of]) => 2 * of),
    phrase`twice ${number} plus ${number}`.map(([a, b]) => 2 * a + b),
    phrase`${number} plus ${number}`.map(([a, b]) => a + b),
  ).shared();
  expect(sum.readings(sentence("twice 3 plus 1")).toSorted()).toEqual([7, 8]);
  expect(sum.read(sentence("twice 3 plus 1"))).toBeUndefined();
  expect(sum.read(sentence("twice twice 3"))).toBe(12);
});

test("two ways to one meaning are one reading", () => {
  const either = oneOf(phrase`[the] end`.as({ end: true }), phrase`the end`.as({ end: true }));
  expect(either.readings(sentence("the end"))).toEqual([{ end: true }]);
});

test("readings that multiply are given up, and none is trusted", () => {
  const groups = listOf(listOf(number, phrase`and`), phrase`and`);
  const [few, many] = [3, 30].map((count) => sentence(Array(count).fill("1").join(" and ")));
  expect([groups.readings(few).length, few.hasGivenUp]).toEqual([4, false]);
  expect([groups.readings(many).length, many.hasGivenUp]).toEqual([0, true]);
});

test("it knows where it stopped and what could have come next", () => {
  const order = phrase`take ${oneOf(number, phrase`(all|half)`)} hats`;
  const text = sentence("take some hats");
  order.readings(text);
  expect(whereItStopped(order, text)).toEqual({
    read: "take",
    unread: "some hats",
    words: expect.arrayContaining(["all", "half"]),
  });
});
