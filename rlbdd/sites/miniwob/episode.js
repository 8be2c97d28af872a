// Starts the episode that the address names, and shows its instruction or its raw reward as text.
addEventListener("load", () => {
  const asked = new URLSearchParams(location.search);
  const show = (text) => {
    document.body.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  };
  core.EPISODE_MAX_TIME = 1e9;
  core.endEpisode = (reward) => show(`Raw reward: ${Math.floor(reward * 100) / 100}`);
  Math.seedrandom(asked.get("seed"));
  core.startEpisodeReal();
  core.clearTimer();
  for (const id of ["reward-display", "click-canvas"]) document.getElementById(id).hidden = true;
  if (asked.has("instruction")) show(core.getUtterance());
});
