import type { Person } from '@blokaz/look';
import type { ReactNode } from 'react';
import { Face } from '../../chain/names/Face.tsx';
import { t } from '../../platform/words.ts';

/** A player's face and name, large, with a line below. */
export function Portrait({
  person,
  children,
}: {
  person: Person & { isPending: boolean };
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={`flex items-center gap-3 text-[40px] ${person.isPending ? 'invisible' : ''}`}>
      <Face {...person} />
      <div className="grid min-w-0 grid-cols-1 justify-items-start text-sm text-muted">
        <h2 translate="no" className="text-xl font-semibold wrap-anywhere text-white">
          <bdi>{person.name}</bdi>
        </h2>
        {person.isProgram && <p className="text-cyan-200">{t('Program')}</p>}
        {children}
      </div>
    </div>
  );
}
