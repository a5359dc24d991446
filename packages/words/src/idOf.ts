/**
 * The short key under which a browser finds a message's translation, so that a catalogue need not hold the English
 * too. It is the 32-bit FNV-1a hash of the compiled message, and the build fails if two messages share one.
 */
export function idOf(message: unknown, context = ''): string {
  let hash = 0x811c9dc5;
  for (const char of context + JSON.stringify(message))
    hash = Math.imul(hash ^ char.codePointAt(0)!, 0x1000193);
  return (hash >>> 0).toString(36);
}
