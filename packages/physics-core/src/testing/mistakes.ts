import { onTestFinished, vi } from 'vitest'

export const BROKEN = new Error('broken')

export function fail() {
  throw BROKEN
}

/** The errors that are reported as uncaught from now to the end of the test. */
export function collectReports() {
  const reports = []
  vi.stubGlobal('reportError', (error) => reports.push(error))
  onTestFinished(() => vi.unstubAllGlobals())
  return reports
}

/** What is given to `console.warn` or `console.error` from now to the end of the test. */
export function collectLogs(level) {
  const logs = []
  const spy = vi.spyOn(console, level).mockImplementation((message) => logs.push(message))
  onTestFinished(() => spy.mockRestore())
  return logs
}
