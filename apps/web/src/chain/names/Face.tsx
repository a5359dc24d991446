import { blockColor, faceOf, type Person } from '@blokaz/look';
import { useState, type ReactNode } from 'react';

/** A player's picture, or else four blocks coloured by their address. Its size follows the font size. */
export function Face({ owner, picture }: Pick<Person, 'owner' | 'picture'>): ReactNode {
  const [broken, setBroken] = useState<string>();
  if (picture && picture !== broken)
    return (
      <img
        src={picture}
        alt=""
        loading="lazy"
        referrerPolicy="no-referrer"
        onError={() => setBroken(picture)}
        className="size-[1.4em] shrink-0 rounded-full object-cover"
      />
    );
  return (
    <span aria-hidden className="grid size-[1.4em] shrink-0 grid-cols-2 gap-px">
      {faceOf(owner).map((color, index) => (
        <span key={index} className="rounded-[0.2em]" style={{ background: blockColor(color) }} />
      ))}
    </span>
  );
}
