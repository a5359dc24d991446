export const REPORTABLE = ['name', 'picture', 'tournament', 'game'] as const;
/** An organiser cannot be reported, only verified. A `program` is an account that has been moved to the programs' pool. */
export const MODERATED = [...REPORTABLE, 'organiser', 'program'] as const;
export const RULINGS = [
  'hide',
  'show',
  'dismiss',
  'reopen',
  'verify',
  'unverify',
  'mark',
  'unmark',
] as const;
