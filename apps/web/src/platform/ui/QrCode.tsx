import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const source = `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 2 }))}`;
  return <img src={source} alt={label} className="mx-auto size-48 rounded-xl" />;
}
