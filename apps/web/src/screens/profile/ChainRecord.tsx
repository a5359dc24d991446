export function ChainRecord(): null {
  return null;
}
