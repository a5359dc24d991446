export function CreateScreen(): null {
  return null;
}
