const ENTITIES = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** The content of a page's meta tag. */
export const readTag = (page: string, name: string) =>
  new RegExp(`="${name}" content="([^"]*)"`)
    .exec(page)![1]!
    .replace(/&#?\w+;/g, (entity) => ENTITIES[entity]);

export const readEmbed = (page: string) => JSON.parse(readTag(page, 'fc:miniapp'));
