import { getStrikes, strikeScore, type Standing, type Tournament } from '@blokaz/sdk';
import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePerson } from '../../../chain/names/names.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { useRead } from '../../../chain/reading/useRead.ts';
import { ActionButton, ActionFields } from '../../../chain/sending/ActionButton.tsx';
import { formatNumber } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { toast } from '../../../platform/toasts.ts';
import { IconButton } from '../../../platform/ui/Button.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { Sheet } from '../../../platform/ui/Sheet.tsx';
import { t } from '../../../platform/words.ts';
import { Accuracy, EVIDENCE, hasFigure } from '../../coach/Accuracy.tsx';
import { useReason } from '../../moderation/useReason.tsx';

export function StrikeButton({ row, onPress }: { row: Standing; onPress(): void }): ReactNode {
  return (
    <IconButton
      icon={Gavel}
      label={t('Strike {name}', { name: usePerson(row.player).name })}
      onClick={onPress}
    />
  );
}

export function StrikeSheet({
  tournamentId,
  row,
  onClose,
}: {
  tournamentId: bigint;
  row: Standing;
  onClose(): void;
}): ReactNode {
  const { reason, field } = useReason();
  const { player, score, review } = row;
  const name = `strike:${tournamentId}:${player}`;
  return (
    <Sheet title={t('Strike this score?')} onClose={onClose}>
      <div className="flex min-w-0 items-center justify-between gap-3">
        <PlayerName address={player} />
        <span className="grid justify-items-end font-semibold">
          {formatNumber(score)}
          <Accuracy review={review} />
        </span>
      </div>
      <p className="text-sm text-muted">
        {t('All their attempts here become zero, for good, and those below move up.')}
        {hasFigure(review) && ` ${EVIDENCE}`}
      </p>
      <ActionFields name={name}>{field}</ActionFields>
      <ActionButton
        name={name}
        look="danger"
        disabled={!reason}
        action={(blokaz, wallet, options) =>
          strikeScore(blokaz, wallet, { tournamentId, player, reason, ...options })
        }
        onDone={() => {
          toast(t('The score is struck'));
          onClose();
        }}
      >
        {t('Strike the score')}
      </ActionButton>
    </Sheet>
  );
}

/** The referee's rulings, from the chain. */
export function Strikes({ tournament: { id, status } }: { tournament: Tournament }): ReactNode {
  const { data: strikes } = useRead(['strikes', id], (blokaz) => getStrikes(blokaz, id), {
    isLive: status === 'open',
    watch: [`tournament:${id}`],
  });
  if (!strikes?.length) return null;
  return (
    <Card title={t('Struck by the referee')}>
      <ul className="grid grid-cols-1 gap-3">
        {strikes.map(({ player, gameId, reason }) => (
          <li key={player} className="grid grid-cols-1 justify-items-start text-sm">
            <PlayerName address={player} />
            <p className="overflow-hidden wrap-anywhere text-muted">
              {rich('“{reason}”', { reason: <bdi>{reason}</bdi> })}{' '}
              <Link href={`/g/${gameId}`} className="link">
                {t('Watch the game')}
              </Link>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
