// Default hordes, one after another: each stops after 1,000 actions or 10 errors.
async (seed) => {
  const randomizer = new gremlins.Chance(seed);
  const species = gremlins.allSpecies.map((make) => (settings) => {
    const act = make(settings);
    return () => {
      gremlinActed("");
      return act();
    };
  });
  for (;;) {
    // A gremlin that trips, as on a page with no body, ends its horde.
    await gremlins.createHorde({ species, randomizer }).unleash().catch(() => {});
    await new Promise((resume) => setTimeout(resume, 10));
  }
}
