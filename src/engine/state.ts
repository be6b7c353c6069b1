import { enableMapSet, Immer, type Draft } from "immer";
import type { ZodType } from "zod";
import type { Subject } from "./subject.ts";

enableMapSet();
/** Freezing walks every vote of a ballot for each new one. */
const { produce } = new Immer({ autoFreeze: false });

/** The live game: a fold of its events. Each mechanic keeps its own slice of it. */
export interface State {
  /** When the latest event happened. */
  readonly time: number;
  readonly slices: Readonly<Record<string, unknown>>;
}

export const BEFORE_FOUNDING: State = { time: 0, slices: {} };

/** A fact of the game, as it is stored. */
export interface GameEvent<T = unknown> {
  readonly type: string;
  readonly at: number;
  /** The rule that authorised it. */
  readonly rule: number | null;
  readonly data: T;
}

interface EventDefinition<T> {
  name: string;
  schema: ZodType<T>;
  /** What it is filed under in the archive. */
  key?(data: T): string | number;
  /** Its line in the chronicle, in the past tense, unless the chronicle has a teller for it. */
  news?(data: T): string | null;
  /** It is marked as a secret if this is one when it is recorded. */
  about?(data: T, before: StateView): Subject;
  /** It as it is without its secrets, which is null if all of it is one. */
  unsealed?(data: T): T | null;
  /** What an export has of it, if not all. */
  redact?(data: T): unknown;
}

export interface EventType<T = unknown> extends EventDefinition<T> {
  evolve(state: State, data: T, at: number): State;
}

export interface Slice<S> {
  of(state: State): S;
  /** A state for asking what would be so, which no event leads to. */
  supposing(state: State, slice: S): State;
  /** An event that changes this slice. */
  event<T>(
    definition: EventDefinition<T> & { apply(slice: Draft<S>, data: T, at: number): void },
  ): EventType<T>;
}

export interface StateView {
  get<S>(slice: Slice<S>): S;
}

export function defineSlice<S>(name: string, initial: S): Slice<S> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only this slice's events write under its name
  const of = (state: State): S => (state.slices[name] ?? initial) as S;
  return {
    of,
    supposing: (state, slice) => ({ ...state, slices: { ...state.slices, [name]: slice } }),
    event: (definition) => ({
      ...definition,
      evolve(state, data, at) {
        const slice = produce(of(state), (draft) => {
          definition.apply(draft, data, at);
        });
        return { time: at, slices: { ...state.slices, [name]: slice } };
      },
    }),
  };
}

/** An event that is only for the record. */
export function defineEvent<T>(definition: EventDefinition<T>): EventType<T> {
  return { ...definition, evolve: (state, _data, at) => ({ ...state, time: at }) };
}

export function isEvent<T>(type: EventType<T>, event: GameEvent): event is GameEvent<T> {
  return event.type === type.name;
}
