import { create } from 'zustand';

const SHOWN_MS = 4500;

export const useToasts = create<{ texts: string[] }>(() => ({ texts: [] }));

export function toast(text: string): void {
  if (useToasts.getState().texts.includes(text)) return;
  useToasts.setState(({ texts }) => ({ texts: [...texts, text] }));
  setTimeout(() => {
    useToasts.setState(({ texts }) => ({ texts: texts.filter((other) => other !== text) }));
  }, SHOWN_MS);
}
