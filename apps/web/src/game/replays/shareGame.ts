import type { Replay } from '@blokaz/engine';
import { useHost } from '../../platform/farcaster/host.ts';
import { formatNumber } from '../../platform/format.ts';
import { share } from '../../platform/sharing/share.ts';
import { HAS_CHAIN } from '../../platform/site.ts';
import type { GameState } from '../play/state.ts';
import { gameLink, MAX_EMBED_BYTES } from './links.ts';

export function shareGame(
  replay: Replay,
  { score, lines, longestCombo }: GameState,
  { gameId, isOwn }: { gameId?: string; isOwn: boolean },
): void {
  const text = `${isOwn ? 'I' : 'Someone'} scored ${formatNumber(score)} in Blokaz, with ${plural(lines, 'line')} and a longest combo of ×${longestCombo}. Can you beat it?`;
  const bytes = useHost.getState().host ? MAX_EMBED_BYTES : Infinity;
  void share(text, gameLink({ replay, score, gameId }, location.origin, bytes));
  if (isOwn && HAS_CHAIN)
    import('./tellSender.ts').then(({ noteShared }) => noteShared(replay)).catch(() => undefined);
}
