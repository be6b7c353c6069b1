// What the schemas of programs allow, and which of that a program uses.

const isNever = (schema) => Object.values(schema.def.shape ?? {}).some(({ def }) => def.type === "never");
const nameOf = (option, place) =>
  option.def.shape?.kind?.def.values[0] ?? Object.keys(option.def.shape ?? {})[0] ?? `option ${place + 1}`;

const known = new Map();

/** The schemas just within one, each with its name. What no checked program has is left out. */
function within(schema) {
  if (!known.has(schema)) known.set(schema, findWithin(schema));
  return known.get(schema);
}

function findWithin({ def, _zod }) {
  switch (def.type) {
    case "lazy":
      return [["", _zod.innerType]];
    case "optional":
    case "nullable":
      return [["", def.innerType]];
    case "array":
      return [["", def.element]];
    case "object":
      return Object.entries(def.shape).filter(
        ([field, inner]) => field !== "kind" && inner.def.innerType?.def.type !== "never",
      );
    case "union":
      return def.options.flatMap((option, place) =>
        isNever(option) ? [] : [[nameOf(option, place), option]],
      );
    default:
      return [];
  }
}

/** A name for each schema under the named ones, such as "effect pay to". */
export function namesUnder(roots) {
  const names = new Map(Object.entries(roots).map(([name, schema]) => [schema, name]));
  for (const [schema, name] of names)
    for (const [part, inner] of within(schema))
      if (!names.has(inner)) names.set(inner, `${name} ${part}`.trim());
  return names;
}

/** Each member of a union, value of an enum and optional field. */
export function shapesOf(schema, name) {
  const { type, entries } = schema.def;
  if (type === "enum") return Object.keys(entries).map((value) => `${name}: ${value}`);
  const parts = within(schema).filter(([, { def }]) => type === "union" || def.type === "optional");
  return type === "union" || type === "object" ? parts.map(([part]) => `${name}: ${part}`) : [];
}

/** Whether a field holds one of these schemas, with no other field in between. */
export function holds(schema, wanted) {
  return (
    schema === wanted ||
    (!["object", "lazy"].includes(schema.def.type) &&
      within(schema).some(([, inner]) => holds(inner, wanted)))
  );
}

export function fieldsOf(schema) {
  return schema.def.type === "object" ? within(schema) : [];
}

function isMember([, option], data) {
  const { type, shape } = option.def;
  if (type === "lazy" || type === "union") return within(option).some((part) => isMember(part, data));
  return shape?.kind ? data.kind === shape.kind.def.values[0] : option.safeParse(data).success;
}

/**
 * Visits each part of some data with its schema. It is told the `shape` that the part takes, its `path`, and
 * the schema and `field` of the object that holds it.
 */
export function walk(schema, data, visit, place = { path: [] }) {
  if (data === null || data === undefined) return;
  const [{ type }, parts] = [schema.def, within(schema)];
  if (type === "object") {
    visit({ ...place, schema, data });
    for (const [field, inner] of parts) {
      if (data[field] !== undefined) visit({ schema, shape: field });
      walk(inner, data[field], visit, { path: [...place.path, field], holder: schema, field });
    }
  } else if (type === "array") {
    for (const [index, item] of data.entries())
      walk(parts[0][1], item, visit, { ...place, path: [...place.path, index] });
  } else {
    const [shape, inner] = (type === "union" ? parts.find((part) => isMember(part, data)) : parts[0]) ?? [
      data,
    ];
    visit({ ...place, schema, data, shape });
    if (inner) walk(inner, data, visit, place);
  }
}
