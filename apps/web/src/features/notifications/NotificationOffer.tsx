import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { noteDeclined, notificationAnswer } from '../../platform/farcaster/notificationOffer.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { toast } from '../../platform/toasts.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { chooseKind, turnOn } from './device.ts';
import { useNotifications } from './useNotifications.ts';

const OFFERS = {
  turn: t('A duel can be lost on the clock. Want to be told when it is time to move?'),
  passed: t('Want to be told when a friend beats you?'),
  tournament: t('Want to be told when this tournament is about to start?'),
};

export interface OfferProps {
  kind: keyof typeof OFFERS | 'streak';
}

/** Offers notifications to a player who does not get this kind on this device, unless they have declined before. */
export function NotificationOffer({ kind }: OfferProps): ReactNode {
  const { state, subscriptions, isDown, isBusy, error, change } = useNotifications();
  const { hasDeclined } = useSaved(notificationAnswer);
  // The streak reminder is the only kind that is off by default. Any other that is off was turned off on purpose.
  const isKindOff = subscriptions?.kinds[kind] === false;
  const isOffered =
    kind === 'streak'
      ? state === 'off' || (state === 'on' && isKindOff)
      : state === 'off' && !isKindOff;
  if (hasDeclined || !isOffered || (isDown && !error)) return null;

  const accept = (): Promise<void> =>
    change(async (blokaz, player) => {
      if (state !== 'on' && !(await turnOn(blokaz, player))) return;
      if (kind === 'streak') await chooseKind(blokaz, player, kind, true);
      toast(t('Notifications are on. You can change them in Settings.'));
    });
  // Under a finished game's board there is room for one line.
  if (kind === 'streak') {
    return (
      <div className="flex flex-wrap justify-between gap-x-3 gap-y-1 text-sm">
        <button type="button" className="link" disabled={isBusy} onClick={accept}>
          {t('Remind me to keep my streak')}
        </button>
        <button
          type="button"
          className="cursor-pointer text-muted"
          disabled={isBusy}
          onClick={() => noteDeclined()}
        >
          {t('No thanks')}
        </button>
        {error && <Note tone="error">{error}</Note>}
      </div>
    );
  }
  return (
    <Card>
      <p className="text-sm">{OFFERS[kind]}</p>
      {error && <Note tone="error">{error}</Note>}
      <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
        <Button icon={Bell} busy={isBusy} onClick={accept}>
          {t('Notify me')}
        </Button>
        <Button look="quiet" disabled={isBusy} onClick={() => noteDeclined()}>
          {t('No thanks')}
        </Button>
      </div>
    </Card>
  );
}
