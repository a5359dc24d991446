export function ClaimsScreen(): null {
  return null;
}
