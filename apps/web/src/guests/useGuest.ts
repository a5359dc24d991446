import { usePlayer } from '../player/player.ts';
import { guests, type Guest } from '../stores/guests.ts';
import { useSaved } from '../stores/useSaved.ts';

/** The guest who is playing, if the player is one. */
export function useGuest(): Guest | undefined {
  const player = usePlayer();
  return useSaved(guests).all.find(({ address }) => address === player);
}
