import type { ReactNode } from 'react';
import { useIsMiniPay } from '../../chain/wallets/player.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { signInAndSend, useSending } from './send.ts';

export function SignIn(): ReactNode {
  const { isPrompting } = useSending();
  const cost = useIsMiniPay() ? 'one small fee' : 'free';
  return (
    <Button busy={isPrompting} onClick={signInAndSend}>
      {isPrompting ? 'Confirm in your wallet' : `Sign in and send (${cost})`}
    </Button>
  );
}
