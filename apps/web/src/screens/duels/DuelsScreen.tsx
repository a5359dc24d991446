export function DuelsScreen(): null {
  return null;
}
