import type { Arena, Tournament } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { ButtonLink } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { Loading, Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { nameOf } from '../describe.ts';
import { Entrant } from './Entrant.tsx';
import { Spectator } from './Spectator.tsx';
import { useShow, WithArena } from './useShow.tsx';

interface ArenaProps {
  tournament: Tournament;
  /** The connected player, if they have a seat. */
  entrant?: Address;
}

function Show({ arena, tournament, entrant }: ArenaProps & { arena: Arena }): ReactNode {
  const showing = useShow(arena);
  if (showing.round === undefined) return <Loading />;
  if (!entrant) return <Spectator tournament={tournament} showing={showing} />;
  return <Entrant key={entrant} tournament={tournament} showing={showing} player={entrant} />;
}

/** An Arena from its waiting room to its podium, for a player or for anyone who watches. */
export function ArenaScreen(props: ArenaProps): ReactNode {
  const { id, status } = props.tournament;
  if (status === 'cancelled')
    return (
      <Page title={nameOf(props.tournament)} back={`/t/${id}`}>
        <Note>{t('The organiser cancelled this tournament.')}</Note>
        <ButtonLink href={`/t/${id}`}>{t('See the tournament')}</ButtonLink>
      </Page>
    );
  return <WithArena id={id}>{(arena) => <Show key={id} {...props} arena={arena} />}</WithArena>;
}
