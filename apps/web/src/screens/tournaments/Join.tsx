import { joinTournament, type Token, type Tournament } from '@blokaz/sdk';
import { useEffect, useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { useLocationProperty } from 'wouter/use-browser-location';
import { ActionButton, ActionFields } from '../../sending/ActionButton.tsx';
import { SaveGuestFirst } from '../../guests/GuestCode.tsx';
import { useGuest } from '../../guests/useGuest.ts';
import { fundingErrand } from '../../keys/playKeys.ts';
import { canKeyLastFor, tournamentKeyPurpose } from '../../keys/purposes.ts';
import { useEntryKey } from '../../keys/useEntryKey.tsx';
import { formatAmount } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { useBlokaz } from '../../network/useRead.ts';
import { Field } from '../../ui/Field.tsx';
import { Note } from '../../ui/states.tsx';
import { acceptInvite, inviterOf, useInviteKey } from './invite.ts';

/** Takes the invite from the page's address, or from a pasted link. */
function InviteNeeded(): ReactNode {
  const fragment = useLocationProperty(() => location.hash);
  const [pasted, setPasted] = useState('');
  const link = pasted.trim() || fragment;
  const [accepted, setAccepted] = useState<{ link: string; signer: string | null }>();
  useEffect(
    () => void (link && acceptInvite(link).then((signer) => setAccepted({ link, signer }))),
    [link],
  );
  const signer = accepted?.link === link ? accepted.signer : undefined;
  // With the right key saved, this field is no longer shown.
  const error =
    signer === null
      ? 'This invite link is cut short or garbled. Copy all of it.'
      : signer &&
        'This link has been replaced, or is for another tournament. Ask the organiser for a new one.';
  return (
    <Field
      label="Invite link"
      hint="This tournament is invite only. Open the organiser’s link, or paste it here."
      value={pasted}
      error={error}
      onChange={setPasted}
    />
  );
}

export function Join({
  tournament,
  token,
  now,
}: {
  tournament: Tournament;
  token: Token;
  now: number;
}): ReactNode {
  const { id, terms } = tournament;
  const inviteKey = useInviteKey(tournament);
  const player = usePlayer();
  const isPaid = terms.entryFee > 0n;
  const guest = useGuest();
  const mustSave = guest?.isSaved === false && !isPaid && tournament.prizePool > 0n;
  const purpose = tournamentKeyPurpose(
    useBlokaz(),
    tournament,
    player ?? zeroAddress,
    terms.attempts,
  );
  const entry = { tournamentId: id };
  // A key for a start that is far off is offered when it comes.
  const canLast = canKeyLastFor(tournament, now);
  const key = useEntryKey({ entry, purpose, canLast, isWorthFunding: terms.format === 'live' });

  if (terms.inviteSigner && !inviteKey) return <InviteNeeded />;
  if (!token.isAllowed)
    return (
      <Note tone="warning">{token.symbol} is no longer accepted, so nobody else can join.</Note>
    );
  return (
    <>
      {key.terms && <ActionFields name={fundingErrand(purpose)}>{key.terms}</ActionFields>}
      {guest && isPaid && (
        <Note>{`Entry costs ${formatAmount(terms.entryFee, token)}, so it takes a wallet.`}</Note>
      )}
      {mustSave && <SaveGuestFirst />}
      <ActionButton
        name={fundingErrand(purpose)}
        look="primary"
        pausedBy="BlokzGame"
        wallet={isPaid ? 'needed' : 'offered'}
        fees={key.fees}
        disabled={!key.isReady || mustSave}
        action={async (blokaz, wallet, options) => {
          await joinTournament(blokaz, wallet, {
            tournamentId: id,
            inviter: inviteKey && (await inviterOf(inviteKey)),
            playKey: await key.grant(blokaz),
            ...options,
          });
        }}
      >
        {isPaid ? `Join for ${formatAmount(terms.entryFee, token)}` : 'Join for free'}
      </ActionButton>
      <p className="text-xs text-muted">
        Every move is checked, but nothing proves that a person made it: you may be up against a
        program. The contracts’ owner can upgrade them, so you trust the owner with the pool.
      </p>
    </>
  );
}
