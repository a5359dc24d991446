export function NewDuelScreen(): null {
  return null;
}
