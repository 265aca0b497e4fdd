import { cpus } from 'node:os'

/** Each section is a module whose `run` measures one thing and prints it. Add yours here. */
const SECTIONS: Record<string, () => Promise<{ run(): Promise<void> | void }>> = {
  roll: () => import('./dice/roll'),
  cold: () => import('./dice/cold'),
  growth: () => import('./dice/growth'),
  slices: () => import('./dice/slices'),
  limits: () => import('./dice/limits'),
  odds: () => import('./dice/odds'),
  allocation: () => import('./dice/allocation'),
  physics: () => import('./dice/physics'),
  springs: () => import('./browser/springs'),
  layout: () => import('./browser/layout'),
  log: () => import('./browser/log'),
  'table-load': () => import('./browser/tableLoad'),
  'table-frames': () => import('./browser/tableFrames'),
  'table-stalls': () => import('./browser/tableStalls'),
}

/** A name such as `table` stands for all of its parts. */
const sectionsOf = (name: string): string[] =>
  Object.keys(SECTIONS).filter((section) => section === name || section.startsWith(`${name}-`))

const asked = process.argv.slice(2)
const unknown = asked.find((name) => sectionsOf(name).length === 0)
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}"; there are ${Object.keys(SECTIONS).join(', ')}.`)
  process.exit(1)
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`)
for (const name of asked.length > 0 ? asked.flatMap(sectionsOf) : Object.keys(SECTIONS)) {
  await (await SECTIONS[name]()).run()
}
