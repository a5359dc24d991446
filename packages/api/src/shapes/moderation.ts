export const REPORTABLE = ['name', 'picture', 'tournament', 'game'] as const;
/** An organiser cannot be reported, only verified. */
export const MODERATED = [...REPORTABLE, 'organiser'] as const;
export const RULINGS = ['hide', 'show', 'dismiss', 'reopen', 'verify', 'unverify'] as const;
