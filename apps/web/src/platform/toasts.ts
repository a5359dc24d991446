import { createStore } from 'zustand/vanilla';

const SHOWN_MS = 4500;

export const toasts = createStore<{ texts: string[] }>(() => ({ texts: [] }));

export function toast(text: string): void {
  if (toasts.getState().texts.includes(text)) return;
  toasts.setState(({ texts }) => ({ texts: [...texts, text] }));
  setTimeout(() => {
    toasts.setState(({ texts }) => ({ texts: texts.filter((other) => other !== text) }));
  }, SHOWN_MS);
}
