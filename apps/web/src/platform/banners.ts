import { useEffect } from 'react';
import { create } from 'zustand';

/** Something that waits for the player, such as a prize. It shows on every screen but its own. */
export interface Banner {
  text: string;
  /** Without one it is a warning, which leads nowhere. */
  href?: string;
}

export const useBanners = create<Record<string, Banner | undefined>>(() => ({}));

/** Shows an banner for as long as the caller is mounted and passes one. */
export function useBanner(topic: string, banner: Banner | undefined): void {
  const { text, href } = banner ?? {};
  useEffect(() => {
    if (!text) return;
    useBanners.setState({ [topic]: { text, href } });
    return () => useBanners.setState({ [topic]: undefined });
  }, [topic, text, href]);
}
