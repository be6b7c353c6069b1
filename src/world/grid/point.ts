import { z } from "zod";
import { mark, signedNumber } from "../../english/numbers.ts";
import { comma, oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";

export const pointSchema = z.tuple([z.int(), z.int(), z.int()]);
export type Point = z.infer<typeof pointSchema>;

const triple = phrase`${signedNumber} ${comma} ${signedNumber} ${comma} ${signedNumber}`.map(
  ([across, , along, , up]): Point => [across, along, up],
);
export const point: Parser<Point> = oneOf(
  triple,
  phrase`${mark("(")} ${triple} ${mark(")")}`.map(([, inner]) => inner),
);

export function sayPoint(place: Point): string {
  return `(${place.join(", ")})`;
}
