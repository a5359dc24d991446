import { Bell, BellOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { useHost } from '../../platform/farcaster/host.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { Switch } from '../../platform/ui/Switch.tsx';
import { t } from '../../platform/words.ts';
import { chooseKind, turnOffPush, turnOn, type DeviceState, type Kind } from './device.ts';
import { useNotifications } from './useNotifications.ts';

const KINDS: [Kind, string][] = [
  ['turn', t('My turn in a fleet duel')],
  ['challenge', t('Someone challenges me')],
  ['tournament', t('My tournament starts or ends')],
  ['prize', t('A prize is waiting')],
  ['passed', t('A friend passes or beats me')],
  ['streak', t('My Daily streak is at risk')],
];

const STATES: Record<DeviceState, string> = {
  on: t('They are on in this browser.'),
  off: t('Hear of your turn in a duel, a challenge or a prize while Blokaz is closed.'),
  blocked: t('This browser blocks them. Allow them in its settings for this site, and reload.'),
  muted: t('They are off in your Farcaster app. Turn them on in its menu for Blokaz.'),
  unable: t(
    'This browser cannot show them. On an iPhone or iPad, add Blokaz to the Home Screen and open it from there.',
  ),
};

function Choices(): ReactNode {
  const { state, subscriptions, isDown, isBusy, error, change } = useNotifications();
  const { host } = useHost();
  const [asked, setAsked] = useState<Partial<Record<Kind, boolean>>>({});
  if (!state) {
    return isDown ? (
      <Note tone="warning">
        {t('Blokaz’s server is not answering, so they cannot be changed now.')}
      </Note>
    ) : (
      <p className="text-sm text-muted">{t('Loading…')}</p>
    );
  }

  async function choose(kind: Kind, isOn: boolean): Promise<void> {
    if (kind in asked) return;
    setAsked((all) => ({ ...all, [kind]: isOn }));
    await change((blokaz, player) => chooseKind(blokaz, player, kind, isOn));
    setAsked((all) => Object.fromEntries(Object.entries(all).filter(([name]) => name !== kind)));
  }
  const isReached =
    subscriptions && (subscriptions.hasFarcaster || subscriptions.browsers.length > 0);
  const isTurning = isBusy && Object.keys(asked).length === 0;
  return (
    <>
      <p className="text-sm text-muted">
        {state === 'on' && host ? t('They come through Farcaster.') : STATES[state]}
        {isReached && ` ${t('These choices hold on all your devices.')}`}
      </p>
      {isReached &&
        KINDS.map(([kind, label]) => (
          <Switch
            key={kind}
            label={label}
            checked={asked[kind] ?? subscriptions.kinds[kind]}
            onChange={(isOn) => void choose(kind, isOn)}
          />
        ))}
      {error && <Note tone="error">{error}</Note>}
      {state === 'off' && (
        <Button icon={Bell} busy={isTurning} onClick={() => change(turnOn)}>
          {t('Turn on notifications')}
        </Button>
      )}
      {state === 'on' && !host && (
        <Button icon={BellOff} busy={isTurning} onClick={() => change(turnOffPush)}>
          {t('Turn off in this browser')}
        </Button>
      )}
    </>
  );
}

export function NotificationSettings(): ReactNode {
  const { server } = useBlokaz();
  const player = usePlayer();
  return (
    <Card title={t('Notifications')}>
      {server && player ? (
        <Choices key={player} />
      ) : (
        <p className="text-sm text-muted">
          {server
            ? t('Connect a wallet to turn them on.')
            : t('This site has no server to send them.')}
        </p>
      )}
    </Card>
  );
}
