import * as api from '@blokaz/api';
import { createTournament, type Blokaz, type Token } from '@blokaz/sdk';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Address } from 'viem';
import { PaidEntry } from '../../../chain/money/PaidEntry.tsx';
import { formatAmount } from '../../../chain/money/tokens.tsx';
import { useBlokaz, useChainNow } from '../../../chain/reading/useRead.ts';
import { ActionButton, ActionFields } from '../../../chain/sending/ActionButton.tsx';
import { callAs } from '../../../chain/server/session.ts';
import { SignInNote } from '../../../chain/server/SignInNote.tsx';
import { useSession, type Player } from '../../../chain/wallets/player.ts';
import { Choice } from '../../../platform/ui/Field.tsx';
import { Card, Fold } from '../../../platform/ui/Page.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { forgetKept, useKept } from '../../../platform/ui/useKept.ts';
import { t } from '../../../platform/words.ts';
import { readGuestList } from '../guestList/guestList.ts';
import { createInvite } from '../invite.ts';
import { usePrepayment } from '../usePrepayment.ts';
import { readDraft, type Draft, type FormPart, type Reading } from './draft.ts';
import { GateField, RefereeField, WeeklyField } from './EntryFields.tsx';
import { PrepayField } from './PrepayField.tsx';
import { blankDraft, PRESETS, type Preset } from './presets.ts';
import { Preview, PrizeTableField } from './PrizeFields.tsx';
import { summarise } from './summarise.ts';
import { FormatField, MoneyField, NameField, PlayFields, TimeFields } from './TermFields.tsx';

const CHOICES: Record<string, Preset> = {
  [t('Friends')]: 'friends',
  [t('Community cup')]: 'community',
  [t('Sponsored cup')]: 'sponsored',
};

/** @param made The list's gate, if an earlier press made one and then failed. Using it again stores nothing twice. */
async function openGate(
  blokaz: Blokaz,
  player: Player,
  { gate: kind, listSigner, guests: source }: Draft & Pick<Reading, 'gate'>,
  made: RefObject<Address | undefined>,
): Promise<Address | undefined> {
  const prompting = { mayPrompt: true };
  if (kind === 'open') return undefined;
  if (kind === 'invite') return createInvite();
  if (kind === 'farcaster')
    return (await callAs(blokaz, player, api.createGate, { kind }, prompting)).signer;
  if (listSigner) return listSigner;
  const guests = readGuestList(source!).guests.map(({ text }) => text);
  const before = made.current;
  made.current = undefined;
  if (before) await callAs(blokaz, player, api.setGuestList, { signer: before, guests }, prompting);
  return (made.current =
    before ?? (await callAs(blokaz, player, api.createGate, { kind, guests }, prompting)).signer);
}

interface FormProps {
  /** What is typed is remembered under this name. */
  name: string;
  tokens: Token[];
  /** For running a tournament again. */
  again?: Draft;
  onCreated(id: bigint): void;
}

export function Form({ name, tokens, again, onCreated }: FormProps): ReactNode {
  const now = useChainNow(10);
  const { server } = useBlokaz();
  const { player } = useSession();
  const [preset, setPreset] = useKept<Preset | undefined>(name, 'preset', undefined);
  const [draft, setDraft] = useKept(name, 'draft', again ?? blankDraft(tokens[0]!));
  const madeList = useRef<Address>(undefined);
  const reading = readDraft(draft, now);
  const { terms, gate, sponsorship = 0n, problem } = reading;
  const prepaying = usePrepayment(terms);
  const [wantsPrepay, setWantsPrepay] = useState(false);
  const prepays = prepaying.isNeeded || (prepaying.isOffered && wantsPrepay);
  const prepayment = prepays ? prepaying.prepayment : undefined;
  const forFees = prepayment?.order.payment ?? 0n;
  const part: FormPart = {
    ...reading,
    draft,
    change: (some) => setDraft((all) => ({ ...all, ...some })),
  };
  function choose(chosen?: Preset): void {
    setPreset(chosen);
    setDraft({
      ...blankDraft(draft.token),
      name: draft.name,
      ...PRESETS[chosen!](Boolean(server)),
    });
  }
  const [first, second] =
    preset === 'sponsored' ? (['prize', 'fee'] as const) : (['fee', 'prize'] as const);
  const others = (
    <>
      <MoneyField {...part} of={second} />
      <PrizeTableField {...part} />
      <TimeFields {...part} now={now} />
      <FormatField {...part} />
      <GateField {...part} />
      <RefereeField {...part} />
    </>
  );
  const isShort = Boolean(preset ?? again);

  return (
    <>
      <ActionFields name="create-tournament">
        {!again && (
          <Choice
            label={t('Start from a preset')}
            options={CHOICES}
            value={preset}
            onChange={choose}
          />
        )}
        <Card>
          <NameField {...part} />
          <MoneyField {...part} of={first} tokens={tokens} />
          {!isShort && others}
          {preset !== 'friends' && <WeeklyField {...part} />}
          {isShort && <p className="text-sm text-muted">{summarise(reading, now)}</p>}
        </Card>
        <Fold
          title={
            isShort
              ? t('Change the other terms')
              : reading.fields.turnSeconds.value
                ? t('Rounds')
                : t('Moves, attempts and joining')
          }
        >
          {isShort && others}
          <PlayFields {...part} />
          {preset === 'friends' && <WeeklyField {...part} />}
        </Fold>
        <Preview {...part} />
        <PrepayField
          {...{ prepaying, token: draft.token, isWeekly: draft.isWeekly }}
          isChosen={wantsPrepay}
          onChange={setWantsPrepay}
        />
        {gate === 'open' && terms && sponsorship + terms.entryFee > 0n && (
          <Note tone="warning">
            {terms.entryFee === 0n
              ? t(
                  'Entry is free and open to anyone, so one person could take every seat and win all that you add.',
                )
              : t('It is open to anyone, so a program is likely to win it.')}
          </Note>
        )}
        {problem && <Note tone="warning">{problem}</Note>}
      </ActionFields>
      <PaidEntry price={reading.fields.entryFee.value} name="create-tournament">
        <ActionButton
          name="create-tournament"
          look="primary"
          pausedBy="BlokzGame"
          wallet={sponsorship > 0n || prepays ? 'needed' : 'offered'}
          fees={prepays ? { repays: true } : undefined}
          disabled={!terms || prepaying.isLoading || (prepays && !prepayment)}
          action={async (blokaz, wallet, options) => {
            const inviteSigner = await openGate(blokaz, player!, { ...draft, gate }, madeList);
            const referee = terms!.reviewSeconds ? player!.address : undefined;
            return createTournament(blokaz, wallet, {
              terms: { ...terms!, inviteSigner, referee },
              sponsorship,
              prepayment,
              isWeekly: draft.isWeekly,
              ...options,
            });
          }}
          onDone={({ tournamentId }) => {
            forgetKept(name);
            onCreated(tournamentId);
          }}
        >
          {forFees > 0n
            ? t('Create for {price}', { price: formatAmount(sponsorship + forFees, draft.token) })
            : sponsorship > 0n
              ? t('Create, and add {amount}', { amount: formatAmount(sponsorship, draft.token) })
              : t('Create tournament')}
        </ActionButton>
      </PaidEntry>
      {forFees > 0n && sponsorship > 0n && (
        <p className="text-sm">
          {t('{prizes} for the prizes, and {fees} for network fees.', {
            prizes: formatAmount(sponsorship, draft.token),
            fees: formatAmount(forFees, draft.token),
          })}
        </p>
      )}
      {(gate === 'farcaster' || gate === 'list') && <SignInNote needsWallet />}
    </>
  );
}
