/** A browser may still be reading the file after the click. */
const REVOKE_MS = 60_000;

/** Farcaster's frame blocks this, and says nothing. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
