import { useSaved } from '../../platform/storage/useSaved.ts';
import { guests, type Guest } from './guests.ts';
import { usePlayer } from './player.ts';

/** The guest who is playing, if the player is one. */
export function useGuest(): Guest | undefined {
  const player = usePlayer();
  return useSaved(guests).all.find(({ address }) => address === player);
}
