function hasJson(value: object): value is { toJSON(): unknown } {
  return "toJSON" in value;
}

/** Numbers values by their content. Each object is looked into once, however many readings share it. */
export class Identities {
  readonly #ofObject = new Map<object, string>();
  readonly #ofContent = new Map<string, string>();

  /** How many objects it has looked into. */
  get size(): number {
    return this.#ofObject.size;
  }

  of(value: unknown): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
    let identity = this.#ofObject.get(value);
    if (identity !== undefined) return identity;
    const content = this.#contentOf(value);
    identity = this.#ofContent.get(content) ?? `#${this.#ofContent.size}`;
    this.#ofContent.set(content, identity);
    this.#ofObject.set(value, identity);
    return identity;
  }

  #contentOf(value: object): string {
    if (hasJson(value)) return this.of(value.toJSON());
    if (Array.isArray(value)) return `[${value.map((item) => this.of(item)).join()}`;
    return Object.entries(value)
      .flatMap(([key, field]) => (field === undefined ? [] : [`${key}:${this.of(field)}`]))
      .toSorted()
      .join();
  }
}
