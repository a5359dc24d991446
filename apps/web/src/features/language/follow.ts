// Keeps a person's language the same on their devices and on the server, which notifies them in it.
import * as api from '@blokaz/api';
import { callServer, type Blokaz } from '@blokaz/sdk';
import { isLanguage } from '@blokaz/words';
import type { Address } from 'viem';
import { findSession } from '../../chain/server/session.ts';
import { LANGUAGE } from '../../platform/language.ts';
import { languageChoice, reloadInLanguage } from './choice.ts';

type Choice = api.AnswerOf<typeof api.updateMe>['languageChoice'];

/** The screens that hold no game and no form, unless a sheet is open. */
const CALM_PATHS = ['/profile', '/settings'];

const mayReload = (): boolean =>
  CALM_PATHS.includes(location.pathname) && !document.querySelector('dialog[open], input:focus');

/** It reloads only after saving a different choice, so the page that follows has no reason to. */
function adopt({ chosen, at }: Choice): void {
  if (chosen !== null && !isLanguage(chosen)) return;
  const isNew = chosen !== languageChoice.get().chosen;
  const isSaved = languageChoice.update(() => ({ version: 1, chosen, at }));
  if (isSaved && isNew && chosen !== LANGUAGE && mayReload()) reloadInLanguage();
}

/** Does nothing unless the player is signed in, and opens no prompt. It rejects if the server does not answer. */
export async function followLanguage(blokaz: Blokaz, player: Address): Promise<void> {
  const token = blokaz.server && findSession(blokaz, player)?.token;
  if (!token) return;
  // With nothing to change, this only reads.
  let known = await callServer(blokaz, api.updateMe, {}, token);
  const { chosen, at } = languageChoice.get();
  const news = {
    ...(isLanguage(LANGUAGE) && known.shownLanguage !== LANGUAGE && { shownLanguage: LANGUAGE }),
    ...(at > known.languageChoice.at && { languageChoice: { chosen, at } }),
  };
  if (Object.keys(news).length > 0) known = await callServer(blokaz, api.updateMe, news, token);

  // The player may have chosen again meanwhile. Otherwise the server has the latest choice, and its time is the
  // one to keep, since this device's clock may be fast.
  const latest = known.languageChoice;
  if (languageChoice.get().at === at && (latest.at !== at || latest.chosen !== chosen))
    adopt(latest);
}
