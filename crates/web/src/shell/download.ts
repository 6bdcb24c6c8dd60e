/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: string | Uint8Array, type: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
