export interface Import {
  from: string;
  to: string;
}

/**
 * The two folders, side by side in one parent, that an import leads between. From
 * `src/shell/App.tsx` to `src/screens/play/Ranked.tsx` they are `src/shell` and `src/screens`.
 */
function foldersOf({ from, to }: Import): Import | undefined {
  const [source, target] = [from, to].map((path) => path.split('/').slice(0, -1)) as [
    string[],
    string[],
  ];
  const fork = source.findIndex((name, depth) => name !== target[depth]);
  if (fork < 0 || fork >= target.length) return undefined;
  return { from: source.slice(0, fork + 1).join('/'), to: target.slice(0, fork + 1).join('/') };
}

/**
 * Finds folders that import each other, directly or round a longer ring, and returns the imports
 * that make each ring. A folder counts with all that is under it, which dependency-cruiser's own
 * rule for folders does not do.
 */
export function findFolderCycles(imports: Import[]): Import[][] {
  /** For each folder, the folders that it imports, with one import that does so. */
  const links = new Map<string, Map<string, Import>>();
  for (const sample of imports) {
    const link = foldersOf(sample);
    if (link) links.set(link.from, (links.get(link.from) ?? new Map()).set(link.to, sample));
  }

  /** Searches breadth first. A map's iterator also visits the entries that are added on the way. */
  function shortestRing(start: string): Import[] | undefined {
    const trails = new Map<string, Import[]>([[start, []]]);
    for (const [folder, trail] of trails) {
      for (const [next, sample] of links.get(folder) ?? []) {
        if (next === start) return [...trail, sample];
        if (!trails.has(next)) trails.set(next, [...trail, sample]);
      }
    }
  }

  const rings: Import[][] = [];
  for (const folder of links.keys()) {
    const ring = shortestRing(folder);
    const isKnown = rings.some((known) => known.every((sample) => ring?.includes(sample)));
    if (ring && !isKnown) rings.push(ring);
  }
  return rings;
}
