/** A file is held whole while it is read. */
const LARGEST_FILE_MIB = 32;

/** The bytes of a typed text or of a file, for the readers. */
export async function bytesOf(source: string | File): Promise<Uint8Array> {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source.size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Error(
      `the file is larger than the limit of ${LARGEST_FILE_MIB} MiB; if it is an archive, unpack it`,
    );
  }
  const buffer = await source.arrayBuffer().catch(() => {
    throw new Error(
      "the browser could not open it: it is a folder, or has changed since it was chosen",
    );
  });
  return new Uint8Array(buffer);
}
