/** A save as a parameter of the address: compressed, in base64url. */

/** Ten times a very long game. A short address could otherwise unpack to gigabytes. */
const LARGEST_SAVE = 1_000_000;

export async function pack(save: string): Promise<string> {
  const stream = new Blob([save]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The save, or nothing if the parameter is missing, cut short or altered. */
export async function unpack(packed: string): Promise<string | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > LARGEST_SAVE) out.error(new RangeError("the save is too large"));
      else out.enqueue(chunk);
    },
  });
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]).stream();
    const unpacked = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    return undefined;
  }
}
