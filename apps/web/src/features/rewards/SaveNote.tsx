import { CloudCheck, CloudOff, CloudUpload, Smartphone, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { rich } from '../../platform/rich.tsx';
import { injectedProvider } from '../../platform/site.ts';
import { storageFault } from '../../platform/storage/storage.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { t } from '../../platform/words.ts';
import { refreshProgress, saveToProfile, useSync, type Sync } from './sync.ts';

const SAID: Record<Sync['status'], [LucideIcon, ReactNode]> = {
  saved: [
    CloudCheck,
    t('Your progress is saved to your profile, and follows you when you sign in.'),
  ],
  'saved-to-guest': [
    CloudCheck,
    t(
      'Your progress is saved to your guest profile. To reach it on another device, you need the guest’s backup or a linked wallet.',
    ),
  ],
  saving: [CloudUpload, t('Checking your progress against your profile…')],
  failed: [
    CloudOff,
    t('Your latest progress may not be on your profile yet. Blokaz keeps trying.'),
  ],
  'signed-out': [Smartphone, t('Progress is being kept on this device only.')],
  'no-player': [
    Smartphone,
    rich(
      'Progress is being kept on this device only, until you connect your wallet in <link>Settings</link>.',
      {
        link: (words) => (
          <Link href="/settings" className="link">
            {words}
          </Link>
        ),
      },
    ),
  ],
  'no-server': [Smartphone, t('This site has no server, so progress is kept on this device only.')],
};

/** Says where the player's progress is kept, and offers to save it to their profile. */
export function SaveNote(): ReactNode {
  const { status, hitch, isAsking } = useSync();
  const isDenied = useStore(storageFault) === 'denied';

  useEffect(refreshProgress, []);
  const [Icon, text] = SAID[status];

  return (
    <div className="grid grid-cols-1 gap-2 text-sm text-muted">
      <div className="flex gap-2">
        <Icon size={20} className={`shrink-0 ${Icon === CloudCheck ? 'text-green-300' : ''}`} />
        <p aria-live="polite">
          {text}
          {isDenied &&
            Icon === Smartphone &&
            ` ${t('This browser cannot save, so a reload loses it.')}`}
          {hitch && <span className="text-amber-200"> {hitch}</span>}
        </p>
      </div>
      {status === 'signed-out' && (
        <>
          <Button icon={CloudUpload} busy={isAsking} onClick={saveToProfile}>
            {t('Save to my profile')}
          </Button>
          <p className="text-xs">
            {t('It also brings your progress from other devices.')}{' '}
            {injectedProvider()?.isMiniPay
              ? t('MiniPay may ask you to confirm, for a small network fee.')
              : t('You may be asked to confirm, which is free.')}
          </p>
        </>
      )}
    </div>
  );
}
