import { generateName, type Person } from '@blokaz/look';
import { useState, type ReactNode } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { askAs } from '../../chain/server/session.ts';
import { SignInNote, useChange } from '../../chain/server/useChange.tsx';

export function NameSheet({ person, onClose }: { person: Person; onClose(): void }): ReactNode {
  const generated = generateName(person.address);
  const [name, setName] = useState(person.name === generated ? '' : person.name);
  const { run, isBusy, failure } = useChange();
  async function save(): Promise<void> {
    const asking = { method: 'PUT' as const, body: { name } };
    if (await run((blokaz, player) => askAs(blokaz, player, 'me', asking, { mayPrompt: true })))
      onClose();
  }
  return (
    <Sheet title="Your name" onClose={onClose}>
      <form
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <Field
          label="Name"
          dir="auto"
          maxLength={100}
          spellCheck={false}
          placeholder={generated}
          hint={`2 to 20 characters, in any script. Everyone sees it. Leave it empty to be ${generated}.`}
          value={name}
          onChange={setName}
        />
        {failure}
        <Button type="submit" look="primary" busy={isBusy}>
          Save name
        </Button>
        <SignInNote />
      </form>
    </Sheet>
  );
}
