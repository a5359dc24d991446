import type { Page } from '@playwright/test';

/**
 * Does to a page what Chrome's translation does, from a script world of its own as Chrome does. It
 * merges neighbouring texts, and a moment later swaps each for nested <font> elements, with numbers
 * split off and a sentence's link moved to its front. It then follows the page's changes.
 * The language that it translates into is capitals.
 */
const TRANSLATOR = `{
  const originals = new Map();
  const font = (...children) => {
    const element = document.createElement('font');
    element.style.verticalAlign = 'inherit';
    element.append(...children);
    return element;
  };
  const untranslated = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter(
      (text) => text.data.trim() && !text.parentElement.closest('font, option, textarea, noscript, [translate=no]'),
    );
  };
  const swap = () => {
    for (const text of untranslated()) {
      const parent = text.parentElement;
      if (!parent) continue;
      parent.normalize();
      const parts = text.data.toUpperCase().split(/(\\d+)/).filter(Boolean).map((part) => font(font(part)));
      originals.set(parts, text.data);
      for (const part of parts) parent.insertBefore(part, text);
      parent.removeChild(text);
      if (parent.matches('p') && parent.lastChild.matches?.('.link')) parent.prepend(parent.lastChild);
    }
  };
  let timer;
  const scan = () => {
    for (const text of untranslated()) text.parentElement?.normalize();
    timer ??= setTimeout(() => ((timer = undefined), swap()), 20);
  };
  const observer = new MutationObserver(() => setTimeout(() => document.documentElement.matches('.translated-ltr') && scan()));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  document.documentElement.classList.add('translated-ltr');
  scan();

  globalThis.showOriginal = () => {
    document.documentElement.classList.remove('translated-ltr');
    clearTimeout(timer);
    for (const [[first, ...rest], words] of originals) {
      first.replaceWith(words);
      for (const part of rest) part.remove();
    }
  };
}`;

/** Turns translation on, and returns how to turn it off. */
export async function translate(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send('Page.getFrameTree');
  const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  async function run(expression: string) {
    const { exceptionDetails } = await session.send('Runtime.evaluate', {
      expression,
      contextId: world.executionContextId,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
  }
  await run(TRANSLATOR);
  return () => run('showOriginal()');
}
