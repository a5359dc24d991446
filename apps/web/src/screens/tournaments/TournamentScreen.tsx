export function TournamentScreen(): null {
  return null;
}
