import { participles } from "./inflection.ts";

const UNCHANGED = "bet bid burst cast cost cut hurt let put quit read set shed shut split spread thrust";

/** Those whose past tense is not the participle that `participles` gives. */
const IRREGULAR = new Map([
  ...UNCHANGED.split(" ").map((verb) => [verb, verb] as const),
  ...`be:was bear:bore beat:beat become:became begin:began bend:bent bind:bound bite:bit bleed:bled blow:blew
    break:broke breed:bred bring:brought buy:bought choose:chose come:came creep:crept deal:dealt dig:dug do:did
    draw:drew drink:drank drive:drove eat:ate fall:fell find:found flee:fled fling:flung fly:flew forbid:forbade
    forget:forgot forgive:forgave forsake:forsook freeze:froze get:got give:gave go:went grind:ground grow:grew
    hang:hung have:had hear:heard hide:hid hold:held keep:kept kneel:knelt lay:laid lead:led leave:left lend:lent
    light:lit lose:lost overthrow:overthrew pay:paid rebuild:rebuilt repay:repaid ride:rode ring:rang rise:rose
    run:ran say:said see:saw seek:sought sell:sold send:sent shake:shook sing:sang sink:sank sit:sat slay:slew
    slide:slid sling:slung smite:smote speak:spoke spend:spent spit:spat spring:sprang stand:stood steal:stole
    stick:stuck sting:stung swear:swore sweep:swept swim:swam swing:swung take:took tear:tore think:thought
    throw:threw wake:woke wear:wore weave:wove weep:wept win:won withdraw:withdrew write:wrote`
    .split(/\s+/)
    .map((pair) => [pair.replace(/:.*/, ""), pair.replace(/.*:/, "")] as const),
]);

export function pastTense(verb: string): string {
  return IRREGULAR.get(verb) ?? participles(verb)[0] ?? verb;
}
