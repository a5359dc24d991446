import * as api from '@blokaz/api';
import type { Person } from '@blokaz/look';
import { callServer, type Blokaz } from '@blokaz/sdk';
import { useQuery } from '@tanstack/react-query';
import { Unplug, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { Loaded } from '../../chain/reading/Loaded.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { ConnectButton } from '../../chain/wallets/ConnectButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { Field } from '../../platform/ui/Field.tsx';
import { Page } from '../../platform/ui/Page.tsx';
import { Empty } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { FollowButton, type Followed } from '../people/FollowButton.tsx';
import { Matches } from '../people/Matches.tsx';

type Friend = Person & { followed: Followed };

async function readFriends(blokaz: Blokaz, player: Address, cursor?: Address): Promise<Friend[]> {
  const { items, next } = await callServer(blokaz, api.listFriends, { address: player, cursor });
  return next ? [...items, ...(await readFriends(blokaz, player, next))] : items;
}

function Row({ address, friends }: { address: Address; friends: Friend[] }): ReactNode {
  return (
    <div className="flex min-h-15 flex-wrap items-center gap-2 rounded-xl bg-panel px-3 py-2">
      <span className="min-w-0 flex-1">
        <PlayerName address={address} />
      </span>
      <FollowButton
        address={address}
        followed={friends.find((friend) => friend.address === address)?.followed}
      />
    </div>
  );
}

function Friends({ player }: { player: Address }): ReactNode {
  const blokaz = useBlokaz();
  const [typed, setTyped] = useState('');
  const query = useQuery({
    queryKey: ['people', 'friends', player],
    queryFn: () => readFriends(blokaz, player),
  });
  function list(friends: Friend[]): ReactNode {
    if (typed.trim())
      return (
        <Matches typed={typed}>
          {({ address }) => <Row address={address} friends={friends} />}
        </Matches>
      );
    if (friends.length === 0)
      return (
        <Empty icon={Users} title={t('You follow nobody yet')}>
          {t(
            'Follow a player to see them on your boards of friends. In Farcaster, those you follow appear here once they play.',
          )}
        </Empty>
      );
    return (
      <ul aria-label={t('Friends')} className="grid grid-cols-1 gap-1.5">
        {friends
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ address }) => (
            <li key={address}>
              <Row address={address} friends={friends} />
            </li>
          ))}
      </ul>
    );
  }
  return (
    <>
      <Field
        label={t('Find a player')}
        type="search"
        dir="auto"
        placeholder={t('Name or @username')}
        maxLength={100}
        spellCheck={false}
        value={typed}
        onChange={setTyped}
      />
      <Loaded query={query}>{list}</Loaded>
      {typed.trim() && <SignInNote />}
    </>
  );
}

export function FriendsScreen(): ReactNode {
  const { server } = useBlokaz();
  const player = usePlayer();
  return (
    <Page title={t('Friends')} back="/profile">
      {!server ? (
        <Empty icon={Unplug} title={t('This site has no server')}>
          {t('Friends are kept by one, so there are none here.')}
        </Empty>
      ) : player ? (
        <Friends player={player} />
      ) : (
        <Empty icon={Users} title={t('Follow other players')} action={<ConnectButton />} />
      )}
    </Page>
  );
}
