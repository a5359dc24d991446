// Each account keeps what its own devices said. A person's language is the latest among their accounts.
import type * as api from '@blokaz/api';
import { isLanguage, LANGUAGES, type Language } from '@blokaz/words';
import { and, eq, lt } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { profiles } from '../../db/schema/people.ts';
import { refusal } from '../../http/refusal.ts';

type Languages = Pick<api.AnswerOf<typeof api.updateMe>, 'shownLanguage' | 'languageChoice'>;

export async function findLanguages(db: Db, player: Address): Promise<Languages> {
  const rows = await db
    .select()
    .from(profiles)
    .where(isOneOf(profiles.address, await findFamily(db, [player])))
    .orderBy(profiles.address);
  const [chooser] = [...rows].sort((a, b) => b.languageChosenAt - a.languageChosenAt);
  const [shower] = [...rows].sort((a, b) => b.languageShownAt - a.languageShownAt);
  return {
    shownLanguage: shower?.shownLanguage ?? null,
    languageChoice: { chosen: chooser?.chosenLanguage ?? null, at: chooser?.languageChosenAt ?? 0 },
  };
}

/** The language in which to write to a person. A stored tag may be one that this release does not have. */
export async function findLanguage(db: Db, player: Address): Promise<Language> {
  const { languageChoice, shownLanguage } = await findLanguages(db, player);
  return [languageChoice.chosen, shownLanguage].find(isLanguage) ?? 'en';
}

export function requireLanguages({ shownLanguage, languageChoice }: Partial<Languages>): void {
  const tags = { shownLanguage, 'languageChoice.chosen': languageChoice?.chosen };
  for (const [field, tag] of Object.entries(tags)) {
    if (typeof tag !== 'string' || isLanguage(tag)) continue;
    const rule = `must be one of ${Object.keys(LANGUAGES).join(', ')}, and not ${JSON.stringify(tag)}`;
    throw refusal('bad-request.field', { field, rule });
  }
}

export async function noteLanguages(
  db: Db,
  player: Address,
  { shownLanguage, languageChoice }: Partial<Languages>,
): Promise<void> {
  const isOwn = eq(profiles.address, player);
  if (shownLanguage)
    await db.update(profiles).set({ shownLanguage, languageShownAt: Date.now() }).where(isOwn);
  if (!languageChoice) return;
  // A device whose clock is fast must not outrank the choices that come after its own.
  const at = Math.min(languageChoice.at, Date.now());
  await db
    .update(profiles)
    .set({ chosenLanguage: languageChoice.chosen, languageChosenAt: at })
    .where(and(isOwn, lt(profiles.languageChosenAt, at)));
}
