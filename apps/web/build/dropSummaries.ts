import type { Plugin } from 'vite';

/** A route's summary and its fields' notes are for the OpenAPI document, which the app never makes. */
export const dropSummaries: Plugin = {
  name: 'drop-summaries',
  enforce: 'pre',
  transform: {
    filter: { id: /packages\/api\/src\/routes\// },
    handler: (code) =>
      code
        .replace(/^ {2}summary:\s*(['`]).*\1,$/gm, '')
        .replace(/(\bnoted\([^']*)'[A-Z][^']*'/g, "$1''"),
  },
};
