import {
  createTournament,
  getChainTime,
  getTokens,
  getTournament,
  joinTournament,
  type Blokaz,
} from '@blokaz/sdk';
import { Bot, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { grantPlayKey } from '../../../chain/keys/playKeys.ts';
import { tournamentKeyPurpose } from '../../../chain/keys/purposes.ts';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { ActionButton } from '../../../chain/sending/ActionButton.tsx';
import type { Act } from '../../../chain/sending/useErrand.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { IS_LOCAL } from '../../../platform/site.ts';
import { toast } from '../../../platform/toasts.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { createInvite, inviterOf } from '../invite.ts';
import { invites } from '../savedInvites.ts';

/** Time for a friend to see the link and join. */
const LEAD_SECONDS = 4 * 60;

async function findToken(blokaz: Blokaz): Promise<`0x${string}`> {
  const tokens = await getTokens(blokaz, 'BlokzGame');
  return (tokens.find(({ isAllowed }) => isAllowed) ?? tokens[0]!).address;
}

/** Creates a free Arena with two seats, joins it, and opens its waiting room, which has the invite link to share. */
export function RaceButton(): ReactNode {
  const [, navigate] = useLocation();
  const isGuest = useSession().player?.kind === 'guest';
  const race: Act<{ tournamentId?: bigint }> = async (blokaz, wallet, options) => {
    const [inviteSigner, now, token] = await Promise.all([
      createInvite(),
      getChainTime(blokaz),
      findToken(blokaz),
    ]);
    const { tournamentId } = await createTournament(blokaz, wallet, {
      terms: {
        name: 'Race',
        token,
        entryFee: 0n,
        inviteSigner,
        startTime: now + LEAD_SECONDS,
        format: 'arena',
        maxPlayers: 2,
        moveLimit: 60,
      },
      ...options,
    });
    async function join(): Promise<void> {
      const tournament = (await getTournament(blokaz, tournamentId))!;
      const purpose = tournamentKeyPurpose(blokaz, tournament, wallet.account.address, 1);
      const { key, expiry } = isGuest ? {} : await grantPlayKey(blokaz, purpose);
      const inviter = await inviterOf(invites.get().keys[inviteSigner]!);
      const playKey = key && { key, expiry: expiry! };
      await joinTournament(blokaz, wallet, {
        tournamentId,
        inviter,
        playKey,
        ...options,
        label: undefined,
        topic: `${wallet.account.address}:enter:/t/${tournamentId}`,
      });
    }
    // The Arena exists even if joining fails, and its waiting room lets the player try again.
    await join().catch(console.warn);
    return { tournamentId };
  };
  return (
    <ActionButton
      name="race"
      icon={Zap}
      pausedBy="BlokzGame"
      action={race}
      onDone={({ tournamentId }) => tournamentId && navigate(`/t/${tournamentId}/play`)}
    >
      Race a friend
    </ActionButton>
  );
}

/** Opens a sample Arena against the local chain's programs. It works only on the local chain. */
export function SampleButton(): ReactNode {
  const [, navigate] = useLocation();
  const { server } = useBlokaz();
  const [isBusy, setBusy] = useState(false);
  async function open(): Promise<void> {
    const { id } = await (await fetch('/sample-arena', { method: 'PUT' })).json();
    navigate(`/t/${id}/play`);
  }
  function press(): void {
    setBusy(true);
    open().catch(
      () => (
        setBusy(false),
        toast('The sample Arena did not open. Is `blokaz play` still running?')
      ),
    );
  }
  return (
    IS_LOCAL &&
    server && (
      <Button icon={Bot} busy={isBusy} onClick={press}>
        Race three programs
      </Button>
    )
  );
}
