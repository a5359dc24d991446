import * as api from '@blokaz/api';
import * as sdk from '@blokaz/sdk';
import { expect, test } from 'vitest';
import { DATABASES } from '../../../packages/sdk/test/database.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { findLanguage } from '../src/features/people/language.ts';
import { startStage, untilLevel } from './stage.ts';

test.each(DATABASES)(
  'on %s, a person has one language, and their latest choice wins',
  async (kind) => {
    const { world, blokaz, server, signIn } = await startStage(kind);
    const guest = world.guest();
    const link = {
      guest: guest.account.address,
      parent: world.accounts[1]!,
      deadline: (await sdk.getChainTime(blokaz)) + HOUR,
    };
    const [asGuest, asParent] = [await signIn(guest), await signIn(world.wallet(1))];
    const update = (token: string, input) => sdk.callServer(blokaz, api.updateMe, input, token);
    const choose = (token: string, chosen, at) => update(token, { languageChoice: { chosen, at } });
    const languages = () =>
      Promise.all([link.guest, link.parent].map((player) => findLanguage(server.db, player)));

    await update(asGuest, { shownLanguage: 'sw' });
    await choose(asGuest, 'hi', 2000);
    expect(await languages()).toEqual(['hi', 'en']);
    const naming = await sdk.signParentNaming(world.blokaz, guest, link);
    await sdk.setParent(world.blokaz, world.wallet(1), { ...link, naming });
    await untilLevel(world, server.index);
    expect(await languages()).toEqual(['hi', 'hi']);

    for (const token of [asGuest, asParent])
      expect((await choose(token, 'fr', 1000)).languageChoice).toEqual({ chosen: 'hi', at: 2000 });
    await choose(asParent, null, 3000);
    expect(await languages()).toEqual(['sw', 'sw']);
    const { languageChoice } = await choose(asParent, 'pt-BR', Date.now() + 1000 * HOUR);
    expect(languageChoice.at).toBeLessThanOrEqual(Date.now());

    await expect(update(asParent, { shownLanguage: 'xx' })).rejects.toThrow(/shownLanguage.*"xx"/);
    await expect(choose(asParent, 'constructor', 1)).rejects.toThrow(/chosen.*"constructor"/);
    expect(await languages()).toEqual(['pt-BR', 'pt-BR']);

    expect(await sdk.callServer(blokaz, api.exportMyData, {}, asParent)).toMatchObject({
      profile: { chosenLanguage: 'pt-BR' },
      guests: [{ profile: { chosenLanguage: 'hi', shownLanguage: 'sw' } }],
    });
    await sdk.callServer(blokaz, api.deleteMe, {}, asParent);
    expect(await languages()).toEqual(['en', 'en']);
  },
);
