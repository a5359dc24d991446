import type { Token } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { WithAllowedTokens } from '../../../chain/money/tokens.tsx';
import { Loaded } from '../../../chain/reading/Loaded.tsx';
import { parseId, useRead } from '../../../chain/reading/useRead.ts';
import { usePlayer } from '../../../chain/wallets/player.ts';
import { toast } from '../../../platform/toasts.ts';
import { Page } from '../../../platform/ui/Page.tsx';
import { Loading } from '../../../platform/ui/states.tsx';
import { t } from '../../../platform/words.ts';
import { readScreened } from '../../moderation/hidden.ts';
import { hasPage, useAbout } from '../about.ts';
import { Form } from './Form.tsx';
import { draftAgain } from './presets.ts';

function useOpening(): (path: string) => void {
  const [, navigate] = useLocation();
  return (path) => {
    toast(t('Your tournament is ready to share'));
    navigate(path, { replace: true });
  };
}

function Again({ id, tokens }: { id: bigint; tokens: Token[] }): ReactNode {
  const query = useRead(['terms', id], (blokaz) => readScreened(blokaz, id));
  const about = useAbout(id);
  const player = usePlayer();
  const open = useOpening();
  if (about.isLoading) return <Loading />;
  return (
    <Loaded query={query}>
      {(before) => {
        const token = tokens.find(({ address }) => address === before?.terms.token) ?? tokens[0]!;
        // Only the original organiser may reuse a tournament's gate and page.
        const own = before?.creator === player ? about.data : undefined;
        return (
          <Form
            key={String(Boolean(own))}
            name={`again:${id}:${Boolean(own)}`}
            tokens={tokens}
            again={
              before?.terms.token === token.address
                ? draftAgain(before, token, own?.gate)
                : undefined
            }
            onCreated={(made) => open(hasPage(own) ? `/t/${made}/edit?from=${id}` : `/t/${made}`)}
          />
        );
      }}
    </Loaded>
  );
}

export function CreateScreen(): ReactNode {
  const from = parseId(useSearchParams()[0].get('from'));
  const open = useOpening();
  return (
    <Page title={from ? t('Run it again') : t('New tournament')} back="/tournaments">
      <WithAllowedTokens ledger="BlokzGame">
        {(tokens) =>
          from ? (
            <Again id={from} tokens={tokens} />
          ) : (
            <Form name="tournament" tokens={tokens} onCreated={(id) => open(`/t/${id}`)} />
          )
        }
      </WithAllowedTokens>
    </Page>
  );
}
