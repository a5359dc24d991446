export function DuelWatcher(_: { player: string }): null {
  return null;
}
