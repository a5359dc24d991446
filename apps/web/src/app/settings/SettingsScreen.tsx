import type { ReactNode } from 'react';
import { chainPart } from '../../chain/chainPart.tsx';
import { AboutLinks } from '../../features/about/parts.tsx';
import { changeCommitment, commitment } from '../../features/classic/ranked/commitment.ts';
import { LanguageCard } from '../../features/language/LanguageCard.tsx';
import { ThemePicker } from '../../features/rewards/ThemePicker.tsx';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Card, Page } from '../../platform/ui/Page.tsx';
import { Switch } from '../../platform/ui/Switch.tsx';
import { t } from '../../platform/words.ts';
import { applyUpdate, useUpdate } from '../offline.ts';

const WalletSettings = chainPart(async () => (await import('./WalletSettings.tsx')).WalletSettings);

const SWITCHES = [
  ['sound', t('Sound')],
  ['music', t('Music')],
  ['haptics', t('Vibration')],
] as const;

export function SettingsScreen(): ReactNode {
  const current = useSaved(settings);
  const { waiting } = useUpdate();
  const committed = useSaved(commitment);
  return (
    <Page title={t('Settings')} back="/profile">
      {waiting && (
        <Card title={t('A new version is ready')}>
          <p className="text-muted">
            {t('It starts the next time you open Blokaz. Your games carry over.')}
          </p>
          <Button look="primary" onClick={() => applyUpdate(waiting)}>
            {t('Update now')}
          </Button>
        </Card>
      )}
      <Card title={t('Game')}>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            checked={current[name] ?? false}
            onChange={(checked) => changeSettings({ [name]: checked })}
          />
        ))}
        {committed?.salt && (
          <Switch
            label={t('Rank my Classic games, in public')}
            checked={committed.isOn}
            onChange={(isOn) => changeCommitment({ isOn })}
          />
        )}
      </Card>
      <LanguageCard />
      <section className="grid grid-cols-1 gap-2">
        <h2 className="px-4 text-lg font-semibold">{t('Theme')}</h2>
        <ThemePicker />
      </section>
      <WalletSettings />
      <Card title={t('What you can rely on')}>
        <p className="text-sm text-muted">
          {t(
            'Every recorded move is replayed, by a contract wherever a prize or trophy depends on it, though nothing can prove that a human played it. Prizes and refunds wait in the contract until you claim them. The contracts’ owner can upgrade them, so you trust the owner with the pools.',
          )}
        </p>
      </Card>
      <AboutLinks />
    </Page>
  );
}
