import { Fragment, type ReactNode } from 'react';
import { tIn } from './words.ts';

type Part = ReactNode | ((children: ReactNode) => ReactNode);

const PARTS = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/g;

function assemble(text: string, parts: Record<string, Part>): ReactNode {
  const nodes: ReactNode[] = [];
  let from = 0;
  for (const { 0: whole, 1: tag, 2: inside, 3: name, index } of text.matchAll(PARTS)) {
    const part = parts[(tag ?? name)!];
    const node = typeof part === 'function' ? part(assemble(inside!, parts)) : part;
    nodes.push(text.slice(from, index), <Fragment key={index}>{node}</Fragment>);
    from = index + whole.length;
  }
  return [...nodes, text.slice(from)];
}

/**
 * A message with elements in it. `{name}` takes text, a number or an element, and `<link>words</link>` a function.
 * Text is put in only after the tags are read, so a player's own words never become one.
 */
export function rich(message: string, parts: Record<string, Part>): ReactNode {
  const values = Object.entries(parts).map(([name, part]) => [
    name,
    typeof part === 'number' ? part : `<${name}/>`,
  ]);
  // Not translated: the caller's message is.
  return assemble(tIn('', message, Object.fromEntries(values)), parts);
}
