import * as api from '@blokaz/api';
import type { ReactNode } from 'react';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { Paged } from '../../../chain/reading/Paged.tsx';
import { callAs } from '../../../chain/server/session.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { formatMoment } from '../../../platform/format.ts';
import { SubjectLink } from './Queue.tsx';
import { DONE, RuleButton } from './rulings.tsx';

type Entry = api.AnswerOf<typeof api.listRulings>['items'][number];

const UNDOINGS: Partial<Record<Entry['action'], Entry['action']>> = {
  hide: 'show',
  dismiss: 'reopen',
  verify: 'unverify',
  mark: 'unmark',
};

function Row({ time, operator, action, kind, target, note, isMarked }: Entry): ReactNode {
  const undo = UNDOINGS[action];
  return (
    <div className="flex flex-wrap items-center gap-x-3 rounded-xl bg-panel px-3 py-2.5 text-sm">
      <div className="grid min-w-0 flex-[3] basis-40 grid-cols-1 gap-1">
        <p className="wrap-anywhere">
          {DONE[action]}: <SubjectLink kind={kind} target={target} />
          {note && <bdi className="block text-muted">{note}</bdi>}
        </p>
        <PlayerName address={operator} />
        <p className="text-xs text-muted">{formatMoment(time)}</p>
      </div>
      {isMarked && undo && <RuleButton ruling={{ action: undo, kind, target }}>Undo</RuleButton>}
    </div>
  );
}

export function Log(): ReactNode {
  const { player } = useSession();
  return (
    <>
      <h2 className="text-lg font-semibold">The log</h2>
      <Paged
        label="The log"
        queryKey={['rulings']}
        watch={[]}
        read={(blokaz, cursor) => callAs(blokaz, player!, api.listRulings, { cursor })}
        empty={<p className="text-sm text-muted">Nothing has been hidden or verified.</p>}
      >
        {(entry) => <Row {...entry} />}
      </Paged>
      <p className="text-xs text-muted">
        Strikes and bans are logged on the chain, with their reasons.
      </p>
    </>
  );
}
