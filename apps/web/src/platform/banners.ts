import { useEffect } from 'react';
import { create } from 'zustand';

/** Something that waits for the player, such as a prize. It shows on every screen but its own. */
export interface Alert {
  text: string;
  /** Without one it is a warning, which leads nowhere. */
  href?: string;
}

export const useAlerts = create<Record<string, Alert | undefined>>(() => ({}));

/** Shows an alert for as long as the caller is mounted and passes one. */
export function useAlert(topic: string, alert: Alert | undefined): void {
  const { text, href } = alert ?? {};
  useEffect(() => {
    if (!text) return;
    useAlerts.setState({ [topic]: { text, href } });
    return () => useAlerts.setState({ [topic]: undefined });
  }, [topic, text, href]);
}
