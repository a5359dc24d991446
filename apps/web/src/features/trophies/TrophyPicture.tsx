// The contract draws a trophy with the organiser's address and the unmoderated name, so this file edits the picture.
import type { Trophy } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { usePerson } from '../../chain/names/names.ts';
import { useRead } from '../../chain/reading/useRead.ts';
import { readScreened } from '../moderation/hidden.ts';

/** Matches the organiser's address, which ends the description and the picture. The line above it is the name. */
const CREDIT = /(?<=Organised by )0x[\da-f]{40}$/i;
/** Matches the start of the trophy's name, before the name that the organiser chose. */
const TITLE = /^[^:]+: Tournament (\d+)/;

function reword(image: string, organiser: string, isNamed: boolean): string {
  const source = new TextDecoder().decode(
    Uint8Array.from(atob(image.split(',')[1]!), (char) => char.charCodeAt(0)),
  );
  const svg = new DOMParser().parseFromString(source, 'image/svg+xml');
  const [credit, name] = [...svg.querySelectorAll('text')].reverse();
  credit!.textContent = credit!.textContent.replace(CREDIT, () => organiser);
  if (!isNamed) name!.remove();
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
}

function Picture({ image, name, description }: Omit<Trophy, 'id'>): ReactNode {
  return (
    <img lang="en" src={image} alt={`${name}. ${description}`} className="w-full rounded-xl" />
  );
}

function OfTournament({ trophy, organiser }: { trophy: Trophy; organiser: Address }): ReactNode {
  const { name } = usePerson(organiser);
  const [title, id] = TITLE.exec(trophy.name)!;
  const { data: isNamed = false, isPending } = useRead(['named', id], async (blokaz) => {
    const tournament = await readScreened(blokaz, BigInt(id!));
    return tournament !== null && !tournament.isHidden;
  });
  if (isPending) return <div className="aspect-square" />;
  return (
    <Picture
      name={isNamed ? trophy.name : title}
      image={reword(trophy.image, name, isNamed)}
      description={trophy.description.replace(CREDIT, () => name)}
    />
  );
}

export function TrophyPicture({ trophy }: { trophy: Trophy }): ReactNode {
  const organiser = CREDIT.exec(trophy.description)?.[0] as Address | undefined;
  return organiser ? (
    <OfTournament trophy={trophy} organiser={organiser} />
  ) : (
    <Picture {...trophy} />
  );
}
