import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useStore } from 'zustand';
import { useAlerts } from '../stores/alerts.ts';
import { storageFault } from '../stores/storage.ts';

const FAULTS = {
  denied: 'This browser cannot save, so a reload would lose your game.',
  newer: 'A newer Blokaz saved some of your data. Until you update, changes to it are not kept.',
};

export function Banners(): ReactNode {
  const [location] = useLocation();
  const fault = useStore(storageFault);
  const alerts = Object.values(useAlerts()).filter((alert) => alert !== undefined);
  return (
    <aside aria-label="Notices" aria-live="polite" className="text-center text-sm font-medium">
      {fault && (
        <p className="bg-amber-400/15 px-2 py-0.5 text-xs text-amber-200">{FAULTS[fault]} </p>
      )}
      {alerts
        .filter(({ href }) => href !== location)
        .map(({ text, href }) => (
          <Link
            key={text}
            href={href}
            className="flex items-center justify-center bg-gold px-3 py-1 text-ink -outline-offset-2"
          >
            {text}
            <ChevronRight size={16} className="shrink-0" />
          </Link>
        ))}
    </aside>
  );
}
