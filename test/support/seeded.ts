import * as fc from 'fast-check'

/** Checks a property with a fixed seed. `SEED`, `SEED_PATH` and `RUNS` replay a failure or search further. */
export function check(runs, ...property) {
  const { SEED = 20261225, SEED_PATH, RUNS = runs } = process.env
  return fc.assert(fc.asyncProperty(...property), {
    seed: Number(SEED),
    numRuns: Number(RUNS),
    ...(SEED_PATH && { path: SEED_PATH }),
  })
}
