// Making the record of a run, by running it again.

import { History } from "./history.js";
import { KEPT_STEPS } from "./record.js";
import { Instrumenter } from "./rewrite.js";
import { Run } from "./sandbox.js";

/** A rewritten program does more work for the same lines. */
const ALLOWANCE = 12;

/**
 * A run too long to keep is counted first, so that only its last steps need be written down.
 * @param {Omit<import("./sandbox.js").Job, "files">} job @param {import("./parse.js").Parsed[]} sources
 * @param {{ isEndless?: boolean, alwaysEnds?: boolean, allowance?: number }} options
 */
export async function record(
  job,
  sources,
  { isEndless = false, alwaysEnds = false, allowance = isEndless ? 1 : ALLOWANCE },
) {
  const instrumenter = new Instrumenter();
  const files = sources.map((source) => instrumenter.rewrite(source));
  /** @param {number} from @param {number} most @param {number} allowance */
  const pass = async (from, most, allowance) => {
    const history = new History(instrumenter, job.main, from);
    const plan = { routines: instrumenter.routines, from, until: from + KEPT_STEPS, most, alwaysEnds };
    return {
      history,
      run: await Run.of({ ...job, files, allowance, record: { plan, take: (events) => history.take(events) } }),
    };
  };
  // Any stretch of an endless run shows its loop.
  const first = await pass(0, isEndless ? KEPT_STEPS : -1, allowance);
  const { steps } = first.run;
  return steps > KEPT_STEPS && !first.run.isCut ? pass(steps - KEPT_STEPS, steps, 2 * ALLOWANCE) : first;
}
