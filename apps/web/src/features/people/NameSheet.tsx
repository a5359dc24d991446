import * as api from '@blokaz/api';
import { generateName, type Person } from '@blokaz/look';
import { useState, type ReactNode } from 'react';
import { callAs } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';

export function NameSheet({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const generated = generateName(person.owner);
  const [name, setName] = useState(person.name === generated ? '' : person.name);
  const { run, isPending, failure } = useServerMutation(
    (blokaz, player) => callAs(blokaz, player, api.updateMe, { name }, { mayPrompt: true }),
    onClose,
  );
  return (
    <Sheet title={t('Your name')} onClose={onClose}>
      <form
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        <Field
          label={t('Name')}
          dir="auto"
          maxLength={100}
          spellCheck={false}
          placeholder={generated}
          hint={t(
            '2 to 20 characters, in any script. Everyone sees it. Leave it empty to be {name}.',
            { name: generated },
          )}
          value={name}
          onChange={setName}
        />
        {failure}
        <Button type="submit" look="primary" busy={isPending}>
          {t('Save name')}
        </Button>
        <SignInNote />
      </form>
    </Sheet>
  );
}
