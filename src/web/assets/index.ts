import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile, stylesheet } from "../../package-files.ts";

interface Asset {
  readonly path: string;
  readonly type: string;
  readonly content: string | Uint8Array<ArrayBuffer>;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="6" fill="#8a2b1e"/><text x="16" y="23" font-family="Georgia,serif" font-size="24" text-anchor="middle" fill="#fbf8f1">§</text></svg>`;

function fromTypeface(file: string): Uint8Array<ArrayBuffer> {
  const path = createRequire(import.meta.url).resolve(`@fontsource-variable/source-serif-4/${file}`);
  return new Uint8Array(readFileSync(path));
}

export function assets(): Asset[] {
  return [
    {
      path: "assets/site.css",
      type: "text/css; charset=utf-8",
      content: ["type", "page", "figure"].map(stylesheet).join(""),
    },
    {
      path: "assets/draft.js",
      type: "text/javascript; charset=utf-8",
      content: readFileSync(packageFile("dist/editor.js"), "utf8"),
    },
    { path: "assets/icon.svg", type: "image/svg+xml", content: ICON },
    ...["normal", "italic"].map((style) => ({
      path: `assets/serif-${style}.woff2`,
      type: "font/woff2",
      content: fromTypeface(`files/source-serif-4-latin-wght-${style}.woff2`),
    })),
    { path: "assets/serif-licence.txt", type: "text/plain; charset=utf-8", content: fromTypeface("LICENSE") },
  ];
}
