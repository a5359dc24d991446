/** The delay before the file's URL is revoked, since the browser may still be reading it after the click. */
const REVOKE_MS = 60_000;

/** Downloads a file. Farcaster's frame blocks this silently. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
