import type { ReactNode } from 'react';

export function TodayStrip(): ReactNode {
  return null;
}
