export async function benchAdventure() {}
