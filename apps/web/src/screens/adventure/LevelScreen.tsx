import type { ReactNode } from 'react';

export function LevelScreen(): ReactNode {
  return null;
}
