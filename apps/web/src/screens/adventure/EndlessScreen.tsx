import type { ReactNode } from 'react';

export function EndlessScreen(): ReactNode {
  return null;
}
