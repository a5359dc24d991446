import { create } from 'zustand';

/** Something that waits for the player, such as a prize. It shows above every screen. */
export interface Alert {
  text: string;
  href: string;
}

export const useAlerts = create<Record<string, Alert | undefined>>(() => ({}));

export function setAlert(topic: string, alert: Alert | undefined): void {
  useAlerts.setState({ [topic]: alert });
}
