/** The files that a class handed in, and their marks. */

import { signal } from "@preact/signals";
import type { Mark } from "#wasm/files";
import type { CallOptions } from "../../shell/engine";
import { messageOf } from "../../shell/work";
import { bytesOf } from "../bytes";
import { files } from "../engines";

/** Students' work is never stored. Kept here, it outlasts a visit to another screen. */
export const handedIn = signal<File[]>([]);

const nameOf = (file: File) => file.webkitRelativePath || file.name;

/** Adds files. Two students may use one name, so only the very same file is not added again. */
export function handIn(added: File[]) {
  const identity = (file: File) => `${nameOf(file)} ${file.size} ${file.lastModified}`;
  const known = new Set(handedIn.value.map(identity));
  const isHidden = (file: File) => file.webkitRelativePath.includes("/.");
  const fresh = added.filter((file) => !known.has(identity(file)) && !isHidden(file));
  const byName = (a: File, b: File) =>
    nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true });
  handedIn.value = [...handedIn.value, ...fresh].sort(byName);
}

export interface Gradebook {
  rows: Mark[];
  csv: string;
}

/** Marks each file, against the line of the puzzle that was set, if one was. */
export async function markAll(
  all: File[],
  puzzle: string | undefined,
  { signal, onProgress }: Required<CallOptions>,
): Promise<Gradebook> {
  const book = { rows: [] as Mark[], csv: await files.call("gradebookHeader", [], { signal }) };
  for (const [done, file] of all.entries()) {
    onProgress({ done, total: all.length });
    const name = nameOf(file);
    const marks = await bytesOf(file)
      .then((bytes) => files.call("mark", [name, bytes, puzzle], { signal }))
      .catch((error) => files.call("markUnreadable", [name, messageOf(error)], { signal }));
    book.rows = book.rows.concat(marks.rows);
    book.csv += marks.csv;
  }
  return book;
}
