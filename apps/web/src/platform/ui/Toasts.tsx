import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { toasts } from '../toasts.ts';

export function Toasts(): ReactNode {
  const { texts } = useStore(toasts);
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-3 top-[calc(0.5rem+var(--safe-top))] z-50 grid justify-items-center gap-2"
    >
      {texts.map((text) => (
        <p
          key={text}
          className="max-w-md animate-pop rounded-xl bg-white px-4 py-2 text-sm font-medium text-ink shadow-lg"
        >
          {text}
        </p>
      ))}
    </div>
  );
}
