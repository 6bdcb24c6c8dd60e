import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Scene } from "./site";

/** Each file that a scene fetches, with its size in kB, gzipped. */
export async function weigh(page: Page, scene: Scene): Promise<Map<string, number>> {
  const files = new Map<string, number>();
  page.context().on("request", (request) => {
    const file = /\/some\/folder\/([^#?]*)/.exec(request.url())?.[1];
    if (file === undefined || request.url().startsWith("blob:")) return;
    files.set(
      file || "index.html",
      gzipSync(readFileSync(`dist/${file || "index.html"}`)).length / 1000,
    );
  });
  await scene.open(page);
  return files;
}

export function total(files: Map<string, number>): number {
  return [...files.values()].reduce((sum, size) => sum + size, 0);
}
