import type { ReactNode } from 'react';
import { useIsMiniPay } from '../../chain/wallets/player.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { signInAndSend, useSending } from './send.ts';

export function SignIn(): ReactNode {
  const { isPrompting } = useSending();
  const label = useIsMiniPay()
    ? t('Sign in and send (one small fee)')
    : t('Sign in and send (free)');
  return (
    <Button busy={isPrompting} onClick={signInAndSend}>
      {isPrompting ? t('Confirm in your wallet') : label}
    </Button>
  );
}
