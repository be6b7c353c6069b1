/** Whole proposals to copy and change. "Coins" stands for the game's own money. */

export interface Recipe {
  readonly title: string;
  /** What a player who wants something like it might say. */
  readonly keywords: string;
  readonly text: string;
  /** For a trial of it. */
  readonly steps: string;
}

export interface Source extends Recipe {
  /** Other texts, the best first, for a game whose rules stand in the way. */
  readonly otherwise?: readonly string[];
}

export const RECIPES: readonly Source[] = [
  {
    title: "An income",
    keywords: "income wage salary pay payday allowance daily weekly get",
    text: `Every day, each active player gains 5 coins.
Every Friday, the player with the fewest coins gains 10 coins.`,
    steps: `1 day passes`,
  },
  {
    title: "A new currency",
    keywords: "currency money new resource start give trade transfer",
    text: `There is a currency called the Acorn. Each player starts with 10 Acorns.
Players may give Acorns to each other. No player may hold more than 50 Acorns.`,
    steps: `I give {other} 3 Acorns.`,
  },
  {
    title: "A shop",
    keywords: "shop buy sell price cost item own exchange swap convert cash",
    text: `A player may buy a Lantern for 5 coins. A player may sell a Lantern for 3 coins.
A player may buy at most 2 Lanterns a day.`,
    steps: `I buy 2 Lanterns.
I sell a Lantern.`,
  },
  {
    title: "Property that pays",
    keywords: "house farm chicken rent produce lay own each income build",
    text: `A player may buy a Cottage for 10 coins. No player may hold more than 3 Cottages.
Every day, each player gains 2 coins for each Cottage they have.`,
    steps: `I buy a Cottage.
1 day passes`,
  },
  {
    title: "Interest and tax",
    keywords: "interest tax percent savings rich over bank lose decay upkeep",
    text: `Every Monday, each player gains 10% of their coins, rounded up.
Every Friday, each player with more than 15 coins loses 3 coins.`,
    steps: `7 days pass`,
  },
  {
    title: "Robin Hood",
    keywords: "richest poorest most fewest redistribute pay leader last",
    text: `Every Sunday, the player with the most coins pays 2 coins to the player with the fewest coins.`,
    steps: `7 days pass`,
  },
  {
    title: "Rewards for taking part",
    keywords: "vote voting proposal passes fails reward fine abstain author against miss",
    text: `Whenever a player votes on a proposal, they gain 1 coin.
Whenever a proposal passes, its proponent gains 5 coins.
A player who fails to vote on a proposal loses 2 coins.`,
    steps: `I propose Hats: Be kind.`,
  },
  {
    title: "A day's work",
    keywords: "work action once day check dig nap beg pray costs move limit",
    text: `A player may work once a day, if they have fewer than 100 coins.
Whenever a player works, they gain 6 coins.`,
    steps: `I work.
1 day passes
I work.`,
  },
  {
    title: "A kind word",
    keywords: "salute thank compliment poke hug curse someone another both target",
    text: `A player may salute another player once a day.
Whenever a player (the saluter) salutes another player, the target gains 2 coins and the saluter gains 1 coin.`,
    steps: `I salute {other}.`,
  },
  {
    title: "Digging for treasure",
    keywords: "dice die roll dig mine explore fish chance random gamble spin slot scratch coin flip",
    text: `A player may dig twice a day for 2 coins.

Whenever a player digs:
- Roll 1d6.
- If the roll is 6, they gain 10 coins.
- If the roll is between 3 and 5, they gain 3 coins.`,
    steps: `I dig.
I dig.`,
  },
  {
    title: "A lucky dip",
    keywords: "chance percent random wheel odds storm one in",
    text: `A player may spin the wheel once a day for 1 coin.

Whenever a player spins the wheel, one of these happens at random:
- 60%: They gain 1 coin.
- 30%: They lose 2 coins.
- 10%: They gain 15 coins.`,
    steps: `I spin the wheel.`,
  },
  {
    title: "A wager",
    keywords: "bet wager gamble double nothing stake amount flip heads",
    text: `A player may wager an amount of coins once a day, if they have at least that many coins.

Whenever a player wagers:
- Roll 1d2.
- If the roll is 1, they gain coins equal to the amount.
- Otherwise, they lose coins equal to the amount.`,
    steps: `I wager 5 coins.`,
  },
  {
    title: "Robbery",
    keywords: "steal rob thief take someone caught pickpocket shield lock protect",
    text: `A player may buy a Padlock for 8 coins.
A player may rob another player once a day, if that player has no Padlocks.

Whenever a player (the thief) robs another player (the victim):
- Roll 1d6.
- If the roll is 5 or more, the victim pays 5 coins to the thief.
- Otherwise, the thief pays 2 coins to the victim.`,
    steps: `I rob {other}.`,
  },
  {
    title: "A duel",
    keywords: "duel challenge fight battle both roll higher winner loser",
    text: `A player may duel another player once a day.

Whenever a player (the challenger) duels another player (the rival):
- Roll 1d2.
- If the roll is 1, the rival pays 3 coins to the challenger.
- Otherwise, the challenger pays 3 coins to the rival.`,
    steps: `I duel {other}.`,
  },
  {
    title: "A lottery",
    keywords: "lottery raffle ticket draw pot jackpot winner",
    text: `There is a fund called the Pot. A player may buy a Ticket for 2 coins.
Whenever a player buys a Ticket, the Pot gains coins equal to the price.

Every Friday:
- A random player, with one chance for each Ticket they hold, gains all the coins in the Pot.
- Each player loses all of their Tickets.`,
    steps: `I buy 2 Tickets.
7 days pass`,
  },
  {
    title: "A common purse",
    keywords: "treasury fund pool donate share split evenly fee goes",
    text: `There is a fund called the Purse. A player may donate an amount of coins to the Purse.
Every Sunday, the coins in the Purse are shared equally among all players.`,
    steps: `I donate 9 coins to the Purse.
7 days pass`,
  },
  {
    title: "Titles",
    keywords: "title called king crown richest most champion knight become rank status",
    text: `The player with the most coins is the Magnate. Every Monday, the Magnate gains 1 coin.

A player can be Knighted. A player may kneel for 15 coins.
Whenever a player kneels, they become Knighted. Every day, each Knighted player gains 2 coins.`,
    steps: `I kneel.
1 day passes`,
  },
  {
    title: "Sowing and reaping",
    keywords: "later after days delay plant seed harvest loan borrow repay invest",
    text: `A player may sow for 3 coins. Three days after a player sows, they gain 7 coins.`,
    steps: `I sow.
3 days pass`,
  },
  {
    title: "Crafting",
    keywords: "craft build combine trade wood stone need recipe eat use",
    text: `A player may buy a Plank for 1 coin. There is a currency called the Raft.
A player may whittle for 3 Planks. Whenever a player whittles, they gain 1 Raft.`,
    steps: `I buy 3 Planks.
I whittle.`,
  },
  {
    title: "A race to win",
    keywords: "win winner first reach collect victory end goal",
    text: `A player may buy a Relic for 10 coins.
The first player to reach 2 Relics wins.`,
    otherwise: [
      `A player may buy a Relic for 10 coins.

Whenever a player has at least 2 Relics:
- They gain 50 coins.
- Each player loses all of their Relics.`,
    ],
    steps: `I buy 2 Relics.`,
  },
  {
    title: "Teams",
    keywords: "team side join faction guild together",
    text: `There are teams called Port and Starboard. A player may join a team.
Every day, each player on Port gains 1 coin. Every day, each player on Starboard gains 1d2 coins.`,
    steps: `I join Port.
1 day passes`,
  },
  {
    title: "A map",
    keywords: "map place travel move location board island room",
    text: `There are places called the Quay, the Dunes and the Reef. Every player starts at the Quay.
The Quay is next to the Dunes. The Dunes are next to the Reef.
A player may travel to a neighbouring place once a day.
Every day, each player at the Dunes gains 3 coins.`,
    steps: `I travel to the Dunes.
1 day passes`,
  },
  {
    title: "An auction",
    keywords: "auction bid highest",
    text: `There is a currency called the Painting.
Every day, 1 Painting is auctioned for coins, for 1 day.`,
    steps: `1 day passes
I bid 4 coins.
1 day passes`,
  },
  {
    title: "A sealed auction",
    keywords: "auction bid sealed secret blind hidden envelope",
    text: `There is a currency called the Statue.
Every day, 1 Statue is auctioned for coins, by sealed bids, for 1 day.`,
    steps: `1 day passes
I bid 4 coins.
{other}: I bid 6 coins.
1 day passes`,
  },
  {
    title: "A veto",
    keywords: "veto block overrule censor president position job rotate",
    text: `There is a position called the Censor. Every day, a random player becomes the Censor.
The Censor may veto a proposal once a week.`,
    steps: `1 day passes`,
  },
  {
    title: "A secret ballot",
    keywords: "secret ballot anonymous hidden private votes",
    text: `Votes on proposals are secret.`,
    steps: `I propose Hats: Be kind.
I vote for Hats.`,
  },
  {
    title: "Votes for sale",
    keywords: "extra votes weight double two shares power",
    text: `A player may buy a Seal for 15 coins.
Each player has 1 vote on a proposal, plus 1 for each Seal they hold.`,
    steps: `I buy a Seal.`,
  },
];
