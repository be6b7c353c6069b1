import { section } from "../../engine/document.ts";
import { gameEnded, gameFounded } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on } from "../../engine/play.ts";
import { played, refused } from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { dice, diceFlaw, sayDice } from "../../english/dice.ts";
import { optional, rest, token } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { commitToNextSecret, diceRolled, roll, secretCommitted, secretRevealed } from "./cup.ts";
import { reveal } from "./proof.ts";

const rollDice = defineMove({
  name: "roll",
  wording: {
    purpose: "roll dice in public",
    examples: ["I roll 2d6."],
    says: phrase`(roll [me]|throw) ${dice} ${optional(around("for|to", rest))}`.map(([wanted]) => wanted),
    isEveryday: true,
    isRepeatable: true,
    bare: around("roll", dice),
    resembles: phrase`${beginning("(roll|throw) [a|the|some|my]")} ${token((word) => /^(\d*d\d|dice$|die$)/.test(word) || null)}`,
  },
  decide(play, wanted, { player }) {
    const flaw = diceFlaw(wanted);
    if (flaw) return refused(`Those dice cannot be rolled: ${flaw}.`);
    const { total, working } = roll(play, wanted, player, null);
    const result = `${sayDice(wanted)}: ${working === String(total) ? total : `${working} = ${total}`}`;
    play.announce({
      subject: `${player} rolls ${sayDice(wanted)}: ${total}`,
      blocks: [`${player} rolls ${result}.`],
    });
    return played(`You rolled ${result}.`, null);
  },
});

export const diceMechanic: Mechanic = {
  name: "Dice",
  moves: [rollDice],
  exports: {
    deeds: [
      {
        name: "roll",
        says: "roll dice",
        does: "rolls? dice",
        pattern: "roll [the dice|a die]",
        doing: "rolling [dice]",
        moves: [rollDice],
      },
    ],
  },
  events: [secretCommitted, diceRolled, secretRevealed],
  reactions: [
    on(gameFounded, (play) => commitToNextSecret(play)),
    on(gameEnded, (play) => {
      const blocks = section("Dice", reveal(play));
      if (blocks.length > 0) play.postscript({ subject: "The dice, revealed", blocks });
    }),
  ],
};
