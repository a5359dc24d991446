import {
  cancelTournament,
  replaceInviteSigner,
  type Standing,
  type Token,
  type Tournament,
} from '@blokaz/sdk';
import { Link2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { copyText, linkTo, share } from '../../share/share.ts';
import { toast } from '../../stores/toasts.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { ConfirmSheet } from '../../ui/Sheet.tsx';
import { Note } from '../../ui/states.tsx';
import { nameOf, whyClosed } from './describe.ts';
import { ExportResults } from './ExportResults.tsx';
import { createInvite, inviteLink, useInviteKey } from './invite.ts';

function LinkToCopy({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <div className="flex gap-2">
      <input
        readOnly
        aria-label={label}
        value={link}
        onFocus={(event) => event.target.select()}
        className="field min-w-0"
      />
      <Button icon={Link2} onClick={() => void copyText(link)}>
        Copy
      </Button>
    </div>
  );
}

function Invites({ tournament }: { tournament: Tournament }): ReactNode {
  const key = useInviteKey(tournament);
  const link = key && inviteLink(tournament.id, key);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {link ? (
        <>
          <LinkToCopy label="Invite link" link={link} />
          <Button onClick={() => setAsking(true)}>Share the invite</Button>
        </>
      ) : (
        <Note>The invite link is not on this device. You can replace it with a new one.</Note>
      )}
      {isAsking && (
        <ConfirmSheet
          title="Share the invite?"
          action="Share it"
          onClose={() => setAsking(false)}
          onConfirm={() => void share(`You are invited to ${nameOf(tournament)} on Blokaz.`, link!)}
        >
          Anyone who sees this link can join. If you post it in public, that is everyone.
        </ConfirmSheet>
      )}
      <ActionButton
        name={`replace-invite:${tournament.id}`}
        confirm={{
          title: 'Replace the invite link?',
          warning: 'The old link stops working. Those who have joined stay in.',
        }}
        action={async (blokaz, wallet, options) => {
          await replaceInviteSigner(blokaz, wallet, {
            tournamentId: tournament.id,
            inviteSigner: await createInvite(),
            ...options,
          });
        }}
        onDone={() => toast('The old link no longer works')}
      >
        Replace the link
      </ActionButton>
    </>
  );
}

interface OrganiserProps {
  tournament: Tournament;
  standings: Standing[];
  token: Token;
  now: number;
}

export function Organiser({ tournament, standings, token, now }: OrganiserProps): ReactNode {
  const { id, terms, status } = tournament;
  return (
    <Card title="You organise this">
      {!whyClosed(tournament, now) &&
        (terms.inviteSigner ? (
          <Invites tournament={tournament} />
        ) : (
          <LinkToCopy label="Link to share" link={linkTo(`/t/${id}`)} />
        ))}
      <ExportResults name={nameOf(tournament)} standings={standings} token={token} />
      {status === 'open' && now < terms.startTime && (
        <ActionButton
          name={`cancel:${id}`}
          look="quiet"
          confirm={{
            title: 'Cancel this tournament?',
            warning: 'Every player and sponsor can then take back what they paid.',
          }}
          action={(blokaz, wallet, options) =>
            cancelTournament(blokaz, wallet, { tournamentId: id, ...options })
          }
        >
          Cancel tournament
        </ActionButton>
      )}
    </Card>
  );
}
