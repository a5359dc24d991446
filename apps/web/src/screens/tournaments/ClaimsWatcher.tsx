export function ClaimsWatcher(_: { player: string }): null {
  return null;
}
