// The checks of what has gone wrong on a scenario's way. Each gives the reason why it fails, if it does.

const ORACLES = [exceptions, failedRequests, brokenPages, missingPages, leakedValues, wrongTotals, wrongTables];
const symptomsOf = (route) => ORACLES.flatMap((oracle) => [...oracle(route)]);
// These may only be early: the page has yet to draw, or to fill in its values.
const mayPass = ({ kind }) => rules.defect_finding.PASSING.includes(kind);

// Whether a notice has come since the last write.
function isAWriteDue(route) {
  const since = route.slice(route.findLastIndex((each) => hasWritten(each) || hasReloaded(each)) + 1);
  return since.flatMap(newNotices).some((each) => !isAnError(each));
}

// Whether to look for this text after the action is to expect that the site refuses it.
function tellsOfARefusal(text, outcome) {
  const errors = [...errorsOn(outcome.after), ...refusalsOf(outcome).map((each) => each.error)];
  return errors.some((each) => plain(each).includes(plain(text))) || rules.endpoints.ERROR_WORDS.test(text) || rules.constraints.TAKEN.test(text);
}

// What has happened since the last action is put down to that action.
const withLater = (route, session, after = route.at(-1).after) => route.with(-1, { ...route.at(-1), ...joined(route.at(-1), session.traffic.untaken), after });

// An event on the way, or what this page shows once it has had its time.
async function findSymptom({ route, session }, isWanted) {
  const earlier = route.slice(1).flatMap((_, at) => symptomsOf(route.slice(0, at + 1))).find((each) => isWanted(each) && !mayPass(each));
  let [seen, glances] = [earlier, 0];
  await session.waitFor((page) => {
    seen = earlier ?? symptomsOf(glances++ ? withLater(route, session, page) : withLater(route, session)).find(isWanted);
    if (!seen) return glances > 1 || !page.clues.pending;
    return !mayPass(seen) || (glances > rules.defect_finding.GLANCES_AT_A_QUIET_PAGE && !page.clues.pending && seen.kind !== "endless_spinner");
  });
  return seen?.message;
}

// Each page is judged as the next action met it, and not if it was still being drawn.
const sightsOnTheWay = (route) =>
  route.slice(1).flatMap((later, at) => {
    const after = later.action.kind === "open" ? route[at].after : later.before;
    const isDrawn = !after.clues.spinners.length && !after.clues.pending;
    return isDrawn ? symptomsOf([...route.slice(0, at), { ...route[at], after }]).filter((each) => rules.health.SIGHTS.includes(each.kind)) : [];
  });

// A form that has said what is wrong may be put right and sent again.
function neverTaken(outcome, later) {
  const taken = (errorsOn(outcome.after).length ? later : []).flatMap(writesOf).filter((each) => !isRefused(each));
  return refusalsOf(outcome).filter((write) => !taken.some((each) => each.method === write.method && operationOf(each) === operationOf(write)));
}

const HEALTH_CHECKS = {
  async no_5xx({ route, actions, session, baseUrl }) {
    await (actions.length ? session.awaitWrites(isAWriteDue(route)) : session.traffic.update());
    const ours = [baseUrl, session.page.url].map(originOf);
    const failed = withLater(route, session).flatMap((each) => each.requests).find((each) => each.status >= 500 && (isAWrite(each) || ours.includes(originOf(each.url))));
    return failed && inWords(failed);
  },

  async sound(scenario) {
    const [serverError, { route, session }] = [await HEALTH_CHECKS.no_5xx(scenario), scenario];
    const [refused] = withLater(route, session).flatMap((each, at, whole) => (each.action.kind === "open" || each.isRefusalExpected ? [] : neverTaken(each, whole.slice(at + 1))));
    const kinds = [...rules.health.EVENTS, ...rules.health.SIGHTS, ...rules.health.ENDINGS];
    return serverError || (refused && inWords(refused)) || sightsOnTheWay(route)[0]?.message || findSymptom(scenario, (each) => kinds.includes(each.kind) && !each.isSlight);
  },

  defect: (scenario, kind, like) => findSymptom(scenario, (each) => each.kind === kind && (!like || each.causes.includes(like))),
};
