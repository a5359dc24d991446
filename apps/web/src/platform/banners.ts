import { useEffect } from 'react';
import { create } from 'zustand';

/** A line that calls the player to something, such as a prize. It shows on every screen but the one it links to. */
export interface Banner {
  text: string;
  /** Where the banner links to. A banner with no link is a warning. */
  href?: string;
}

export const useBanners = create<Record<string, Banner | undefined>>(() => ({}));

/** Shows a banner for as long as the caller is mounted and passes one. */
export function useBanner(topic: string, banner: Banner | undefined): void {
  const { text, href } = banner ?? {};
  useEffect(() => {
    if (!text) return;
    useBanners.setState({ [topic]: { text, href } });
    return () => useBanners.setState({ [topic]: undefined });
  }, [topic, text, href]);
}
