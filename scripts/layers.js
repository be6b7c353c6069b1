// The lint rule that says what in src/ may import what. docs/architecture.md gives the reasons.
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** Each folder may import those named, and whatever they may. */
const FOLDERS = {
  english: [],
  rulesets: ["english"],
  language: ["english"],
  engine: ["language"],
  world: ["engine"],
  procedure: ["world", "rulesets"],
  hearing: ["procedure"],
  reports: ["hearing"],
  drafting: ["reports"],
  mechanics: ["drafting"],
  upgrade: ["mechanics"],
  mail: [],
  store: ["upgrade"],
  config: ["mail", "mechanics"],
  desk: ["mail", "mechanics"],
  drafter: ["config", "desk"],
  keeper: ["drafter", "store"],
  checkup: ["keeper"],
  web: ["drafter"],
  editor: [],
  bot: ["keeper", "web"],
  sandbox: ["bot"],
  cli: ["checkup", "sandbox"],
};

/** Of the folders within one, each may import only those before it. */
const INNER = {
  rulesets: "formats",
  language: "syntax check print grammar run",
  engine: "law time",
  world: `allowances dice clerk state secrets scene in-view holdings restrictions goals grid trade attributes
    things auctions questions stage triggers actions`,
  procedure: `ballots deals violations tie-breaks renaming changes rulebook table adoption proposals way-out motions
    rota positions judgements elections endings turns players organiser`,
  hearing: "text finds votes reading doubts",
  reports: "letters chronicle telling asked views",
  drafting: "intents repair experiment cautions vetting",
  mail: "transport reading",
  "mail/reading": "text",
  "mail/transport": "oauth2",
  keeper: "outbox intake",
  web: "assets parts pages desk",
  sandbox: "page",
  cli: "init admin verify commands",
};

const reaches = (folder, other) => folder === other || FOLDERS[folder].some((next) => reaches(next, other));
const partsOf = (path) => relative(SOURCE, path).split(sep);
const isPure = (folder) => reaches("upgrade", folder);

function innerProblem(own, others) {
  const fork = own.findIndex((name, depth) => name !== others[depth]);
  if (fork === -1 || fork >= others.length) return null;
  const parent = own.slice(0, fork).join("/");
  const order = INNER[parent]?.split(/\s+/) ?? [];
  const stray = [own[fork], others[fork]].find((name) => !order.includes(name));
  if (stray) return `Give ${parent}/${stray}/ a place in scripts/layers.js.`;
  return order.indexOf(others[fork]) < order.indexOf(own[fork])
    ? null
    : `${parent}/${own[fork]}/ may not import ${others[fork]}/, which comes later. React to its events, or define a hook for it to fill.`;
}

/** Why the file at this path may not import this specifier, or null if it may. */
export function problemOf(path, specifier) {
  const own = partsOf(path).slice(0, -1);
  const [folder] = own;
  if (folder === undefined) return null;
  if (!(folder in FOLDERS)) return `Give ${folder}/ a row in scripts/layers.js.`;
  const impure = isPure(folder) ? `${folder}/ is pure, so it may not import ${specifier}.` : null;
  if (specifier.startsWith("node:")) return specifier === "node:crypto" ? null : impure;
  if (!specifier.startsWith(".")) return null;
  const target = partsOf(resolve(dirname(path), specifier));
  const others = target.slice(0, -1);
  if (others.length === 0) return impure;
  if (!reaches(folder, others[0])) return `${folder}/ may not import ${others[0]}/.`;
  if (target.join("/") === "world/holdings/books.ts" && own[1] !== "holdings")
    return "Value moves only through holdings/payments.ts.";
  return folder === others[0] ? innerProblem(own, others) : null;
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
