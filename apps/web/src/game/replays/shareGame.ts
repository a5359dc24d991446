import type { Replay } from '@blokaz/engine';
import { useHost } from '../../platform/farcaster/host.ts';
import { MAX_EMBED_BYTES } from '../../platform/sharing/limits.ts';
import { share } from '../../platform/sharing/share.ts';
import { HAS_CHAIN } from '../../platform/site.ts';
import { t } from '../../platform/words.ts';
import type { GameState } from '../play/state.ts';
import { gameLink } from './links.ts';

export function shareGame(
  replay: Replay,
  { score, lines, longestCombo }: GameState,
  { gameId, isOwn }: { gameId?: string; isOwn: boolean },
): void {
  const figures = { score, lines, combo: longestCombo };
  const text = isOwn
    ? t(
        'I scored {score, number} in Blokaz, with {lines, plural, one {# line} other {# lines}} and a longest combo of ×{combo, number}. Can you beat it?',
        figures,
      )
    : t(
        'Someone scored {score, number} in Blokaz, with {lines, plural, one {# line} other {# lines}} and a longest combo of ×{combo, number}. Can you beat it?',
        figures,
      );
  const bytes = useHost.getState().host ? MAX_EMBED_BYTES : Infinity;
  void share(text, gameLink({ replay, score, gameId }, location.origin, bytes));
  if (isOwn && HAS_CHAIN)
    import('./tellSender.ts').then(({ noteShared }) => noteShared(replay)).catch(() => undefined);
}
