export function LobbyScreen(): null {
  return null;
}
