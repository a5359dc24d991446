import { decodeReplay, playReplay, ReplayError, type Replay } from '@blokaz/engine';
import { useMemo, type ReactNode } from 'react';
import { ButtonLink } from '../../platform/ui/Button.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { Failure } from '../../platform/ui/states.tsx';
import { t, tIn } from '../../platform/words.ts';
import { wordReplayError } from './wordReplayError.ts';

function readLink(code: string): Replay | ReplayError {
  try {
    // Drop any full stop or bracket that a chat app has included in the link.
    const replay = decodeReplay(code.replace(/[.,;:!?)\]>'"]{1,3}$/, ''));
    playReplay(replay);
    return replay;
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}

export function NoReplay({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page title={tIn('a recording of a game', 'Replay')} back="/">
      <Failure
        title={t('This game cannot be shown')}
        action={
          <ButtonLink href="/" look="primary">
            {t('Play Blokaz')}
          </ButtonLink>
        }
      >
        {children}
      </Failure>
    </Page>
  );
}

/** Gives its children the legal replay that a link's code holds, or says what is wrong with it. */
export function FromLink({
  code,
  children,
}: {
  code: string;
  children(replay: Replay): ReactNode;
}): ReactNode {
  const replay = useMemo(() => readLink(code), [code]);
  return replay instanceof ReplayError ? (
    <NoReplay>{wordReplayError(replay)}</NoReplay>
  ) : (
    children(replay)
  );
}
