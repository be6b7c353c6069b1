// The lint rule that says what in src/ may import what. docs/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** Each folder may import those named, and whatever they may. */
const FOLDERS = {
  language: [],
  program: ["language"],
  rulesets: ["language"],
  engine: ["program"],
  mechanics: ["engine", "rulesets"],
  letters: ["engine"],
  views: ["mechanics"],
  mail: [],
  store: ["engine"],
  config: ["mail", "mechanics"],
  desk: ["mail", "mechanics"],
  keeper: ["config", "desk", "letters", "store"],
  checks: ["keeper"],
  web: ["desk", "letters", "mail", "views"],
  editor: [],
  bot: ["keeper", "web"],
  sandbox: ["bot"],
  cli: ["checks", "sandbox"],
};

const PURE = ["language", "program", "rulesets", "engine", "mechanics", "letters", "views"];

/** A mechanic may import those of its own tier and of the tiers before it. */
const TIERS = {
  basics: "allowances ballots clerk dice",
  world:
    "actions attributes auctions deals grid holdings programs questions restrictions retired secrets things trade triggers",
  procedure:
    "drafting elections endings judgements motions players positions proposals renaming rulebook tie-breaks turns violations way-out",
  overview: "organiser reports",
};

/** What rules can speak of, and two parts of reports that drafting builds on: any tier but the first may import these. */
const OPEN_TO_THE_WORLD = [
  "endings/claims.ts",
  "endings/goals.ts",
  "positions/seats.ts",
  "proposals/proposal.ts",
  "reports/asking.ts",
  "reports/digest.ts",
  "turns/rota.ts",
];

const reaches = (folder, other) => folder === other || FOLDERS[folder].some((next) => reaches(next, other));
const tierOf = (mechanic) => Object.values(TIERS).findIndex((names) => names.split(" ").includes(mechanic));
const partsOf = (path) => relative(SOURCE, path).split(sep);

function mechanicProblem([mechanic], [other, ...file]) {
  const [own, others] = [tierOf(mechanic), tierOf(other)];
  if (own === -1) return `Give mechanics/${mechanic}/ a tier in scripts/layers.js.`;
  if (other === "registry.ts") return "A mechanic is given the registry, as game.registry.";
  if (other === "holdings" && file[0] === "books.ts" && mechanic !== other)
    return "Value moves only through holdings/payments.ts.";
  if (others <= own || (own > 0 && OPEN_TO_THE_WORLD.includes([other, ...file].join("/")))) return null;
  const names = Object.keys(TIERS);
  return `${mechanic} (${names[own]}) may not import ${other} (${names[others]}). React to its events, or define a hook for it to fill.`;
}

/** Why the file at this path may not import this specifier, or null if it may. */
export function problemOf(path, specifier) {
  const [folder, ...inner] = partsOf(path);
  if (inner.length === 0) return null;
  if (!(folder in FOLDERS)) return `Give ${folder}/ a row in scripts/layers.js.`;
  const impure = PURE.includes(folder) ? `${folder}/ is pure, so it may not import ${specifier}.` : null;
  if (specifier.startsWith("node:")) return specifier === "node:crypto" ? null : impure;
  if (!specifier.startsWith(".")) return null;
  const [other, ...othersInner] = partsOf(resolve(dirname(path), specifier));
  if (othersInner.length === 0) return impure;
  if (!reaches(folder, other)) return `${folder}/ may not import ${other}/.`;
  const isBetweenMechanics = folder === "mechanics" && other === folder && inner.length > 1;
  return isBetweenMechanics ? mechanicProblem(inner, othersInner) : null;
}

const imports = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === "string" && problemOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export default { meta: { name: "layers" }, rules: { imports } };
