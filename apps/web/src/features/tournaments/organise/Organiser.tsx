import {
  cancelTournament,
  replaceInviteSigner,
  whyJoiningClosed,
  type Token,
  type Tournament,
  type TournamentStage,
} from '@blokaz/sdk';
import { ImagePlus, Link2, Repeat } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import { copyText, linkTo } from '../../../platform/sharing/share.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button, ButtonLink } from '../../../platform/ui/Button.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { hasPage, type About, type Gate } from '../about.ts';
import { pathOf } from '../describe.ts';
import { EditGuestList } from '../guestList/GuestListSheet.tsx';
import { createInvite, inviteLink, useInviteKey } from '../invite.ts';
import { WeeklyButton } from '../Series.tsx';
import { Prepaid } from './Prepaid.tsx';
import { Announce, ExportResults } from './Results.tsx';

function LinkToCopy({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        dir="ltr"
        aria-label={label}
        value={link}
        onFocus={(event) => event.target.select()}
        className="field min-w-0"
      />
      <Button icon={Link2} onClick={() => void copyText(link)}>
        {t('Copy')}
      </Button>
    </div>
  );
}

type Asking = Pick<ComponentProps<typeof ActionButton>, 'confirm' | 'look' | 'children'>;

/** Replaces the tournament's invite link, or its server-held gate, with a new invite link. */
function ReplaceSigner({
  tournament: { id },
  ...button
}: Asking & { tournament: Tournament }): ReactNode {
  return (
    <ActionButton
      {...button}
      name={`replace-invite:${id}`}
      action={async (blokaz, wallet, options) => {
        const inviteSigner = await createInvite();
        await replaceInviteSigner(blokaz, wallet, { tournamentId: id, inviteSigner, ...options });
      }}
      onDone={() => toast(t('Only the new link works now'))}
    />
  );
}

function Invites({ tournament }: { tournament: Tournament }): ReactNode {
  const key = useInviteKey(tournament);
  const link = key && inviteLink(tournament, key);
  return (
    <>
      {link ? (
        <LinkToCopy label={t('Invite link')} link={link} />
      ) : (
        <Note>
          {t('The invite link is not on this device. You can replace it with a new one.')}
        </Note>
      )}

      <ReplaceSigner
        tournament={tournament}
        confirm={{
          title: t('Replace the invite link?'),
          warning: t('The old link stops working. Those who have joined stay in.'),
        }}
      >
        {t('Replace the link')}
      </ReplaceSigner>
    </>
  );
}

function Doors({ tournament, gate }: { tournament: Tournament; gate?: Gate }): ReactNode {
  const { terms } = tournament;
  if (terms.inviteSigner && !gate) return <Invites tournament={tournament} />;
  return (
    <>
      <LinkToCopy label={t('Link to share')} link={linkTo(pathOf(tournament))} />
      {gate === 'list' && <EditGuestList signer={terms.inviteSigner!} />}
    </>
  );
}

interface OrganiserProps {
  tournament: Tournament;
  stage: TournamentStage;
  about?: About;
  token: Token;
  now: number;
}

export function Organiser({ tournament, stage, about, token, now }: OrganiserProps): ReactNode {
  const { id, terms, status, series, playerCount } = tournament;
  const { server } = useBlokaz();
  // A seat of a full tournament can come free.
  const canBeJoined = whyJoiningClosed(tournament, now) !== 'too-late';
  const isOver = status !== 'open' || now >= terms.endTime;
  const again = (
    <ButtonLink icon={Repeat} href={`/tournaments/new?from=${id}`}>
      {t('Run it again')}
    </ButtonLink>
  );
  return (
    <Card title={t('You organise this')}>
      {canBeJoined && <Doors tournament={tournament} gate={about?.gate} />}
      {(stage === 'decided' || stage === 'settled') && (
        <Announce tournament={tournament} token={token} />
      )}
      {server && (
        <ButtonLink icon={ImagePlus} href={`/t/${id}/edit`}>
          {hasPage(about) ? t('Change the page') : t('Add a logo and description')}
        </ButtonLink>
      )}
      <Prepaid tournament={tournament} token={token} now={now} />
      {playerCount > 0 && <ExportResults tournament={tournament} token={token} />}
      {isOver && !series?.isWeekly && again}
      {!series?.nextId && <WeeklyButton tournament={tournament} />}
      {canBeJoined && about?.gate && (
        <ReplaceSigner
          tournament={tournament}
          look="quiet"
          confirm={{
            title: t('Use an invite link instead?'),
            warning: t(
              'The gate closes for good, and whoever has your link can join. Those who have joined stay in.',
            ),
          }}
        >
          {t('Use an invite link instead')}
        </ReplaceSigner>
      )}
      {status === 'open' && now < terms.startTime && (
        <ActionButton
          name={`cancel:${id}`}
          look="quiet"
          confirm={{
            title: t('Cancel this tournament?'),
            warning: t('Everyone can then take back what they paid.'),
          }}
          action={(blokaz, wallet, options) =>
            cancelTournament(blokaz, wallet, { tournamentId: id, ...options })
          }
        >
          {t('Cancel tournament')}
        </ActionButton>
      )}
    </Card>
  );
}
