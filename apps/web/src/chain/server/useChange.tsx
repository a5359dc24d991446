import { explainError, type Blokaz } from '@blokaz/sdk';
import { useRef, useState, type ReactNode } from 'react';
import { useBlokaz } from '../reading/useRead.ts';
import { useSession, type Player } from '../wallets/player.ts';
import { ErrorText } from '../sending/ErrorText.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { rereadPeople } from './rereadPeople.ts';
import { findSession } from './session.ts';

interface Change {
  /** Resolves with whether it worked. One that is asked for while another runs is dropped. */
  run(work: (blokaz: Blokaz, player: Player) => Promise<unknown>): Promise<boolean>;
  isBusy: boolean;
  /** Why the last one failed, if it did. */
  failure: ReactNode;
}

/** Something that the player asks of the server, at the press of a button. */
export function useChange(): Change {
  const [blokaz, { player }] = [useBlokaz(), useSession()];
  const [state, setState] = useState<{ isBusy?: true; error?: unknown }>({});
  const isRunning = useRef(false);
  const run: Change['run'] = async (work) => {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ isBusy: true });
    const outcome = await work(blokaz, player!).then(
      (): typeof state => ({}),
      (error: unknown) => ({ error }),
    );
    // Even after a failure, which may have been only a lost reply.
    await rereadPeople();
    isRunning.current = false;
    setState(outcome);
    return !outcome.error;
  };
  const failure = Boolean(state.error) && (
    <Note tone="error">
      <ErrorText error={explainError(state.error)} />
    </Note>
  );
  return { run, isBusy: Boolean(state.isBusy), failure };
}

/** Warns of the prompt that signing in may take. */
export function SignInNote({ needsWallet }: { needsWallet?: boolean }): ReactNode {
  const [blokaz, { player }] = [useBlokaz(), useSession()];
  const session = player && findSession(blokaz, player.address);
  if (!player || player.kind === 'guest' || (session && !(needsWallet && session.isLimited)))
    return null;
  return (
    <p className="text-xs text-muted">
      {player.kind === 'minipay'
        ? 'MiniPay may ask you to confirm that it is you, for a small network fee.'
        : 'Your wallet may ask you to sign in. That is free, and moves no money.'}
    </p>
  );
}
