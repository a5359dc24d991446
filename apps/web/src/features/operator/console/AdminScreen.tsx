import { explainError } from '@blokaz/sdk';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { getAddresses } from 'viem/actions';
import { useSearchParams } from 'wouter';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { openSession } from '../../../chain/server/session.ts';
import { SignInNote } from '../../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../../chain/server/useServerMutation.tsx';
import { ConnectButton } from '../../../chain/wallets/ConnectButton.tsx';
import { chooseLocalPlayer } from '../../../chain/wallets/localWallet.ts';
import { useSession } from '../../../chain/wallets/player.ts';
import { connect } from '../../../chain/wallets/wallets.ts';
import { wordError } from '../../../chain/wordError.ts';
import { IS_LOCAL } from '../../../platform/site.ts';
import { Button } from '../../../platform/ui/Button.tsx';
import { Page } from '../../../platform/ui/Page.tsx';
import { Empty, Loading } from '../../../platform/ui/states.tsx';
import { Tabs } from '../../../platform/ui/Tabs.tsx';
import { EnglishOnly } from '../../about/EnglishOnly.tsx';
import { canMakeAtOnce, useAuthority } from './authority.ts';
import { Log } from './Log.tsx';
import { Lookup } from './Lookup.tsx';
import { Money } from './Money.tsx';
import { Overview } from './Overview.tsx';
import { Pause } from './Pause.tsx';
import { Queue } from './Queue.tsx';
import { useQueue, type Reported } from './rulings.tsx';
import { Timelock } from './Timelock.tsx';

const NAMES = ['Overview', 'Money', 'Reports', 'Timelock'];
const TABS = Object.fromEntries(NAMES.map((name) => [name, `/admin?tab=${name.toLowerCase()}`]));

function Console({ queue }: { queue: Reported[] }): ReactNode {
  const asked = useSearchParams()[0].get('tab')?.toLowerCase();
  const tab = NAMES.find((name) => name.toLowerCase() === asked) ?? 'Overview';
  return (
    <>
      <Tabs label="Console" tabs={TABS} current={tab} />
      {tab === 'Overview' && <Overview />}
      {tab === 'Money' && <Money />}
      {tab === 'Reports' && (
        <>
          <Queue queue={queue} />
          <Lookup />
          <Log />
        </>
      )}
      {tab === 'Timelock' && <Timelock />}
    </>
  );
}

function LocalOwner(): ReactNode {
  const blokaz = useBlokaz();

  async function become(): Promise<void> {
    chooseLocalPlayer((await getAddresses(blokaz.client))[0]!);
    await connect(blokaz, 'local');
  }
  return <Button onClick={() => void become()}>Use the local chain’s owner</Button>;
}

function SignIn(): ReactNode {
  const { run, isPending, failure } = useServerMutation((blokaz, player) =>
    openSession(blokaz, player, { mayPrompt: true, needsWallet: true, startsAgain: true }),
  );
  return (
    <>
      {failure}
      <Button look="primary" busy={isPending} onClick={run}>
        Sign in
      </Button>
      <SignInNote needsWallet />
    </>
  );
}

function Door(): ReactNode {
  const { player, isFinding } = useSession();
  const queue = useQueue();
  const authority = useAuthority();
  const error = queue.error && explainError(queue.error);
  const isRefused = ['signed-out', 'not-operator'].includes(error?.code ?? '');
  if (queue.data && !isRefused) return <Console queue={queue.data} />;
  if (isFinding || (queue.isLoading && !queue.isFetched)) return <Loading />;
  const hasWallet = player && player.kind !== 'guest';
  return (
    <>
      <Empty icon={KeyRound} title="This is for those who run Blokaz">
        {!error || error.code === 'signed-out'
          ? 'Sign in with a wallet that the server trusts.'
          : wordError(error)}
      </Empty>
      {!hasWallet && <ConnectButton />}
      {error?.code === 'signed-out' && <SignIn />}
      {IS_LOCAL && !(authority && authority.player === authority.roles.BlokzGame.owner) && (
        <LocalOwner />
      )}
      {authority && canMakeAtOnce(authority, { name: 'pause', ledger: 'BlokzGame' }) && <Pause />}
    </>
  );
}

export function AdminScreen(): ReactNode {
  return (
    <Page title="Operator" back="/profile">
      <EnglishOnly>
        <Door />
      </EnglishOnly>
    </Page>
  );
}
