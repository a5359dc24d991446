import * as api from '@blokaz/api';
import type { Person } from '@blokaz/look';
import type { ReactNode } from 'react';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { wordError } from '../../chain/wordError.ts';
import { useSettled } from '../../platform/ui/useSettled.ts';
import { t, tIn } from '../../platform/words.ts';

const TYPING_MS = 250;
// Not translated: generated names are English in every language.
const GENERATED_NAME = 'Lucky Otter 2417';

/** The other players whose name starts with what has been typed. */
export function Matches({
  typed,
  children,
}: {
  typed: string;
  children(person: Person): ReactNode;
}): ReactNode {
  const player = usePlayer();
  const name = useSettled(typed, TYPING_MS, '');
  const { data, error } = useAnswer(
    api.searchPlayers,
    name === typed ? { name: typed.trim() } : undefined,
  );
  const others = data?.items.filter(({ address }) => address !== player);
  if (others?.length)
    return (
      <ul
        aria-label={tIn('players found by a search', 'Matches')}
        className="grid grid-cols-1 gap-1.5"
      >
        {others.map((person) => (
          <li key={person.address}>{children(person)}</li>
        ))}
      </ul>
    );
  return (
    <p role="status" className="text-sm text-muted">
      {others
        ? t('Nobody else goes by that name. One like {example} must be typed in full.', {
            example: GENERATED_NAME,
          })
        : error
          ? wordError(error)
          : t('Searching…')}
    </p>
  );
}
