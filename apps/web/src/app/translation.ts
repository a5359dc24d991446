// A browser translates a page by merging its text nodes and swapping them for <font> elements. React goes on using the
// nodes that it made, so its updates are lost, or throw. This file gives an element its original nodes back just before
// React changes it, and the browser then translates it again.

/** For each translated element, the function that restores it to how React left it. */
const undos = new WeakMap<Node, () => void>();

let isSwapping = false;

const isFont = (node: Node): boolean => node.nodeName === 'FONT';

/** Whether a translator made these mutations. React never adds a <font>, and never merges two text nodes. */
function isTranslation(records: MutationRecord[]): boolean {
  return records.some(({ addedNodes, removedNodes: [removed], previousSibling }, index) => {
    const before = records[index - 1];
    const isMerge =
      removed instanceof Text &&
      before?.target === previousSibling &&
      before.target.nodeValue?.startsWith(before.oldValue + removed.data);
    return isMerge || [...addedNodes].some(isFont);
  });
}

/** Sets traps that undo the translation of `parent` just before React changes it or one of its text nodes. */
function watch(parent: Node, children: Node[], oldTexts: Map<Node, string | null>): void {
  const texts = children.filter((child) => child instanceof Text);
  const words = texts.map((text) => oldTexts.get(text) ?? text.data);
  const traps: [Node, string][] = [];

  function undo(): void {
    undos.delete(parent);
    for (const [node, name] of traps) Reflect.deleteProperty(node, name);
    texts.forEach((text, index) => (text.data = words[index]!));
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    // A node that is already in place is not moved, because moving it would lose its focus.
    children.forEach((child, index) => {
      const there = parent.childNodes[index] ?? null;
      if (there !== child) parent.insertBefore(child, there);
    });
  }

  function trap(node: Node, name: string, descriptor: PropertyDescriptor): void {
    traps.push([node, name]);
    Object.defineProperty(node, name, { configurable: true, ...descriptor });
  }

  function trapSetter(node: Node, name: 'textContent' | 'nodeValue'): void {
    trap(node, name, {
      get: () => Reflect.get(Node.prototype, name, node),
      set(value: string) {
        undo();
        node[name] = value;
      },
    });
  }

  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    trap(parent, name, {
      value(...nodes: Node[]) {
        // A translator that runs as a page script also triggers this trap. It inserts a <font> first.
        if (isFont(nodes[0]!)) isSwapping = true;
        if (!isSwapping) undo();
        return Reflect.apply(Node.prototype[name], parent, nodes);
      },
    });
  }
  trapSetter(parent, 'textContent');
  for (const text of texts) trapSetter(text, 'nodeValue');
  undos.set(parent, undo);
}

/** Plays a translator's changes backwards, to learn what each element held before them. */
function remember(records: MutationRecord[]): void {
  const childrenOf = new Map<Node, Node[]>();
  const oldTexts = new Map<Node, string | null>();
  for (const record of records.toReversed()) {
    const { target, addedNodes, removedNodes, previousSibling } = record;
    if (record.type === 'characterData') {
      oldTexts.set(target, record.oldValue);
      continue;
    }
    const children = childrenOf.get(target) ?? [...target.childNodes];
    children.splice(children.indexOf(previousSibling!) + 1, addedNodes.length, ...removedNodes);
    childrenOf.set(target, children);
  }
  for (const [parent, children] of childrenOf) {
    if (!undos.has(parent)) watch(parent, children, oldTexts);
  }
}

/** Keeps React's updates under `root` working while the browser translates the page. */
export function surviveTranslation(root: Element): void {
  new MutationObserver((records) => {
    isSwapping = false;
    if (isTranslation(records)) return remember(records);
    // The browser's "Show original" removes the <font> elements, but may leave copies in place of React's text nodes.
    for (const { target, removedNodes } of records) {
      if ([...removedNodes].some(isFont)) undos.get(target)?.();
    }
  }).observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
