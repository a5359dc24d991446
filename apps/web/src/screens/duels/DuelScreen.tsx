export function DuelScreen(): null {
  return null;
}
