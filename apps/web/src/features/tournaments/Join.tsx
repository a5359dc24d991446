import * as api from '@blokaz/api';
import { joinTournament, type Token, type Tournament } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { useLocationProperty } from 'wouter/use-browser-location';
import { fundingErrand } from '../../chain/keys/playKeys.ts';
import { canKeyLastFor, tournamentKeyPurpose } from '../../chain/keys/purposes.ts';
import { BeforePaying } from '../../chain/money/BeforePaying.tsx';
import { PaidEntry } from '../../chain/money/PaidEntry.tsx';
import { formatAmount } from '../../chain/money/tokens.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useEntryKey } from '../../chain/seats/useEntryKey.tsx';
import { ActionButton, ActionFields } from '../../chain/sending/ActionButton.tsx';
import { callAs } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { useSession } from '../../chain/wallets/player.ts';
import { useGuest } from '../../chain/wallets/useGuest.ts';
import { Field } from '../../platform/ui/Field.tsx';
import { Loading, Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import type { About } from './about.ts';
import { FORMATS } from './describe.ts';
import { acceptInvite, inviterOf, useInviteKey } from './invite.ts';

const GATE_NOTES = {
  farcaster: t(
    'It has one seat for each Farcaster account, and yours stays with the wallet that first asks for it.',
  ),
  list: t('It has a guest list. Your place on it stays with the account that first asks for it.'),
};

/** Reads the invite from the page's URL, or from a pasted link. */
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
  // The right key would have hidden this field, so any key that was read here is the wrong one.
  const error =
    signer === null
      ? t('This invite link is cut short or garbled. Copy all of it.')
      : signer &&
        t(
          'This link has been replaced, or is for another tournament. Ask the organiser for a new one.',
        );
  return (
    <Field
      label={t('Invite link')}
      hint={t('This tournament is invite only. Open the organiser’s link, or paste it here.')}
      dir="ltr"
      value={pasted}
      error={error}
      onChange={setPasted}
    />
  );
}

export function Join({
  tournament,
  about,
  token,
  now,
}: {
  tournament: Tournament;
  about: UseQueryResult<About>;
  token: Token;
  now: number;
}): ReactNode {
  const { id, terms } = tournament;
  const inviteKey = useInviteKey(tournament);
  const { player } = useSession();
  const { server } = useBlokaz();
  const gate = about.data?.gate;
  const isPaid = terms.entryFee > 0n;
  const guest = useGuest();
  const { all: accounts } = useAccounts();

  const purpose = tournamentKeyPurpose(
    useBlokaz(),
    tournament,
    player?.address ?? zeroAddress,
    terms.attempts,
  );
  // If the start is too far off for a key to last, the key is offered nearer the start.
  const canLast = canKeyLastFor(tournament, now);
  const key = useEntryKey({
    purpose,
    price: terms.entryFee,
    token,
    canLast,
    takesOwn: terms.format !== 'replay',
  });

  if (terms.inviteSigner && !inviteKey && !gate) {
    if (about.isLoading && !about.isFetched) return <Loading />;
    return (
      <>
        {about.isFetched && !about.data && (
          <Note tone="warning">
            {t(
              'Blokaz’s server is not answering. If it keeps this tournament’s guest list or Farcaster gate, you can join once it is back.',
            )}
          </Note>
        )}
        <InviteNeeded />
      </>
    );
  }
  if (
    terms.referee &&
    accounts.some((account) => account === terms.referee || account === tournament.creator)
  )
    return <Note>{t('It has a referee, so neither they nor its organiser can play.')}</Note>;
  if (isPaid && !token.isAllowed)
    return (
      <Note tone="warning">
        {t('{symbol} is no longer accepted, so nobody else can join.', { symbol: token.symbol })}
      </Note>
    );
  return (
    <PaidEntry price={terms.entryFee} name={fundingErrand(purpose)}>
      {terms.format === 'arena' &&
        (isPaid || tournament.prizePool > 0n) &&
        server &&
        !key.isFuelled && (
          <Note>
            {t(
              'Be here at the start: this one waits for nobody. Unless your play key can pay its own network fees, you rely on Blokaz’s server to save each turn in time.',
            )}
          </Note>
        )}
      {gate && <Note>{GATE_NOTES[gate]}</Note>}
      {key.terms && <ActionFields name={fundingErrand(purpose)}>{key.terms}</ActionFields>}
      {guest && isPaid && (
        <Note>
          {t('Entry costs {price}, so it takes a wallet.', {
            price: formatAmount(terms.entryFee, token),
          })}
        </Note>
      )}

      <ActionButton
        name={fundingErrand(purpose)}
        look="primary"
        pausedBy={isPaid ? 'BlokzGame' : undefined}
        wallet={isPaid ? 'needed' : 'offered'}
        fees={key.fees}
        disabled={!key.isReady}
        action={async (blokaz, wallet, options) => {
          const admitted =
            gate && (await callAs(blokaz, player!, api.getInvite, { id }, { mayPrompt: true }));
          await joinTournament(blokaz, wallet, {
            tournamentId: id,
            invite: admitted?.invite,
            inviter: inviteKey && (await inviterOf(inviteKey)),
            playKey: await key.grant(blokaz),
            ...options,
          });
        }}
      >
        {isPaid
          ? t('Join for {price}', { price: formatAmount(key.total, token) })
          : t('Join for free')}
      </ActionButton>
      {key.split}
      {gate && <SignInNote needsWallet />}
      {isPaid && <BeforePaying more={[FORMATS[terms.format].about]} />}
    </PaidEntry>
  );
}
