export function ComputerDuelScreen(): null {
  return null;
}
