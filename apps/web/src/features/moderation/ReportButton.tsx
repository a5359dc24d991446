import * as api from '@blokaz/api';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { callAs } from '../../chain/server/session.ts';
import { SignInNote } from '../../chain/server/SignInNote.tsx';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { toast } from '../../platform/toasts.ts';
import { Button, IconButton } from '../../platform/ui/Button.tsx';
import { Choice } from '../../platform/ui/Field.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { TextArea } from '../../platform/ui/TextArea.tsx';
import { t, tIn } from '../../platform/words.ts';

const MOST_LETTERS = 300;

const TITLES = {
  player: t('Report this player'),
  tournament: t('Report this tournament'),
  game: t('Report this game'),
};

interface ReportProps {
  about: 'player' | 'tournament' | 'game';
  /** The player's address, or the id of the tournament or game. */
  target: string | bigint;
}

function ReportSheet({ about, target, onClose }: ReportProps & { onClose(): void }): ReactNode {
  const [part, setPart] = useState<'name' | 'picture'>('name');
  const [reason, setReason] = useState('');

  const isLong = reason.trim().length > MOST_LETTERS;
  const report = { kind: about === 'player' ? part : about, target: String(target), reason };
  const { run, isPending, failure } = useServerMutation(
    (blokaz, player) => callAs(blokaz, player, api.sendReport, report, { mayPrompt: true }),
    () => {
      toast(t('Your report is sent'));
      onClose();
    },
  );
  return (
    <Sheet title={TITLES[about]} onClose={onClose}>
      {about === 'player' && (
        <Choice<typeof part>
          label={t('What is wrong')}
          options={{ [t('Their name')]: 'name', [t('Their picture')]: 'picture' }}
          value={part}
          onChange={setPart}
        />
      )}
      <TextArea
        label={t('Why, if you like')}
        dir="auto"
        rows={3}
        hint={t('Only the operator sees your report.')}
        error={
          isLong
            ? t(
                '{count, plural, one {Use at most # character.} other {Use at most # characters.}}',
                { count: MOST_LETTERS },
              )
            : undefined
        }
        value={reason}
        onChange={setReason}
      />
      {failure}
      <Button look="primary" busy={isPending} disabled={isLong} onClick={run}>
        {t('Send the report')}
      </Button>
      <SignInNote />
    </Sheet>
  );
}

/** Reports go to the server, so with none there is no button. */
export function ReportButton(props: ReportProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { server } = useBlokaz();
  const player = usePlayer();
  if (!server || !player) return null;
  return (
    <>
      <IconButton
        icon={TriangleAlert}
        label={tIn('button that reports something to the operator', 'Report')}
        onClick={() => setOpen(true)}
      />
      {isOpen && <ReportSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
