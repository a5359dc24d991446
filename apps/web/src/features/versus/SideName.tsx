import type { Side } from '@blokaz/api';
import type { ReactNode } from 'react';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { t } from '../../platform/words.ts';
import { ProgramName } from './ProgramName.tsx';

export function SideName({ side: { player, program } }: { side: Side }): ReactNode {
  if (program !== undefined) return <ProgramName program={program} />;
  return player ? (
    <PlayerName address={player} />
  ) : (
    <span className="font-medium">{t('A former player')}</span>
  );
}
