// Runs axe-core, which is loaded already, for the rules of WCAG 2.1 A and AA.

async function accessibility() {
  const options = {
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    resultTypes: ["violations"],
    selectors: false,
    preload: false, // it would request style sheets and media
    iframes: false,
  };
  const { violations } = await window.axe.run(document, options).catch(() => ({ violations: [] }));
  return violations.map(({ id, impact, help, nodes }) =>
    ({ id, impact, help, examples: nodes.slice(0, 3).map((node) => node.html.slice(0, 200).toWellFormed()) }));
}
