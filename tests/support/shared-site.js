// Vitest's global set-up. The second project to run it finds the variable set, as does a developer's own site.
import { startSite } from './site.js';

export default async function setUp() {
  if (process.env.FLIGHTSQUARE_TEST_SITE) return undefined;
  const site = await startSite();
  process.env.FLIGHTSQUARE_TEST_SITE = site.state;
  return () =>
    site.stop().catch((error) => {
      process.exitCode = 1;
      throw error;
    });
}
