import { listTrophies, listUnmintedTrophies, type Trophy } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { Paged } from '../../network/Paged.tsx';
import { useRead } from '../../network/useRead.ts';
import { usePerson } from '../../player/names.ts';
import { MintButton } from '../../trophies/MintButton.tsx';
import { Card } from '../../ui/Page.tsx';

/** A tournament's trophy credits its organiser by address, at the end of its words and of its picture. */
const CREDIT = /(?<=Organised by )0x[\da-f]{40}$/i;

function withCredit(image: string, name: string): string {
  const source = new TextDecoder().decode(
    Uint8Array.from(atob(image.split(',')[1]!), (char) => char.charCodeAt(0)),
  );
  const svg = new DOMParser().parseFromString(source, 'image/svg+xml');
  const line = [...svg.querySelectorAll('text')].at(-1)!;
  line.textContent = line.textContent.replace(CREDIT, () => name);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

function Picture({ image, name, description }: Trophy): ReactNode {
  return <img src={image} alt={`${name}. ${description}`} className="w-full rounded-xl" />;
}

function CreditedPicture({ trophy, organiser }: { trophy: Trophy; organiser: Address }): ReactNode {
  const { name } = usePerson(organiser);
  return (
    <Picture
      {...trophy}
      image={withCredit(trophy.image, name)}
      description={trophy.description.replace(CREDIT, () => name)}
    />
  );
}

/** @param accounts The player, and then their guests. Each mints its own. */
export function Trophies({ accounts, isOwn }: { accounts: Address[]; isOwn: boolean }): ReactNode {
  const player = accounts[0]!;
  const { data: contests = [] } = useRead(
    ['unminted', player],
    (blokaz) => listUnmintedTrophies(blokaz, player),
    { staleTime: 60_000, enabled: isOwn },
  );
  return (
    <Card title="Trophies">
      {isOwn &&
        contests.map((contest) => (
          <MintButton key={`${contest.kind} ${contest.id}`} contest={contest}>
            {`Mint your trophy for ${contest.kind} ${contest.id}`}
          </MintButton>
        ))}
      <Paged
        label="Trophies"
        queryKey={['trophies', accounts]}
        sources={accounts.length}
        read={(blokaz, cursor, source) =>
          listTrophies(blokaz, { player: accounts[source]!, cursor, onlyWon: true })
        }
        className="grid grid-cols-2 gap-3 sm:grid-cols-3"
        empty={
          <p className="text-sm text-muted">
            {isOwn
              ? 'Win a duel, or finish a tournament or a week in the top three, to earn one.'
              : 'None yet.'}
          </p>
        }
      >
        {(trophy) => {
          const organiser = CREDIT.exec(trophy.description)?.[0] as Address | undefined;
          return organiser ? (
            <CreditedPicture trophy={trophy} organiser={organiser} />
          ) : (
            <Picture {...trophy} />
          );
        }}
      </Paged>
    </Card>
  );
}
