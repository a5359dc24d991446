import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClaimButton } from '../../money/ClaimButton.tsx';
import { useClaims } from '../../money/useClaims.ts';
import { ConnectButton } from '../../player/ConnectButton.tsx';
import { Loaded } from '../../network/Loaded.tsx';
import { WithTokens } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { Card, Page } from '../../ui/Page.tsx';
import { Empty } from '../../ui/states.tsx';

export function ClaimsScreen(): ReactNode {
  const player = usePlayer();
  const query = useClaims(player);
  return (
    <Page title="Prizes and refunds" back="/tournaments">
      {player ? (
        <Loaded query={query}>
          {(claims) =>
            claims.length === 0 ? (
              <Empty icon={HandCoins} title="Nothing to claim">
                Prizes and refunds wait here for as long as you leave them.
              </Empty>
            ) : (
              claims.map(({ ledger, token }) => (
                <Card
                  key={ledger + token}
                  title={ledger === 'BlokzGame' ? 'From tournaments' : 'From duels'}
                >
                  <WithTokens ledger={ledger}>
                    {(tokenAt) => <ClaimButton ledger={ledger} token={tokenAt(token)} />}
                  </WithTokens>
                </Card>
              ))
            )
          }
        </Loaded>
      ) : (
        <Empty
          icon={HandCoins}
          title="Connect to see what you are owed"
          action={<ConnectButton />}
        />
      )}
    </Page>
  );
}
